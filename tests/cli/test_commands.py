"""solve, generate, verify, problems and corpus."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from banrye import __version__
from tests.support import BOARD_MINIMUM, PROBLEMS, RAMPS_MINIMUM, process


def test_version_and_problems(banrye):
    assert banrye("--version").out == f"banrye {__version__}\n"
    rows = banrye("problems").out.splitlines()[1:]
    assert [row.split()[0] for row in rows] == PROBLEMS
    assert "assumed" in rows[-1]


def test_solve(banrye, write):
    case = write("case.in", RAMPS_MINIMUM.encode("utf-16"))
    assert banrye("solve", "ramps", case) == (0, "7\n", "")
    assert banrye("solve", "ramps", case, "--solver", "blog-original").out == "6\n"
    ran = process(
        "solve",
        "1018",
        "--explain",
        input=BOARD_MINIMUM,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert ran.stdout.startswith("31\n\nWhy:\n")
    assert ran.stdout.isascii()


@pytest.mark.parametrize(
    ("problem", "text", "answer"),
    [
        ("chessboard", "60 9\n" + "B" * 9 + "\n" + "bbbbbbbbb\n" * 59, "32"),
        ("paper", "2\n-1000000000 5\n999999999 5\n", "80"),
        ("ramps", "101 1\n" + ("500 " * 100 + "501\n") * 101, "202"),
        ("words", "1\n16 16\n" + ("1 " * 15 + "1\n") * 16, "#1 32"),
    ],
    ids=lambda value: value[:10],
)
def test_no_limits(banrye, write, problem, text, answer):
    case = write("case.in", text)
    assert banrye("solve", problem, case).status == 2
    for solver in "optimized", "reference":
        assert (
            banrye("solve", problem, case, "--no-limits", "--solver", solver).out == answer + "\n"
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve rampz", "unknown problem 'rampz'"),
        ("solve ramps gone.in", "cannot read gone.in"),
        ("solve ramps case.in", "line 1, column 1: N must be from 2 to 100"),
        ("solve ramps case.in --no-limits", "N must be from 2 to 15000"),
        ("solve ramps case.in --solver best", "no solver best: it has reference, optimized"),
        ("hunt case.in", "say so with -p"),
        ("hunt case.in -p ramps", "cannot tell the language"),
        ("hunt case.in --budget nan", "must be above 0"),
        ("corpus show ramps/gone", "no such case"),
        ("corpus add paper case.in --name ../up", "must be"),
    ],
)
def test_bad_usage_gets_a_message(banrye, write, arguments, message):
    write("case.in", "1000000000 1\n")
    ran = banrye(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize(
    ("arguments", "heavy"),
    [
        (["problems"], {"attrs", "numpy", "hypothesis", "rich"}),
        (["--help"], {"attrs", "numpy", "hypothesis", "rich"}),
        (["solve", "ramps"], {"numpy", "hypothesis"}),
        (["solve", "ramps", "--no-limits"], {"hypothesis"}),
    ],
)
def test_quick_commands_import_nothing_heavy(arguments, heavy):
    code = f"import sys, banrye.cli\nassert not banrye.cli.run({arguments})\nprint(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], input=RAMPS_MINIMUM, text=True)
    assert not heavy & set(loaded.splitlines()[-1].split())


def test_generate(banrye, write):
    assert banrye("generate", "words", "--count", 12, "--out", "out", "--seed", 3).status == 0
    cases = sorted(Path("out").glob("*.in"))
    assert len({case.read_text() for case in cases}) == 12
    assert banrye("solve", "words", cases[-1]).out == cases[-1].with_suffix(".ans").read_text()
    assert (
        "exists with other content"
        in banrye("generate", "paper", "--count", 12, "--out", "out").err
    )


def test_verify(banrye):
    ran = banrye("verify", "words", "paper-edge", "--cases", 20, "--jobs", 1)
    rows = [row.split() for row in ran.out.splitlines()]
    assert ran.status == 0
    assert ["blog-two-sided", "wrong", "runtime-error", "1", "ok"] in rows
    missed = banrye("verify", "ramps", "--cases", 1, "--no-replay", "--jobs", 1)
    assert missed.status == 1
    assert "NOT CAUGHT" in missed.out
