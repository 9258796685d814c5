"""Packages of Polygon and of Library Checker, and a setter's trust in a validator."""

import json
import zipfile
from pathlib import Path

import pytest

from banrye.catalog import copies
from tests.support import has_note, needs

XML = """<problem short-name="double"><judging input-file="" output-file="">
<testset name="tests"><time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual"/><test cmd="gen 3 4" method="generated"/></tests></testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><solutions>
<solution tag="wrong-answer"><source path="solutions/capped.py"/></solution>
<solution tag="main"><source path="solutions/main.py"/></solution>
<solution tag="time-limit-exceeded-or-accepted"><source path="solutions/slow.py"/></solution>
</solutions></assets></problem>"""
POLYGON = {
    "problem.xml": XML,
    "tests/01": "1\r\n",
    "files/gen.py": "import sys\nprint(sum(map(int, sys.argv[1:])))\n",
    "solutions/main.py": "print(2 * int(input()))\n",
    "solutions/capped.py": "print(min(12, 2 * int(input())))\n",
}
CHECKER = """
    #include <fstream>
    int number(char *path) { int n = 0; std::ifstream(path) >> n; return n; }
    int main(int, char **words) { return number(words[2]) != number(words[3]); }
"""
VALIDATOR = """
    #include "testlib.h"
    int main() { registerValidation(); inf.readInt(1, MOST); inf.readEoln(); inf.readEof(); }
"""


def zipped(files):
    with zipfile.ZipFile("p.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "p.zip"


def verdicts(ran):
    results = map(json.loads, ran.out.splitlines())
    return {result["solution"]: (result["verdict"], result["input"]) for result in results}


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_standard_package_of_polygon_makes_its_tests(banrye, write, is_zipped):
    files = sorted(write(f"p/{name}", text) for name, text in POLYGON.items())
    ran = banrye("verify", zipped(POLYGON) if is_zipped else "p", "--json", "--cases", 5)
    expected = {"main.py": ("pass", None), "capped.py": ("wrong-answer", "7\n")}
    assert (ran.status, verdicts(ran)) == (0, expected | {"slow.py": (None, None)})
    assert sorted(path for path in Path("p").rglob("*") if path.is_file()) == files


def test_a_test_that_is_missing_is_named(hunt, write):
    files = {name: text for name, text in POLYGON.items() if name != "tests/01"}
    result = hunt(write("sol.py", POLYGON["solutions/main.py"]), "-p", zipped(files))
    assert has_note(result, "The package's test 01 was left out")


def test_a_zip_stays_in_its_folder(write):
    folder = copies.unzipped(Path(zipped({"../out.txt": "x"})))
    assert (folder / "out.txt").exists()
    assert not (folder.parent / "out.txt").exists()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": ""}, "it has no problem.xml"),
        ({"problem.xml": "<problem"}, "is not valid XML"),
        ({"problem.xml": "<problem/>"}, "no testset"),
        ({"problem.xml": XML.replace("2000", "soon")}, "time-limit must be a positive number"),
        ({"a.txt": "0" * 2**21}, "holds more than 1 MB"),
        (None, "cannot unpack"),
    ],
)
def test_a_bad_zip_is_refused(banrye, write, monkeypatch, files, message):
    monkeypatch.setattr(copies, "MOST_MEGABYTES", 1)
    ran = banrye("verify", zipped(files) if files else write("p.zip", "no zip"))
    assert ran.status == 2
    assert message in ran.err


@pytest.mark.slow
@needs("g++")
def test_a_problem_of_library_checker(banrye, write):
    def printing(answer):
        return f"#include <iostream>\nint main() {{ int n; std::cin >> n; std::cout << {answer}; }}"

    info = 'timelimit = 2.0\n[params]\nMOST = 9\n[[tests]]\nname = "example.in"\nnumber = 1\n'
    write("p/info.toml", f'{info}[[solutions]]\nname = "wa.cpp"\nexpect = "WA"\n')
    write("p/gen/example_00.in", "9\n")
    write("p/verifier.cpp", '#include "params.h"\n' + VALIDATOR)
    write("p/sol/correct.cpp", printing("n"))
    write("p/sol/wa.cpp", printing("n % 7"))
    write("p/checker.cpp", CHECKER)
    ran = banrye("verify", "p", "--json", "--cases", 5)
    assert verdicts(ran) == {"correct.cpp": ("pass", None), "wa.cpp": ("wrong-answer", "7\n")}
    assert not Path("p/params.h").exists()


def test_a_bad_info_is_refused(banrye, write):
    write("p/info.toml", "timelimit = 2.0\n")
    ran = banrye("verify", "p")
    assert ran.status == 2
    assert "info.toml is not as expected" in ran.err


@pytest.mark.slow
@needs("g++")
def test_trust_drops_the_doubt(banrye, hunt, write):
    files = write("sol.py", POLYGON["solutions/capped.py"]), "--reference"
    files += write("main.py", POLYGON["solutions/main.py"]), "--validator"
    files += (write("val.cpp", VALIDATOR.replace("MOST", "9")),)
    result = hunt(*files)
    assert result["doubt"]
    assert hunt(*files, "--trust")["doubt"] is None
    assert hunt(*files, "--trust", "--no-replay")["doubt"] is None
    case = f"{result['problem']}/{Path(result['saved']).stem}"
    assert (
        f"corpus edit {case} --trust"
        in banrye("corpus", "export", result["problem"], "--out", "t").err
    )
    assert banrye("corpus", "edit", case, "--trust").status == 0
    assert "Wrote 1 case" in banrye("corpus", "export", result["problem"], "--out", "t").out


def test_trust_needs_a_validator(hunt, write):
    result = hunt(
        write("sol.py", "print(1)\n"), "--reference", write("r.py", "print(1)\n"), "--trust"
    )
    assert has_note(result, "give --validator")


def test_a_survivor_is_hunted_and_its_case_is_exported(banrye, write):
    for name, text in (POLYGON | {"problem.xml": XML.replace("gen 3 4", "gen 1 2")}).items():
        write(f"p/{name}", text)
    generator = write("more.py", "import sys\nprint(1 + int(sys.argv[1]) % 9)\n")
    ran = banrye("verify", "p", "--generator", generator, "--cases", 9, "--seed", 1)
    assert ran.status == 0
    assert "capped.py passes the package's 2 tests. A new input gives wrong-answer." in ran.out
    [command] = (line.split() for line in ran.out.splitlines() if "corpus export" in line)
    assert "manual tests" in banrye(*command[1:]).out
    written = {path.name: path.read_text() for path in Path("new-tests/tests").iterdir()}
    assert written == {"03": "7\n", "03.a": "14\n"}


def test_a_solution_that_the_tests_catch_is_no_survivor(banrye):
    assert "passes the package's" not in banrye("verify", zipped(POLYGON), "--cases", 5).out
    assert not Path("counterexamples").exists()


def test_only_a_package_has_a_layout_of_its_own(banrye):
    ran = banrye("corpus", "export", "ramps", "--format", "package", "--out", "t")
    assert ran.status == 2
    assert "needs the folder or the zip" in ran.err


def test_verify_and_generate_take_loose_files_alone(banrye, write):
    files = "--reference", write("main.py", POLYGON["solutions/main.py"]), "--generator"
    files += (f"{write('gen.py', 'import sys; print(sys.argv[1])')} 21",)
    assert verdicts(banrye("verify", *files, "--json")) == {"main.py": ("pass", None)}
    assert banrye("generate", *files, "--out", "t").status == 0
    assert Path("t/1.ans").read_text() == "42\n"
    assert "give a problem, or loose files" in banrye("generate").err
