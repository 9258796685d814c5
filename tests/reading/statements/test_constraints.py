"""A constraint is understood as a whole, or else it is listed."""

import pytest

from tests.reading.statements.support import allows, block, drawn, page

LIST = r"N / A_1 A_2 \ldots A_N", [r"$1 \le N \le 5$", r"$0 \le A_i \le 9$"]
PAIR = "A B", [r"$1 \le A, B \le 100$"]
WORD = "S", [r"$1 \le |S| \le 6$", "$S$ consists of `a`, `b`, and `c`."]
EDGES = (
    r"N M / u_1 v_1 / \vdots / u_M v_M",
    [r"$2 \le N \le 5$", r"$1 \le M \le 6$", r"$1 \le u_i, v_i \le N$"],
)
GRID = (
    r"H W / S_1 / \vdots / S_H",
    [r"$1 \le H, W \le 4$", "$S_i$ is a string of length $W$ consisting of `.` and `#`."],
)
ROWS = (
    r"Q / T_1 A_1 B_1 / \vdots / T_Q A_Q B_Q",
    [r"$1 \le Q \le 99$", r"$1 \le T_i, A_i, B_i \le 2$"],
)
CASES = (
    r"T / N_1 / \vdots / N_T",
    [r"$1 \le T \le 5$", r"$1 \le N_i \le 9$"],
)

# Each has its layout, its line, a sample, another input that it allows, and one that it forbids.
RULES = [
    (PAIR, r"$A < B$", "1 5", "99 100", "4 4"),
    (PAIR, r"$A \neq B$", "1 5", "7 2", "4 4"),
    (PAIR, r"$A + B \leq 20$", "1 5", "19 1", "10 11"),
    (PAIR, r"$A \times B \leq 2 \times 10^2$", "1 5", "100 2", "67 3"),
    (PAIR, r"$B \leq \frac{A(A-1)}{2}$", "3 1", "4 6", "4 7"),
    (PAIR, r"$B \leq \min(A, 7)$", "3 1", "50 7", "50 8"),
    (PAIR, r"$|A - B| \le 2$", "3 1", "98 100", "1 4"),
    (PAIR, r"$(A, B) \neq (1, 1)$", "3 1", "1 2", "1 1"),
    (PAIR, "$A$ is even.", "2 1", "100 3", "3 4"),
    (PAIR, "$A$ is a multiple of $5$.", "5 1", "100 3", "6 5"),
    (PAIR, "$B$ is prime.", "4 2", "1 97", "2 91"),
    (PAIR, "$A$ is $3$, $10$ or $20$.", "3 2", "20 1", "4 2"),
    (PAIR, "If $A = 1$, then $B \\le 5$.", "1 2", "2 100", "1 6"),
    (LIST, "The $A_i$ are pairwise distinct.", "2 / 1 2", "3 / 9 0 4", "3 / 1 2 1"),
    (LIST, r"$A_i \neq A_j$ $(i \neq j)$", "2 / 1 2", "3 / 9 0 4", "3 / 1 2 1"),
    (LIST, r"$A_i \neq A_{i+1}$", "2 / 1 2", "3 / 1 2 1", "3 / 1 2 2"),
    (LIST, r"$A_1 < A_2 < \dots < A_N$", "2 / 1 2", "3 / 0 4 9", "3 / 1 2 2"),
    (LIST, r"$A_1 \ge A_2 \ge \dots \ge A_N$", "2 / 2 1", "3 / 4 4 0", "2 / 1 2"),
    (LIST, r"$A$ is a permutation of $(1, 2, \dots, N)$.", "2 / 1 2", "3 / 3 1 2", "2 / 1 3"),
    (LIST, r"$\sum_{i=1}^N A_i \le 12$", "2 / 1 2", "2 / 9 3", "2 / 9 4"),
    (LIST, r"$A_1 + A_2 + \dots + A_N = 6$", "2 / 4 2", "1 / 6", "2 / 1 2"),
    (LIST, r"$A_i \le i$", "2 / 1 2", "3 / 0 2 3", "2 / 2 1"),
    (LIST, r"$A_1 = 0$", "2 / 0 2", "3 / 0 9 9", "2 / 1 0"),
    (LIST, "There is exactly one $i$ such that $A_i = 0$.", "2 / 0 2", "2 / 5 0", "2 / 0 0"),
    (WORD, "$S$ contains at least one `b`.", "ab", "bbbccc", "aca"),
    (WORD, "$S$ contains exactly two `a`s.", "aba", "ccaacc", "aaa"),
    (WORD, "The length of $S$ is even.", "ab", "abcabc", "abc"),
    (EDGES, "The graph is simple.", "3 2 / 1 2 / 2 3", "4 1 / 4 1", "3 2 / 1 2 / 2 1"),
    (EDGES, "The graph is connected.", "3 2 / 1 2 / 2 3", "2 2 / 1 2 / 2 1", "3 1 / 1 2"),
    (EDGES, r"$u_i < v_i$", "3 2 / 1 2 / 2 3", "5 1 / 1 5", "3 1 / 2 1"),
    (EDGES, "The $u_i$ are distinct.", "3 2 / 1 2 / 2 3", "2 2 / 1 1 / 2 1", "2 2 / 1 1 / 1 2"),
    (ROWS, r"$A_i \neq B_i$", "1 / 1 1 2", "2 / 1 2 1 / 2 1 2", "2 / 1 2 1 / 1 2 2"),
    (GRID, "$S_{1,1}$ is `.`.", "1 2 / .#", "2 1 / . / #", "1 2 / #."),
    (CASES, "The sum of $N_i$ is at most $12$.", "2 / 1 / 2", "2 / 9 / 3", "2 / 9 / 4"),
]


def stating(kind, line, sample):
    layout, bounds = kind
    return page(block(layout), [*bounds, line], [sample])


@pytest.mark.parametrize(("kind", "line", "sample", "allowed", "forbidden"), RULES)
def test_a_rule_is_kept_in_reading_and_in_drawing(read, kind, line, sample, allowed, forbidden):
    reading = read(stating(kind, line, sample))
    assert reading.assumptions == ()
    assert (allows(reading, allowed), allows(reading, forbidden)) == (True, False)
    assert allows(read(stating(kind, "All values are integers.", sample)), forbidden)
    assert len(drawn(reading.spec.read)) > 2


@pytest.mark.parametrize(
    "line",
    [
        "Some lantern can always be lit.",
        "The answer fits in 64 bits.",
        "A ≤ 50 unless the night is long.",
        "A and B are coprime.",
        "A is even or B is a square.",
        "A is at most the number of divisors of B.",
    ],
)
def test_a_line_that_is_not_understood_as_a_whole_is_quoted(read, line):
    reading = read(stating(PAIR, line, "2 9"))
    assert reading.assumptions[0] == f"Not understood: “{line}”"
    assert allows(reading, "2 9")


@pytest.mark.parametrize("noun", [r"$\mathrm{XOR}$", "XOR", "average", "GCD", "minimum"])
def test_a_rule_on_a_result_of_all_values_is_no_rule_on_each(read, noun):
    line = rf"The {noun} of $A_1, A_2, \dots, A_N$ is not $0$."
    [assumption] = read(stating(LIST, line, "2 / 1 2")).assumptions
    assert assumption.startswith("Not understood")


def test_numbers_that_must_differ_do_so_on_many_lines(read):
    reading = read(stating(ROWS, r"$A_i \neq B_i$", "1 / 1 1 2"))
    assert max(text.count("\n") for text in drawn(reading.spec.read, 60)) > 30


def test_pairs_of_huge_numbers_are_no_edges(read):
    bounds = [r"$1 \le N \le 10^9$", *EDGES[1][1:]]
    reading = read(page(block(EDGES[0]), bounds, ["1000000000 1 / 5 1000000000"]))
    assert reading.assumptions == ()
    assert drawn(reading.spec.read)


@pytest.mark.parametrize(
    ("layout", "line", "sample", "forbidden"),
    [
        ("S", "$S$ never has the same lamp twice.", "lamps", "llama"),
        ("S_1 S_2 S_3", "$S_1, S_2, S_3$ hang on different hooks.", "1 2 3", "1 1 3"),
    ],
)
def test_the_samples_stand_in_for_a_line_about_repeats(read, layout, line, sample, forbidden):
    reading = read(page(block(layout), [line], [sample]))
    assert (allows(reading, sample), allows(reading, forbidden)) == (True, False)


def test_an_index_that_runs_is_not_a_fixed_one(read):
    bounds = [r"$1 \le N, A_s \le 5$", r"$1 \le A_i \le 9$", r"$A_i \neq A_s$"]
    reading = read(page(block(r"N A_s / A_1 \ldots A_N"), bounds, ["2 1 / 2 3"]))
    assert reading.assumptions == ()
    assert (allows(reading, "1 5 / 9"), allows(reading, "1 5 / 5")) == (True, False)


def test_a_word_with_a_pattern_keeps_to_the_samples(read):
    line = "$S$ is a string of length $5$ that tells a time of day."
    reading = read(page(block("S"), [line], ["09:30", "23:59"]))
    assert drawn(reading.spec.read) == {"09:30\n", "23:59\n"}


def test_a_line_that_a_sample_breaks_is_dropped_alone(read):
    reading = read(stating(PAIR, "$A < B$", "5 1"))
    assert reading.unread == ("A < B",)
    assert (allows(reading, "5 1"), allows(reading, "101 1")) == (True, False)


def test_a_promise_in_the_story_is_quoted(read):
    promise = "It is guaranteed that the fuel lasts until dawn."
    reading = read(page(block(PAIR[0]), PAIR[1], ["1 2"], story=f"Night falls. {promise}"))
    assert reading.assumptions == (f"Not checked: “{promise}”",)


def test_what_follows_from_the_constraints_is_no_promise(read):
    story = "Under the given constraints, it is guaranteed that the answer is unique."
    assert read(page(block(PAIR[0]), PAIR[1], ["1 2"], story=story)).assumptions == ()


def test_the_samples_stand_in_for_a_missing_bound(read):
    reading = read(page(block("A B"), [r"$1 \le A \le 100$"], ["1 2", "3 4"]))
    [guess] = reading.assumptions
    assert guess.startswith("Guessed: B is at least")
    assert (allows(reading, "100 3"), allows(reading, "1 1000000")) == (True, False)


def test_each_type_of_query_has_its_own_bounds(read):
    story = "- `1 x`: Light lantern $x$.\n- `2 l r`: Count those that are lit."
    constraints = [
        r"$1 \le N, Q \le 9$",
        r"For a query of type $1$, $1 \le x \le N$.",
        r"For a query of type $2$, $1 \le l \le r \le N$.",
        "There is at least one query of type $2$.",
    ]
    layout = block(r"N Q / \mathrm{query}_1 / \vdots / \mathrm{query}_Q")
    reading = read(page(layout, constraints, ["3 2 / 1 2 / 2 1 3"], story))
    assert reading.assumptions == ()
    texts = "5 1 / 2 5 5", "5 1 / 2 5 4", "5 2 / 1 6 / 2 1 1", "5 1 / 1 1"
    assert [allows(reading, text) for text in texts] == [True, False, False, False]


def test_a_layout_that_the_samples_do_not_have_is_not_used(read):
    reading = read(page(block(LIST[0]), LIST[1], ["3 / 1 2 / x y z w"]))
    assert reading.spec is None
    assert "The input's format was not understood." in reading.assumptions


def test_an_index_may_be_a_fraction(read):
    reading = read(page(block(r"N / x_{N/2}"), [r"$2 \le N \le 9$"], ["4 / 7"]))
    assert allows(reading, "9 / 7")


def test_a_page_without_samples_says_so(read):
    reading = read(page(block(LIST[0]), LIST[1]))
    assert reading.assumptions == ("There is no sample to confirm the input's format.",)
    assert (allows(reading, "2 / 0 9"), allows(reading, "2 / 0 10")) == (True, False)
