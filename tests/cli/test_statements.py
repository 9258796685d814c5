"""Hunting with a statement as the problem, and drafting a problem file from one."""

from pathlib import Path

import pytest

from tests.reading.statements.support import block, page
from tests.support import ADD, has_note

BOUNDS = [r"$2 \le A \le B \le 500$"]
PROMISE = "Both lanterns can be lit."
WRONG = "a, b = map(int, input().split())\nprint(a + b + (b > 400))\n"
# It is right wherever the statement allows an input, and nowhere else.
STRICT = "a, b = map(int, input().split())\nassert 2 <= a <= b <= 500\nprint(a + b)\n"
SAVED = """<html><head><title>A - Two Lanterns</title>
<meta property="og:url" content="https://atcoder.jp/contests/none/tasks/none_a"></head><body>
<p>Time Limit: 3 sec / Memory Limit: 1024 MB</p><div id="task-statement">
<h3>Problem Statement</h3><p>Add <var>A</var> and <var>B</var>.</p>
<h3>Constraints</h3><ul><li><var>2 \\leq A \\leq B \\leq 500</var></li></ul>
<h3>Input</h3><pre><var>A</var> <var>B</var></pre><h3>Output</h3><p>Print the sum.</p>
<h3>Sample Input 1</h3><pre>3 4</pre><h3>Sample Output 1</h3><pre>7</pre></div></body></html>"""
README = """# [Bronze V] 등불 두 개 - 99999

[문제 링크](https://www.acmicpc.net/problem/99999)

### 문제 설명

<p>두 등불의 밝기를 더한다.</p>

### 입력

 <p>첫째 줄에 A와 B가 주어진다. (2 ≤ A ≤ B ≤ 5&times;10<sup>2</sup>)</p>

### 출력

 <p>합을 출력한다.</p>
"""


def stating(*constraints, output="Print the sum.", answer="7"):
    text = page(block("A B"), [*BOUNDS, *constraints], ["3 4"], output=output)
    return text.replace("```\n1\n```", f"```\n{answer}\n```").encode()


@pytest.fixture
def flags(write):
    def flags(content, name="page.md", reference=ADD):
        return "-p", write(f"pages/{name}", content), "--reference", write("ref.py", reference)

    return flags


def test_a_saved_page_gives_a_find_without_doubt(hunt, write, flags):
    result = hunt(write("sol.py", WRONG), *flags(SAVED, "page.html"))
    assert (result["input"], result["doubt"], result["assumptions"]) == ("2 401\n", None, [])
    assert result["judge"] == "atcoder"
    assert result["problem"] == "two-lanterns"


def test_a_program_that_relies_on_the_constraints_passes(hunt, write, flags):
    result = hunt(write("sol.py", STRICT), *flags(stating()))
    assert (result["status"], result["cases"] > 100) == (0, True)
    assert [(size["name"], size["ran"]) for size in result["reach"]] == [("A", 500), ("B", 500)]


def test_a_number_that_no_float_holds(hunt, write, flags):
    statement = page(block("A"), [r"$1 \le A \le 10^{5000}$"], ["1"]).encode()
    source = "print(len(input()))\n"
    result = hunt(write("sol.py", source), *flags(statement, reference=source), cases=30)
    assert result["status"] == 0


def test_a_doubt_quotes_the_line_to_check(hunt, write, flags):
    result = hunt(write("sol.py", WRONG), *flags(stating(PROMISE)))
    assert result["assumptions"] == [f"Not understood: “{PROMISE}”"]
    assert PROMISE in result["doubt"]


def test_where_a_line_is_not_understood_the_reference_must_answer(hunt, write, flags):
    relying = "a, b = map(int, input().split())\nassert a != b\nprint(a + b)\n"
    result = hunt(write("sol.py", relying), *flags(stating(PROMISE), reference=relying))
    assert (result["status"], has_note(result, "they may be invalid")) == (0, True)


def test_a_pass_names_what_was_not_understood(hunt, write, flags):
    assert has_note(hunt(write("sol.py", ADD), *flags(stating(PROMISE)), cases=20), PROMISE)


def test_the_samples_of_the_page_are_tried(hunt, write, flags):
    solution = write("sol.py", "a, b = map(int, input().split())\nprint(a + b + (a * b == 12))\n")
    assert hunt(solution, *flags(stating()), cases=1)["verdict"] == "wrong-answer"


def test_a_failed_sample_is_not_traded_for_a_doubtful_input(hunt, write, flags):
    result = hunt(write("sol.py", "print(0)\n"), *flags(stating(PROMISE)))
    assert (result["input"], result["doubt"]) == ("3 4\n", None)
    assert has_note(result, "It fails the sample 1 of pages/page.md.")


def test_a_readme_beside_the_solution_is_used(hunt, write):
    write("lamps/README.md", README)
    result = hunt(write("lamps/sol.py", WRONG), "--reference", write("ref.py", ADD))
    assert (result["input"], result["judge"]) == ("2 401\n", "baekjoon")
    assert "no sample" in result["doubt"]


def test_the_statement_of_another_problem_is_not_used(hunt, write):
    write("README.md", stating())
    write("test/1.in", "10 20 30\n")
    write("test/1.out", "60\n")
    result = hunt(write("sol.py", ADD), "--reference", write("ref.py", ADD), cases=20)
    assert result["status"] == 0
    assert not has_note(result, "README.md")


SEVERAL = "Print any number strictly between them. If there is none, print `-1`."
BETWEEN = "a, b = map(int, input().split())\nprint({} if b - a > {} else -1)\n"


@pytest.mark.parametrize(("gap", "found"), [(1, None), (2, "2 4\n")])
def test_with_several_answers_only_a_wrong_refusal_counts(hunt, write, flags, gap, found):
    given = flags(stating(output=SEVERAL, answer="-1"), reference=BETWEEN.format("a + 1", 1))
    result = hunt(write("sol.py", BETWEEN.format("b - 1", gap)), *given)
    assert result["input"] == found
    assert has_note(result, "Several answers may be right")


@pytest.mark.parametrize(("error", "status"), [("1e-4", 0), ("1", 1)])
def test_the_stated_tolerance(hunt, write, flags, error, status):
    statement = stating(output="Print the sum with an error of at most $10^{-3}$.")
    solution = write("sol.py", f"print(sum(map(int, input().split())) + {error})\n")
    assert hunt(solution, *flags(statement), cases=20)["status"] == status


def test_a_file_that_is_no_statement_is_refused(banrye, write, flags):
    ran = banrye("hunt", write("sol.py", ADD), *flags("Buy lamp oil.\n", "notes.txt"))
    assert ran.status == 2
    assert "notes.txt" in ran.err


def test_an_address_that_was_not_fetched_says_how(banrye, write):
    ran = banrye("hunt", write("sol.py", ADD), "-p", "http://127.0.0.1/lanterns")
    assert ran.status == 2
    assert "banrye fetch http://127.0.0.1/lanterns" in ran.err


def test_a_missing_statement_is_named(banrye):
    ran = banrye("new", "lanterns", "--statement", "page.html")
    assert (ran.status, "page.html: no such file" in ran.err) == (2, True)


def test_a_draft_has_each_line_beside_its_constraint(banrye, hunt, write):
    files = "--statement", write("page.txt", stating()), "--reference", write("ref.py", ADD)
    assert banrye("new", "lanterns", *files).status == 0
    assert """r.integer("B", a, 500)  # stated: '2 ≤ A ≤ B ≤ 500'""" in source_of("lanterns.py")
    result = hunt(write("sol.py", WRONG), "-p", "lanterns.py")
    assert (result["input"], result["doubt"]) == ("2 401\n", None)


def test_a_draft_is_doubted_until_its_mark_is_deleted(banrye, hunt, write):
    page = write("page.md", stating(PROMISE))
    banrye("new", "lanterns", "--statement", page, "--reference", write("ref.py", ADD))
    arguments = write("sol.py", WRONG), "-p", "lanterns.py", "--no-save"
    assert PROMISE in hunt(*arguments)["doubt"]
    write("lanterns.py", source_of("lanterns.py").replace(f"# not understood: {PROMISE!r}", ""))
    assert hunt(*arguments)["doubt"] is None


def test_the_words_of_a_page_stay_text_in_a_draft(banrye, hunt, write):
    line = """No "lamp' is lit \\ " ); open("lit", "w") #\u2028open("lit", "w")"""
    page = write("page.md", stating(line))
    banrye("new", "lanterns", "--statement", page, "--reference", write("ref.py", ADD))
    assert hunt(write("sol.py", ADD), "-p", "lanterns.py", cases=5)["status"] == 0
    assert not Path("lit").exists()


def source_of(name):
    return Path(name).read_text("utf-8")
