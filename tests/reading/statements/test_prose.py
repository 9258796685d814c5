"""Inputs that are described in words, in the styles of Codeforces, CSES, Kattis and Baekjoon."""

import pytest

from tests.reading.statements.support import allows, page

# Each has its words, a sample, another input that they allow, and some that they forbid.
UNDERSTOOD = {
    "test cases with a sum": (
        r"The first line contains one integer $t$ ($1 \le t \le 3$) — the number of test cases. "
        r"The first line of each test case contains an integer $n$ ($1 \le n \le 4$). The second "
        r"line contains $n$ integers $a_1, \ldots, a_n$ ($-5 \le a_i \le 5$). It is guaranteed "
        "that the sum of $n$ over all test cases does not exceed $5$.",
        "2 / 2 / 1 2 / 1 / 3",
        "2 / 4 / -5 5 0 0 / 1 / 1",
        ["2 / 4 / 1 1 1 1 / 2 / 1 1", "1 / 1 / 6", "1 / 2 / 1"],
    ),
    "a grid of letters": (
        r"The first line contains two integers $n$ and $m$ ($1 \le n, m \le 4$). Each of the next "
        "$n$ lines contains $m$ lowercase English letters.",
        "2 3 / abc / cba",
        "1 4 / wxyz",
        ["1 2 / abc", "1 2 / a1"],
    ),
    "a length that is given": (
        r"The first line contains an integer $n$ ($1 \le n \le 5$). The second line contains the "
        "string $t$. The length of $t$ is $n$, and it consists of lowercase Latin letters.",
        "3 / abc",
        "5 / zzzzz",
        ["2 / abc"],
    ),
    "a tree": (
        r"The first line contains an integer $n$ ($2 \le n \le 9$). Each of the next $n - 1$ "
        r"lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). It is guaranteed that "
        "these edges form a tree.",
        "3 / 1 2 / 2 3",
        "4 / 4 1 / 4 2 / 3 4",
        ["4 / 1 2 / 2 3 / 3 1"],
    ),
    "a line with spaces": (
        r"The only line contains a string $s$ ($1 \le |s| \le 9$), which consists of lowercase "
        "English letters and spaces.",
        "a bc def",
        "zz y",
        ["a B", "abcde abcde"],
    ),
    "bounds in words": (
        "The input consists of a single line with two integers $a$ and $b$. Here $a$ is between "
        "$3$ and $20$, inclusive, and $b$ is a positive integer not exceeding $1000$.",
        "4 5",
        "20 1000",
        ["2 5", "4 0", "4 1001"],
    ),
    "a product that bounds an earlier value": (
        r"The first line contains three integers $w$, $m$ and $h$ ($1 \le w \le 10$, "
        r"$1 \le h \le 30$, $0 \le m \le w \times h$).",
        "2 1 3",
        "10 300 30",
        ["2 7 3"],
    ),
    "one letter for a value and for a column": (
        r"The first line contains integers $n$ and $w$ ($1 \le n, w \le 5$). Each of the next $n$ "
        r"lines contains an integer $w_i$ ($0 \le w_i \le 900$). Two or more lamps may be alike.",
        "2 3 / 4 / 7",
        "2 5 / 0 / 900",
        ["1 1 / 901"],
    ),
    "Korean, with names": (
        "첫째 줄에 등불의 개수 N(1 ≤ N ≤ 5)과 예산 K(0 ≤ K ≤ 1,000)가 주어진다. 둘째 줄부터 "
        "N개의 줄에 등불의 값 A와 밝기 B가 주어진다. A와 B는 50보다 작거나 같은 자연수이다.",
        "2 10 / 1 2 / 3 4",
        "1 1000 / 50 50",
        ["1 1001 / 1 1", "1 0 / 0 1", "1 0 / 1 51"],
    ),
    "Korean, without names": (
        "첫째 줄에 등불의 개수가 주어진다. 둘째 줄에 등불마다 적힌 점수가 주어진다. 등불의 개수는 "
        "4 이하의 자연수이고, 등불에 적힌 점수는 700 이하의 자연수이다.",
        "3 / 5 6 7",
        "4 / 700 1 1 1",
        ["5 / 1 1 1 1 1", "1 / 701"],
    ),
    "Korean, with bounds at the end": (
        "첫째 줄에 x_1, y_1이 주어진다. 둘째 줄에 x_2, y_2가 주어진다. "
        "(-50 ≤ x_1, y_1, x_2, y_2 ≤ 50)",
        "1 2 / 3 4",
        "-50 50 / 50 -50",
        ["51 0 / 0 0", "0 0 / 0 -51"],
    ),
    "Korean, with a word": (
        "첫째 줄에 단어가 주어진다. 단어는 알파벳 소문자로만 이루어져 있고, 길이는 6 이하이다.",
        "lamp",
        "zzzzzz",
        ["Lamp", "lantern"],
    ),
}


@pytest.mark.parametrize("name", UNDERSTOOD)
def test_the_layout_and_the_bounds(read, name):
    words, sample, allowed, forbidden = UNDERSTOOD[name]
    reading = read(page(words, samples=[sample]))
    assert reading.unread == ()
    assert allows(reading, allowed)
    assert [text for text in forbidden if allows(reading, text)] == []


def test_bounds_in_a_list_of_their_own(read):
    words = (
        "The first input line has an integer $n$: the number of lanterns. The next line has $n$ "
        r"integers $x_1, x_2, \ldots, x_n$: their heights."
    )
    reading = read(page(words, [r"$1 \le n \le 3$", r"$1 \le x_i \le 10^9$"], ["2 / 5 6"]))
    assert reading.assumptions == ()
    assert (allows(reading, "1 / 1000000000"), allows(reading, "1 / 0")) == (True, False)


def test_a_count_of_things_bounds_no_value(read):
    words = r"One line contains an integer $n$ ($1 \le n \le 900$). There are at most $5$ lamps."
    reading = read(page(words, samples=["3"]))
    assert reading.unread == ("There are at most 5 lamps.",)
    assert allows(reading, "900")


@pytest.mark.parametrize(
    "promise",
    [
        "No two lanterns light the same window.",
        "It is guaranteed that a way home exists.",
        "집에 갈 수 없는 경우는 입력으로 주어지지 않는다.",
    ],
)
def test_a_promise_among_the_words_is_quoted(read, promise):
    words = rf"The only line contains an integer $n$ ($1 \le n \le 9$). {promise}"
    assert read(page(words, samples=["3"])).unread == (promise,)


def test_a_layout_that_only_the_samples_show_is_a_guess(read):
    words = r"The first line contains an integer $n$ ($1 \le n \le 9$). The next lines show a map."
    assumptions = read(page(words, samples=["2 / .# / #."])).assumptions
    assert "The samples had to show the layout of: “The next lines show a map.”" in assumptions
