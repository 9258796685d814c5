"""What was made with a release keeps working. released/ has a folder for each.

Its program.py uses what that release documented, its corpus/ was written by that release, and its
work/ has the files that the hunts were run on. None of it is ever edited.
"""

import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import strategies as st

from banrye.regressions.corpus import Corpus
from banrye.regressions.entry import FORMAT
from tests.support import EXAMPLES, needs

RELEASED = Path(__file__).with_name("released")
CASES = {"27f8607": 3, "0223131": 7}


def contents():
    return {path: path.read_bytes() for path in Path("counterexamples").glob("*/*")}


def restore(release):
    """Put the working folder as it was at that release, and give the corpus's files."""
    shutil.copytree(RELEASED / release / "corpus", "counterexamples")
    if (work := RELEASED / release / "work").exists():
        shutil.copytree(work, ".", dirs_exist_ok=True)
    return contents()


@needs("git")
@pytest.mark.parametrize("release", CASES)
@pytest.mark.slow
def test_a_program_of_the_release_runs(quick_profile, release):
    if (work := RELEASED / release / "work").exists():
        shutil.copytree(work, ".", dirs_exist_ok=True)
    command = [sys.executable, RELEASED / release / "program.py"]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("release", CASES)
def test_a_corpus_of_the_release_opens_whole_and_stays_as_it_is(banrye, release):
    before = restore(release)
    stories = [path for path in before if path.suffix == ".toml"]
    assert len(stories) == CASES[release]
    for path in stories:
        story = tomllib.loads(path.read_text("utf-8"))
        text, answer = (path.with_suffix(end).read_text("utf-8") for end in (".in", ".ans"))
        shown = banrye("corpus", "show", path.parent.name, path.stem)
        assert (shown.status, shown.err) == (0, "")
        parts = [text, answer, story["why"], story["source"], story.get("doubt", "")]
        parts += [*story.get("tags", ()), *story.get("lines", {}).values()]
        parts += [text for defeat in story.get("defeats", ()) for text in defeat.values()]
        assert [part for part in parts if part not in shown.out] == []
        # Written again, the case has every key that the release gave it, with the same value.
        entry = Corpus(Path("counterexamples")).find(path.parent.name, text)
        assert tomllib.loads(entry.story()).items() >= (story | {"format": FORMAT}).items()
        original = before.get(path.with_suffix(".original"))
        assert entry.original() == (original and original.decode())
    assert banrye("corpus", "list").err == ""
    assert contents() == before


def test_a_hunt_finds_a_case_of_27f8607_again(hunt):
    before = restore("27f8607")
    result = hunt(
        EXAMPLES / "loose/solution.py",
        "-p",
        RELEASED / "27f8607/max_run.py",
        "--no-samples",
        cases=1,
    )
    assert (result["verdict"], result["input"]) == ("wrong-answer", "1\n-1\n")
    assert contents() == before


@pytest.mark.parametrize(
    ("arguments", "case"),
    [
        ("solution.py --samples samples", "samples-84d01f2e/8989ec896aae"),
        ("crash.py -p unanswered.py", "unanswered/febf8aba543a"),
        ("scaled.py -p package", "package/cf1f2f9e36e5"),
    ],
)
def test_a_hunt_finds_a_case_of_0223131_again(hunt, arguments, case):
    before = restore("0223131")
    result = hunt(*arguments.split(), cases=4, words=["3"])  # Only the package has an argument.
    assert (result["status"], result["saved"]) == (1, f"counterexamples/{case}.in")
    assert contents() == before


def test_a_later_solution_meets_a_doubtful_case_in_the_folder_of_its_reference(hunt, write):
    restore("0223131")
    write("later.py", "n, a = input(), input()\nprint(sum(map(int, a.split())) + (a == '0'))")
    result = hunt("later.py", "--samples", "samples", "--reference", "brute.py", cases=4)
    assert result["saved"] == "counterexamples/brute-8b753721/5d90ef7fc0d0.in"
    assert "guessed from the samples" in result["doubt"]


def test_a_case_of_0223131_runs_with_the_arguments_of_the_one_that_it_is_like(banrye):
    restore("0223131")
    ran = banrye("corpus", "replay", "package", "package/submissions/accepted/scaled.py")
    assert (ran.status, ran.err) == (0, "")


def test_compare_replays_a_call_of_0223131(quick_profile):
    before = restore("0223131")
    test = runpy.run_path("counting.py", run_name="counting")["test"]
    with pytest.raises(AssertionError, match=r"fast\(values=\[0\], limit=0\)"):
        test(limits=st.just(-1))  # With this limit, no new call fails.
    assert contents() == before
