"""Files that hold no statement, or more than one, or that would take too long to read."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from banrye.errors import BanryeError
from banrye.reading.pages import MAX_HTML_BYTES, MAX_TEXT_BYTES, NoStatementError, read_page

from .support import texts

STATEMENT = "<h2>Input</h2><p>A number.</p><h2>Output</h2><p>Its double.</p>"
PASTE = "A. Double\ntime limit per test1 second\nInput\nA number.\nOutput\nIts double.\n"
MANUAL = "## Usage\nRun it.\n## Input\nA number.\n"
NOTHING = "it has no input section and no samples"

OTHER_THINGS = {
    "empty.html": ("", NOTHING),
    "empty.md": ("", NOTHING),
    "login.html": ('<h1>Sign In</h1><form><input type="password"></form>', "like a login page"),
    "robots.html": ("<title>Just a moment...</title><p>Enable cookies.</p>", "a check for robots"),
    "tasks.html": ("<h2>Tasks</h2><table><tr><td>A</td><td>Double</td></tr></table>", NOTHING),
    "notes.txt": ("Remember to read the input quickly.\n", NOTHING),
    "README.md": ("# Tool\n## Usage\nRun it.\n## Input\nA file.\n", "the heading 'Usage'"),
    "converter.md": ("# Tool\n## Input\nA CSV file.\n## Output\nJSON.\n", "no lines or values"),
    "profile.md": (f"# Mine\nhttps://codeforces.com/profile/mina\n{MANUAL}", "the heading 'Usage'"),
    "solved.md": ("A task.\n\n" * 12 + f"https://boj.kr/1000\n{MANUAL}", "the heading 'Usage'"),
    "manual.html": (
        f'<link rel="canonical" href="https://example.org/"><h2>Installing</h2>{STATEMENT}',
        "the heading 'Installing'",
    ),
    "log.html": (
        "<p>Time limit: 2 s</p><h3>Input</h3><pre>2\nBW</pre><h3>Expected</h3><pre>0</pre>",
        "it has an input section, but no output, constraints or samples",
    ),
}
UNREADABLE = {
    "codeforces.html": (f'<div class="problem-statement">{STATEMENT}</div>' * 3, "3 problems"),
    "atcoder.html": (f'<div id="task-statement">{STATEMENT}</div>' * 2, "2 problems"),
    "contest.html": (STATEMENT * 2, "2 problems. Save the page of the one that you want"),
    "contest.md": ("## Input\nA number.\n## Output\nIts double.\n" * 4, "4 problems"),
    "contest.txt": (PASTE * 2, "2 problems"),
    "deep.html": ("<div>" * 100_000 + STATEMENT, "nested more than 150 deep"),
    "formula.html": (STATEMENT + "<var>" + "<sup>" * 100_000, "nested more than 150 deep"),
    "wide.html": (STATEMENT + "<br>" * 200_000, "more than 200,000 elements"),
    "wordy.html": (STATEMENT + "word " * 125_000, "more than 500,000 characters"),
    "deep.md": ("## Input\n" + "> " * 100_000 + "n", "nested too deeply"),
    "brackets.md": ("## Input\n" + "[" * 400_000, "more than 20,000 brackets"),
    "wordy.txt": ("Input\n" + "word " * 125_000, "more than 500,000 characters"),
    "long.txt": ("Input\n" + "1\n" * 10_000, "more than 10,000 lines"),
    "holes.txt": ("Input\nThe line has an integer \n (\n), the count.\n", "formulas were lost"),
    "page.mhtml": (STATEMENT, "its name must end in one of .html, .htm, .md, .txt"),
}


@pytest.mark.parametrize("name", OTHER_THINGS | UNREADABLE)
def test_a_refusal_names_the_file_and_the_cause(read, name):
    text, cause = (OTHER_THINGS | UNREADABLE)[name]
    with pytest.raises(BanryeError, match=f"^cannot read a statement from {name}: ") as refusal:
        read(name, text)
    assert cause in str(refusal.value)
    assert isinstance(refusal.value, NoStatementError) == (name in OTHER_THINGS)


@pytest.mark.parametrize("opening", ["https://boj.kr/1000", "Time limit: 1 s"])
def test_a_statement_may_have_a_manuals_heading(read, opening):
    assert texts(read("README.md", f"{opening}\n{MANUAL}").input) == ["A number."]


def test_a_hunts_report_is_no_statement(write, banrye):
    write("1.in", "ab\n")
    write("1.out", "ba\n")
    write("wrong.py", "print(input())")
    write("right.py", "print(input()[::-1])")
    banrye("hunt", "wrong.py", "--reference", "right.py", "--seed", 1, "--report", "report.html")
    with pytest.raises(NoStatementError, match="no output, constraints or samples"):
        read_page(Path("report.html"))


@pytest.mark.parametrize(("name", "limit"), [("a.html", MAX_HTML_BYTES), ("a.md", MAX_TEXT_BYTES)])
def test_a_huge_file(read, name, limit):
    with pytest.raises(BanryeError, match=f"{name} is larger than the limit of {limit >> 20} MB"):
        read(name, STATEMENT.ljust(limit + 1))


@pytest.mark.parametrize("name", ["a.html", "a.md", "a.txt"])
@pytest.mark.parametrize("start", [b"", b"%PDF-1.7\n", b"\xff\xfe", b"\x1f\x8b input \0"])
def test_binary_junk(write, name, start):
    with pytest.raises(NoStatementError, match=NOTHING):
        read_page(write(name, start + random.Random(1).randbytes(5000)))


def test_a_missing_file(write):
    with pytest.raises(BanryeError, match=r"cannot read a\.html: No such file"):
        read_page(Path("a.html"))


def test_the_parsers_are_imported_only_to_read_a_page():
    code = "import sys, banrye.cli, banrye.catalog.kept_pages; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"lxml", "markdown_it", "urllib.request"}.isdisjoint(modules)
