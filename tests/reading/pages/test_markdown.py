"""Markdown as people type it, and as archives and browser extensions write it."""

import pytest

from banrye.reading.pages import Page
from banrye.reading.pages.page import Passage

from .support import SAMPLES, header, outline, texts

TYPED = r"""# D - Lanterns

<https://atcoder.jp/contests/abc999/tasks/abc999_d>

**Time limit:** 1,500 ms, **memory limit:** 1 GB

## Problem Statement

There are $N$ lanterns, and the brightness of the $i$-th
one is $A_i$.

## Constraints

- $1 \leq N \leq 10^5$
- $A_i \in \{1, 2, 4, 5\}$

## Input

> $N$
>
> $A_1$ $\ldots$ $A_N$

## Output

Print the **sum**, or `-1`.

### Sample Input 1
```
3
4 1 2
```
### Sample Output 1
```text
7
```
All three are lit.

```input2
1
5
```

```output2
5
```

## My solution

Add them up, as in https://cses.fi/problemset/task/1.
"""

BAEKJOON_HUB = """# [Silver IV] 등불 - 99999\x20

[문제 링크](https://www.acmicpc.net/problem/99999)\x20

### 성능 요약

메모리: 31256 KB, 시간: 44 ms

### 분류

수학

### 문제 설명

<p>등불의 밝기를 더하자.</p>

### 입력\x20

 <p>첫째 줄에 N이 주어진다. (0 &lt; N ≤ 10<sup>5</sup>)</p>

\t<p>둘째 줄에 밝기가 주어진다.</p>

### 출력\x20

 <p>합을 출력한다.</p>
"""

CODEFORCES = r"""# B. Lanterns

time limit per test: 2 seconds

memory limit per test: 256 megabytes

Mina lights lanterns.

## Input

<div class="input-specification"><p>The first line has $$$n$$$ ($$$n \le 10^5$$$).</p></div>

## Output

Print the sum.

## Examples

### Input
```
3
4 1 2
```
### Output
```
7
```
"""

CSES = r"""# CSES - Lanterns

- **Time limit:** 1.00 s
- **Memory limit:** 512 MB

Mina lights lanterns.

# Input

The first line has \(n\) (\(n \le 10^5\)).

# Output

Print the sum.

# Example

Input:

    3
    4 1 2

Output:

    7
"""

KATTIS = r"""# [Lanterns](https://open.kattis.com/problems/lanterns)

CPU Time limit: 3 seconds

Memory limit: 2048 MB

Mina lights lanterns.

## Input

The first line has $n$ ($n \le
10^5$).

## Output

Print the sum.

| Sample Input 1 | Sample Output 1 |
|---|---|
| <pre>3<br>4 1 2</pre> | <pre>7</pre> |
"""


@pytest.mark.parametrize(
    ("markdown", "url", "seconds", "megabytes"),
    [
        (CODEFORCES, "https://codeforces.com/", 2, 256),
        (CSES, "https://cses.fi/", 1, 512),
        (KATTIS, "https://open.kattis.com/problems/lanterns", 3, 2048),
    ],
    ids=["Codeforces", "CSES", "Kattis"],
)
def test_a_judges_page_that_was_converted(read, markdown, url, seconds, megabytes):
    assert read("a.md", markdown) == Page(
        title="Lanterns",
        url=url,
        seconds=seconds,
        megabytes=megabytes,
        story=(Passage("Mina lights lanterns."),),
        input=(Passage(r"The first line has $n$ ($n \le 10^5$)."),),
        output=(Passage("Print the sum."),),
        samples=SAMPLES[:1],
    )


@pytest.mark.parametrize("name", ["d.md", "d.txt"])
def test_typed(read, name):
    assert read(name, TYPED) == Page(
        title="Lanterns",
        url="https://atcoder.jp/contests/abc999/tasks/abc999_d",
        seconds=1.5,
        megabytes=1024,
        story=(
            Passage("https://atcoder.jp/contests/abc999/tasks/abc999_d"),
            Passage("There are $N$ lanterns, and the brightness of the $i$-th one is $A_i$."),
        ),
        constraints=(
            Passage(r"$1 \leq N \leq 10^5$", 1),
            Passage(r"$A_i \in \{1, 2, 4, 5\}$", 1),
        ),
        input=(Passage("$N$\n$A_1$ $\\ldots$ $A_N$", is_block=True),),
        output=(Passage("Print the sum, or `-1`."),),
        notes=(Passage("All three are lit."),),
        samples=SAMPLES,
    )


def test_as_windows_saves_it(read):
    assert read("windows.md", "\ufeff" + TYPED.replace("\n", "\r\n")) == read("plain.md", TYPED)


def test_a_link_below_the_input_is_not_the_problems_own(read):
    assert read("d.md", TYPED.replace("<https://atcoder.jp", "<https://example.org")).url == ""


def test_baekjoon_hub_has_no_samples_and_its_figures_are_no_limits(read):
    page = read("README.md", BAEKJOON_HUB)
    assert header(page) == ("등불", "https://www.acmicpc.net/problem/99999", None, None)
    assert texts(page.story) == ["문제 링크", "등불의 밝기를 더하자."]
    assert texts(page.input) == [
        "첫째 줄에 N이 주어진다. (0 < N ≤ 10^{5})",
        "둘째 줄에 밝기가 주어진다.",
    ]
    assert (texts(page.output), page.samples) == (["합을 출력한다."], ())


def test_baekjoons_table_of_limits(read):
    table = "| 시간 제한 | 메모리 제한 | 제출 |\n|---|---|---|\n| 2 초 | 512 MB | 77 |"
    page = read("a.md", f"# 99999번: 등불\n\n{table}\n\n## 입력\n\nN이 주어진다.\n")
    assert header(page) == ("등불", "https://www.acmicpc.net/", 2, 512)
    assert page.story == ()


@pytest.mark.parametrize(
    ("markdown", "passages"),
    [
        ("$a_1 * b_1 * c_1$ and $x<y>z$", ["$a_1 * b_1 * c_1$ and $x<y>z$"]),
        ("n <= 2*10**5 and m <= 3*n", ["n <= 2*10**5 and m <= 3*n"]),
        (r"$1 \le n\ $ holds.", [r"$1 \le n$ holds."]),
        ("a<b and c>d", ["a<b and c>d"]),
        ("1 <= n <= 9\n1 <= m <= 9", ["1 <= n <= 9", "1 <= m <= 9"]),
        ("**정수**가 주어진다. **(짝수)**이다.", ["정수가 주어진다. (짝수)이다."]),
        (r"It costs \$1 and \$2.", [r"It costs \$1 and \$2."]),
        ("$i &lt; j &amp;lt; k$", ["$i < j < k$"]),
        ("<p>$i &amp;gt; j$</p>", ["$i > j$"]),
        ("0 &amp;lt; A_i &amp;le; N, i&amp;gt;=j", ["0 < A_i ≤ N, i>=j"]),
        (
            "<p>Print &amp;lt; for 1, and &amp;gt; 2 times.</p>",
            ["Print &lt; for 1, and &gt; 2 times."],
        ),
        ("Each is `&amp;lt;` or `-&amp;gt;`.", ["Each is `<` or `->`."]),
        ("Each is `&lt;` or `&`.", ["Each is `&lt;` or `&`."]),
    ],
)
def test_text_keeps_its_meaning(read, markdown, passages):
    assert texts(read("a.md", f"## Input\nA line.\n\n{markdown}\n").input)[1:] == passages


@pytest.mark.parametrize(
    "items",
    [
        "- For each query:\n  - $1 < i$\n  - $2 < j$\n- $3 < Q$",
        "- For each query:-   - $1 < i$\n-   - $2 < j$\n- $3 < Q$",
        "1. For each query:1.    - $1 < i$\n1.    - $2 < j$\n2. $3 < Q$",
    ],
    ids=["typed", "converted", "converted and numbered"],
)
def test_a_list_within_a_list(read, items):
    page = read("a.md", f"## Constraints\n\n{items}\n\n## Input\n\nQueries.\n")
    expected = [(1, "For each query:"), (2, "$1 < i$"), (2, "$2 < j$"), (1, "$3 < Q$")]
    assert outline(page.constraints) == expected


def test_a_converter_has_joined_three_lists(read):
    items = "- Repeat:-   1. Pick one:-   -   - $i$\n-   -   - $j$\n-   2. Print it."
    page = read("a.md", f"## Input\n\n{items}\n")
    expected = [(1, "Repeat:"), (2, "Pick one:"), (3, "$i$"), (3, "$j$"), (2, "Print it.")]
    assert outline(page.input) == expected


def test_a_sample_that_looks_like_markup_is_exact(read):
    sample = "- -   - -\n# *a* &amp;lt;\n<b>\n"
    page = read("a.md", f"## Example\n```input\n{sample}```\n```output\n```\n")
    assert page.samples == ((sample, ""),)


@pytest.mark.parametrize(
    "headings",
    [("Input", "Constraints"), ("Input", "Print"), ("Output", "Output"), ("Constraints", "Output")],
)
def test_a_judge_has_put_the_wrong_heading_over_a_section(read, headings):
    given, printed = "Input is given from Standard Input.", "Print the sum."
    sections = zip(("Constraints", *headings), ("- $N < 9$", given, printed), strict=True)
    page = read("a.md", "".join(f"## {heading}\n\n{text}\n\n" for heading, text in sections))
    assert [*map(texts, (page.constraints, page.input, page.output))] == [
        ["$N < 9$"],
        [given],
        [printed],
    ]


@pytest.mark.parametrize(
    "examples",
    [
        "| Input | Output |\n|---|---|\n| 3<br>4 1 2 | 7 |\n| 1<br>5 | 5 |",
        "**Input**\n\n    3\n    4 1 2\n\n**Output**\n\n`7`\n\n"
        "**Input**\n\n    1\n    5\n\n**Output**\n\n`5`",
        "```input1\n3\n4 1 2\n```\n```input2\n1\n5\n```\n```output1\n7\n```\n```output2\n5\n```",
    ],
    ids=["table", "bold", "inputs first"],
)
def test_ways_to_write_samples(read, examples):
    page = read("a.md", f"## Input\nNumbers.\n## Output\nThe sum.\n## Examples\n\n{examples}\n")
    assert (texts(page.input), texts(page.output)) == (["Numbers."], ["The sum."])
    assert page.samples == SAMPLES


def test_a_smaller_heading_stays_within_its_section(read):
    page = read("a.md", "## Input\nQueries.\n### First kind\nTwo numbers.\n## Output\nThe sum.\n")
    assert texts(page.input) == ["Queries.", "First kind", "Two numbers."]


def test_sections_that_the_story_repeats_are_read_once(read):
    sections = "Mina adds.\n\nNumbers.\n\nThe sum.\n## Input\nNumbers.\n## Output\nThe sum.\n"
    assert texts(read("a.md", f"## Description\n{sections}").story) == ["Mina adds."]
