"""`--suggest`, in each language, and when it must stay silent."""

import signal
import subprocess
import time
from functools import partial
from pathlib import Path

import pytest

from banrye.suggest import search
from banrye.suggest.edits import edits
from banrye.suggest.grammars import GRAMMARS
from banrye.suggest.syntax import Syntax
from banrye.suggest.vocabulary import Vocabulary
from tests.support import BANRYE, SOLUTIONS, has_note, needs

PROBLEM = """
from banrye import Problem

def read(r):
    n = r.integer("N", 1, 30)
    r.end_line()
    return r.integers("A", n, 0, 9)

problem = Problem("high", read=read, reference=lambda a: sum(x >= 5 for x in a))
"""
# Each counts the values above 5, where 5 counts too. The marked line is the one to point at.
PROGRAMS = {
    "a.py": """
        input()
        count = 0
        for value in map(int, input().split()):  # 한글
            if value > 5:  # here
                count += 1
        print(count)
    """,
    "a.js": """
        "use strict"
        const lines = []
        require("readline").createInterface({input: process.stdin})
          .on("line", (line) => lines.push(line))
          .on("close", () => {
            let count = 0
            for (const value of lines[1].split(" ").map(Number))
              if (value > 5) count++ // here
            console.log(count)
          })
    """,
    "a.c": """
        #include <stdio.h>
        int count;
        int main() {
            int n, value;
            scanf("%d", &n);
            while (n--) {
                scanf("%d", &value);
                if (value > 5) count++; // here
            }
            printf("%d\\n", count);
        }
    """,
    "a.cpp": """
        #include <cstdio>
        #define rep(i, n) for (int i = 0; i < (n); i++)
        #define int long long
        const int MOST = 30;
        int a[MOST];
        signed main() {
            int n, count = 0;
            scanf("%lld", &n);
            rep(i, n) scanf("%lld", &a[i]);
            auto is_high = [&](int i) { return a[i] > 5; }; // here
            rep(i, n) if (is_high(i)) count++;
            printf("%lld\\n", count);
        }
    """,
    "Main.java": """
        import java.util.Scanner;
        public class Main {
            public static void main(String[] args) {
                Scanner in = new Scanner(System.in);
                int n, count = 0;
                n = in.nextInt();
                for (int i = 0; i < n; i++)
                    if (in.nextInt() > 5) count++; // here
                System.out.println(count);
            }
        }
    """,
}
TOOLS = {"a.py": "python3", "a.js": "node", "a.c": "gcc", "a.cpp": "g++", "Main.java": "javac"}


@pytest.fixture
def suggest(write, hunt, monkeypatch):
    """It is bounded by cases, and its time is ample."""
    write("high.py", PROBLEM)
    monkeypatch.setattr(search, "HUNT_CASES", 300)

    def suggest(solution, *more):
        problem = more or ("-p", "high.py")
        return hunt(solution, *problem, "--suggest-budget", 3000)

    return suggest


@pytest.mark.parametrize("name", [pytest.param(n, marks=needs(t)) for n, t in TOOLS.items()])
def test_it_points_at_the_line(write, suggest, name):
    source = write(name, PROGRAMS[name]).read_text("utf-8")
    result = suggest(name)
    edit = result["suggestion"]
    assert edit["before"].endswith("here")
    assert source.split("\n")[edit["line"] - 1] == edit["before"]
    assert edit["after"] == edit["before"].replace("> 5", ">= 5")
    assert (result["status"], edit["cases"] > 100) == (1, True)
    assert Path(name).read_text("utf-8") == source


@needs("g++")
def test_the_ramps_post_gets_its_transposed_mark_despite_a_second_bug(hunt):
    """Some wrong edits are hard to refute, so its hunts have their full length."""
    result = hunt(SOLUTIONS / "ramps_post.cpp", "-p", "ramps", "--suggest-budget", 3000)
    assert (edit := result["suggestion"]), result["notes"]
    assert edit["after"] == edit["before"].replace("[p][i]", "[i][c]") != edit["before"]


def test_the_chessboard_post_gets_no_edit(suggest):
    result = suggest(SOLUTIONS / "chessboard_post.py", "-p", "chessboard")
    assert result["suggestion"] is None
    assert has_note(result, "No single edit was found: some input refutes each")


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("input()\nleast = 6\nprint(sum(int(x) >= least for x in input().split()))", "different"),
        ("input()\nprint('a', 'b')\nprint(sum(x > '4' for x in input().split()))", "deleting"),
    ],
)
def test_survivors_that_point_at_no_line(write, suggest, source, why):
    result = suggest(write("a.py", source))
    assert result["suggestion"] is None
    assert has_note(result, why)


def test_a_reference_that_answers_too_little_checks_no_edit(write, suggest):
    write("test/1.in", "1\n5\n")
    write("test/1.out", "1\n")
    result = suggest(write("a.py", PROGRAMS["a.py"]), "--samples", "test")
    assert (result["status"], result["suggestion"]) == (1, None)
    assert has_note(result, "no reference")


def test_the_counterexample_comes_first_and_the_page_has_the_edit(write, suggest, banrye):
    write("a.py", PROGRAMS["a.py"])
    assert "Add --suggest" in banrye("hunt", "a.py", "-p", "high.py").out
    flags = "--suggest-budget", 3000, "--report", "page.html"
    ran = banrye("shrink", "a.py", write("case.in", "2\n5 9\n"), "-p", "high.py", *flags)
    diff = "-     if value > 5:  # here\n+     if value >= 5:  # here\n"
    assert ran.out.index("Input:\n1\n5\n") < ran.out.index(diff)
    assert "fix" not in ran.out
    assert "<ins>+ if value &gt;= 5:" in Path("page.html").read_text("utf-8")


def test_ctrl_c_keeps_the_counterexample(write):
    write("high.py", PROBLEM)
    write("a.py", "import time\ntime.sleep(0.2)\n" + "x = 1 + 2\n" * 50 + "print(0)")
    command = [*BANRYE, "shrink", "a.py", write("case.in", "1\n5\n"), "-p", "high.py", "--suggest"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=heed) as running:
        assert any(line.startswith("Saved as") for line in running.stdout)
        time.sleep(2)
        running.send_signal(signal.SIGINT)
        assert "was interrupted" in running.stdout.read()
    assert running.returncode == 1


@pytest.mark.parametrize(
    "edited",
    [
        "t[i][j] = min(t[j][i], n) and 5",
        "t[i][j] = max(t[j][i], n) or 5",
        "t[i][j] = max(t[i][j], n) and 5",
        "t[i][j] = max(t[j][i + 1], n) and 5",
        "t[i][j] = max(t[j][i], j) and 5",
        "t[i][j] = max(t[j][i], n) and 4",
        "t[i][j] = max(t[j][i], n) and 50",
        "t[i][j] += max(t[j][i], n) and 5",
        "pass",
    ],
)
def test_the_kinds_of_edit(edited):
    source = "t, i, j, n = f()\nt[i][j] = max(t[j][i], n) and 5\n"
    syntax = Syntax(source, GRAMMARS[".py"])
    assert edited in {edit.lines(source)[1] for edit in edits(syntax, Vocabulary(syntax, ""))}
