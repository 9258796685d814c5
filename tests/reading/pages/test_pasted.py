"""Typed text, and pastes, in which each way of showing formulas leaves its own marks."""

from unicodedata import normalize

import pytest
from attrs import evolve

from banrye.reading.pages import Page
from banrye.reading.pages.page import Passage

from .support import SAMPLES, header, outline, texts


def lowered(name, index):
    """A subscript, as KaTeX leaves it."""
    return f"{name} \n{index}\n\u200b\n "


ATCODER = (
    "Contest Duration: 100 minutes\nTasks\nC - Lanterns  / \n"
    "Time Limit: 2 sec / Memory Limit: 1024 MB\n\nScore : \n300 points\n\n"
    "Problem Statement\nThere are \nN lanterns.\n\n"
    f"Constraints\n1≤N≤2×10 \n5\n \n0≤{lowered('A', 'i')}≤9\nAll input values are integers.\n"
    "Input\nThe input is given from Standard Input in the following format:\n\n"
    f"N\n{lowered('A', 1)} \n{lowered('A', 2)} \n… \n{lowered('A', 'N')}\n"
    "Output\nPrint the sum.\n\n"
    "Sample Input 1\nCopy\n3\n4 1 2\nSample Output 1\nCopy\n7\nThe sum is \n4+1+2.\n\n"
    "Sample Input 2\nCopy\n1\n5\nSample Output 2\nCopy\n5\nLanguage\nPython\n"
)
CSES = (
    "CSES Problem Set\nLanterns\nTask\nStatistics\n\nTime limit: 1.00 s\nMemory limit: 512 MB\n\n"
    "There are \nn\nn lanterns.\nInput\nThe first line has an integer \nn\nn.\n"
    "Output\nPrint the sum.\nConstraints\n\n1\n≤\nn\n≤\n1\n0\n6\n1≤n≤10 \n6\n \n\n"
    "Example\nInput:\n\n3\n4 1 2\nOutput:\n\n7\nExplanation: There are \n3\n3 lanterns.\n"
    "Introductory Problems\nCandles\n"
)
BAEKJOON = (
    "99999번\n제출\n등불 성공스페셜 저지\n시간 제한\t메모리 제한\t제출\n1 초\t128 MB\t4321\n"
    "문제\n등불의 밝기를 더하자.\n\n입력\n{}\n\n출력\n합을 출력한다.\n\n"
    "예제 입력 1 \n3\n4 1 2\n예제 출력 1 \n7\n모두 켜져 있다.\n"
    "예제 입력 2 \n1\n5\n예제 출력 2 \n5\n출처\n문제를 만든 사람: mina\n"
)
CODEFORCES = (
    "B. Lanterns\ntime limit per test\n2 seconds\nmemory limit per test256 megabytes\n"
    "inputstandard input\noutputstandard output\nMina lights lanterns.\n\n"
    "Input\nThe first line has {} — the count.\n\nOutput\nPrint the sum.\n\n"
    "Examples\nInputCopy\n3\n4 1 2\nOutputCopy\n7\nInputCopy\n1\n5\nOutputCopy\n5\n"
    "Note\nAll three are lit.\n\nCodeforces (c) Copyright 2010\n"
)
FLATTENED = "Pasting flattens powers, so it reads 105 as 10^5."
BROKEN_UP = (
    "Pasting broke up the input's layout, so its lines are guessed from the names and samples."
)


def stripped(text):
    """As an editor saves it that drops the spaces at the ends of lines."""
    return "\n".join(line.rstrip(" ") for line in text.split("\n"))


@pytest.mark.parametrize(
    ("text", "guesses"),
    [(ATCODER, ()), (stripped(ATCODER), (BROKEN_UP,))],
    ids=["whole", "stripped"],
)
def test_atcoder(read, text, guesses):
    page = read("c.txt", text)
    assert evolve(page, story=page.story[-1:]) == Page(
        title="Lanterns",
        url="https://atcoder.jp/",
        seconds=2,
        megabytes=1024,
        story=(Passage("There are $N$ lanterns."),),
        constraints=(
            Passage("$1≤N≤2×10^{5}$", 1),
            Passage("$0≤A_{i}≤9$", 1),
            Passage("All input values are integers.", 1),
        ),
        input=(
            Passage("The input is given from Standard Input in the following format:"),
            Passage("$N$\n$A_{1}$ $A_{2}$ $…$ $A_{N}$", is_block=True),
        ),
        output=(Passage("Print the sum."),),
        notes=(Passage("The sum is $4+1+2$."),),
        samples=SAMPLES,
        guesses=guesses,
    )


@pytest.mark.parametrize("save", [str, stripped])
@pytest.mark.parametrize(
    ("pasted", "sample", "layout"),
    [
        (
            f"N \nM\n{lowered('u', 1)} \n{lowered('v', 1)}\n⋮\n"
            f"{lowered('u', 'M')} \n{lowered('v', 'M')}",
            "2 1\n1 2",
            "$N$ $M$\n$u_{1}$ $v_{1}$\n$⋮$\n$u_{M}$ $v_{M}$",
        ),
        (f"N \n{lowered('A', 1)} \n{lowered('A', 2)}", "2\n1 2", "$N$\n$A_{1}$ $A_{2}$"),
        (
            f"N\nK\n{lowered('S', 1)}\n{lowered('S', 2)}\n⋮\n{lowered('S', 'N')}",
            "1\n2\nab",
            "$N$\n$K$\n$S_{1}$\n$S_{2}$\n$⋮$\n$S_{N}$",
        ),
    ],
    ids=["edges", "stray space", "column"],
)
def test_a_layout_is_put_together_again(read, save, pasted, sample, layout):
    text = f"Score : \n9 points\nInput\n{pasted}\nSample Input 1\n{sample}\nSample Output 1\n0\n"
    assert texts(read("a.txt", save(text)).input) == [layout]


def test_a_grids_cells_have_no_spaces_between_them(read):
    cells = f"{lowered('C', '1,1')}\n…\n{lowered('C', '1,W')}\n⋮\n{lowered('C', 'H,1')}"
    page = read("a.txt", f"Input\nH \nW\n{cells}\nOutput\nPrint the sum.\n")
    assert texts(page.input) == ["$H$ $W$\n$C_{1,1}$$…$$C_{1,W}$\n$⋮$\n$C_{H,1}$"]


@pytest.mark.parametrize(
    ("pasted", "tex"),
    [
        ("M≤ \n2\nN(N−1)\n\u200b\n ", r"$M≤\frac{N(N−1)}{2}$"),
        (f"{lowered('u', 'i')}\n\ue020\n={lowered('v', 'i')}", "$u_{i}≠v_{i}$"),
        ("N≤105", "$N≤105$"),
        ("1≤x\xa0(x≠y)", "$1≤x (x≠y)$"),
        ("A string has length \nN.", "A string has length $N$."),
        ("S is a string of length \nN.", "$S$ is a string of length $N$."),
    ],
)
def test_katex_keeps_its_scripts(read, pasted, tex):
    page = read("a.txt", f"Score : \n9 points\nConstraints\n{pasted}\nInput\nN\n")
    assert (texts(page.constraints), page.guesses) == ([tex], ())


def test_cses_has_each_formula_twice(read):
    assert read("a.txt", CSES) == Page(
        title="Lanterns",
        url="https://cses.fi/",
        seconds=1,
        megabytes=512,
        story=(Passage("There are $n$ lanterns."),),
        input=(Passage("The first line has an integer $n$."),),
        constraints=(Passage("$1≤n≤10^{6}$", 1),),
        output=(Passage("Print the sum."),),
        notes=(Passage("Explanation: There are $3$ lanterns."),),
        samples=SAMPLES[:1],
    )


@pytest.mark.parametrize(
    "pasted",
    [
        "ai\n (1≤ai≤2⋅105\n)",
        "\U0001d44e\U0001d456\n (1≤\U0001d44e\U0001d456≤2⋅105\n)",
        "ai\na\ni\n (1≤ai≤2⋅105\n1\n≤\na\ni\n≤\n2\n⋅\n10\n5\n)",
        "aiai (1≤ai≤2⋅1051≤ai≤2⋅105)",
    ],
    ids=["once", "italic", "with its symbols", "twice"],
)
def test_codeforces(read, pasted):
    assert read("b.txt", CODEFORCES.format(pasted)) == Page(
        title="Lanterns",
        url="https://codeforces.com/",
        seconds=2,
        megabytes=256,
        story=(Passage("Mina lights lanterns."),),
        input=(Passage("The first line has $a_{i}$ ($1≤a_{i}≤2⋅10^{5}$) — the count."),),
        output=(Passage("Print the sum."),),
        notes=(Passage("All three are lit."),),
        samples=SAMPLES,
        guesses=(FLATTENED,),
    )


@pytest.mark.parametrize(
    ("pasted", "text", "guesses"),
    [
        (
            "첫째 줄에 \n$N$이 주어진다. (\n$N \\le 10^5$)",
            r"첫째 줄에 $N$이 주어진다. ($N \le 10^5$)",
            (),
        ),
        ("N이 주어진다. (1 ≤ N ≤ 105)", "N이 주어진다. (1 ≤ N ≤ 10^{5})", (FLATTENED,)),
    ],
    ids=["TeX", "old"],
)
def test_baekjoon(read, pasted, text, guesses):
    assert read("a.txt", BAEKJOON.format(pasted)) == Page(
        title="등불",
        url="https://www.acmicpc.net/",
        seconds=1,
        megabytes=128,
        story=(Passage("등불의 밝기를 더하자."),),
        input=(Passage(text),),
        output=(Passage("합을 출력한다."),),
        notes=(Passage("모두 켜져 있다."),),
        samples=SAMPLES,
        has_checker=True,
        guesses=guesses,
    )


@pytest.mark.parametrize(
    ("pasted", "text", "readings"),
    [
        (
            "It is n ≤ 109 and x < 231.",
            "It is n ≤ 10^{9} and x < 2^{31}.",
            "109 as 10^9, 231 as 2^31",
        ),
        ("It is at most 1018.", "It is at most 10^{18}.", "1018 as 10^18"),
        ("The error is at most 10-6.", "The error is at most 10^{-6}.", "10-6 as 10^-6"),
        ("It is m ≤ n(n−1)2.", r"It is m ≤ \frac{n(n−1)}{2}.", None),
        ("It is n ≤ 100, m ≤ 256 and k ≤ 1000.", None, None),
        ("It is n ≤ 105,000 and x ≤ 105.5.", None, None),
        ("It is in room 105.", None, None),
        ("It is n ≤ 105 and m ≤ 10^9.", None, None),
    ],
)
def test_each_power_that_is_put_back_is_listed(read, pasted, text, readings):
    page = read("a.txt", f"Input\n{pasted}\nExample\nInput\n105\nOutput\n109\n")
    assert (texts(page.input), page.samples) == ([text or pasted], (("105\n", "109\n"),))
    assert page.guesses == ((f"Pasting flattens powers, so it reads {readings}.",) * bool(readings))


@pytest.mark.parametrize(
    ("output", "sample", "samples", "guess"),
    [
        ("Output the sums.", "3\n4 1 2\n\n\t\n\n7", SAMPLES[:1], None),
        ("Output the sums.", "5\n10", (("5\n", "10\n"),), None),
        ("Output one integer.", "3\n4 1 2\n7", SAMPLES[:1], "taken to be the last line"),
        ("Output one line for each.", "3\n4 1 2\n7", (), "that sample is left out"),
        ("Output one integer.", "3       7\n4 1 2", (), "that sample is left out"),
    ],
)
def test_kattis_has_a_sample_beside_its_answer(read, output, sample, samples, guess):
    text = f"Lanterns\nInput\nSome of the numbers.\nOutput\n{output}\n"
    page = read("a.txt", f"{text}Sample Input 1\tSample Output 1\n{sample}\nEdit & Submit\n")
    assert header(page) == ("Lanterns", "https://open.kattis.com/", None, None)
    assert page.samples == samples
    assert [guess in sentence for sentence in page.guesses] == [True] * bool(guess)


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_typed(read, name):
    page = read(
        name,
        "Lanterns\nAdd up the brightness of\nthe lanterns.\n\nInput:\nN\nA_1 ... A_N\n\n"
        "Constraints\n-----\n* 1 <= N <= 10^5\n  * A_i > 0\nOutput: The sum of them.\n\n"
        "Sample input:\n  3\n  4 1 2\nSample output: 7\n",
    )
    assert header(page) == ("Lanterns", "", None, None)
    assert texts(page.story) == ["Add up the brightness of the lanterns."]
    assert page.input == (Passage("N\nA_1 ... A_N", is_block=True),)
    assert outline(page.constraints) == [(1, "1 <= N <= 10^5"), (2, "A_i > 0")]
    assert (texts(page.output), page.samples, page.guesses) == (
        ["The sum of them."],
        SAMPLES[:1],
        (),
    )


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("2\nHint\nTASK\n", "Note\n"),
        ("---\n-#-\n", "---\n"),
        ("1\n\n2\n", "It is odd.\nIt is even.\n"),
    ],
)
def test_a_sample_that_looks_like_a_statement_is_exact(read, given, answer):
    text = f"Input\nSome of the words.\nSample Input 1\n{given}Sample Output 1\n{answer}"
    assert read("a.txt", text).samples == ((given, answer),)


def test_korean_letters_in_parts_and_no_break_spaces(read):
    text = BAEKJOON.format("N이 주어진다.")
    assert read("a.txt", normalize("NFD", text.replace(" 제한", "\xa0제한"))) == read("b.txt", text)


def test_as_windows_saves_it(read):
    assert read("windows.txt", "\ufeff" + ATCODER.replace("\n", "\r\n")) == read("a.txt", ATCODER)


@pytest.mark.parametrize("mark", ["", "## "], ids=["text", "Markdown"])
def test_bullets_and_entities_are_no_part_of_a_bound(read, mark):
    items = "- -5 ≤ K\n- - 1 ≤ N\n- - -9 &lt; M\n- 0 &amp;lt; Q"
    page = read("a.txt", f"{mark}Constraints\n{items}\n{mark}Input\nSome of the numbers.\n")
    assert outline(page.constraints) == [(1, "-5 ≤ K"), (2, "1 ≤ N"), (2, "-9 < M"), (1, "0 < Q")]


@pytest.mark.parametrize(
    "text",
    [ATCODER, CSES, CODEFORCES.format("n\n (1≤n≤105\n)"), BAEKJOON.format("N이 주어진다.")],
    ids=["AtCoder", "CSES", "Codeforces", "Baekjoon"],
)
def test_from_a_terminal_that_colours_and_pads_each_line(read, text):
    shown = "".join(f"\x1b[1;32m{line}\x1b[0m  \n" for line in text.split("\n"))
    page = read("shown.txt", shown)
    assert page == read("stripped.txt", stripped(text))
    assert page.constraints == read("a.txt", text).constraints
    assert page.samples[0] == SAMPLES[0]
