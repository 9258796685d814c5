"""A hunt from samples keeps to them first, and its doubt names each step that goes beyond."""

import subprocess
import sys

import pytest

from tests.reading.test_samples import text
from tests.support import has_note

LIST = "n = int(input())\na = list(map(int, input().split()))\n"
SAMPLES = ["3/20 70 20", "6/50 30 90 30 40 60"]
SORTED = ["3/20 20 31", "4/5 12 44 91"]


@pytest.fixture
def guessing(write, hunt):
    """Hunts in a program, with the samples that the reference answers."""

    def guessing(samples, reference, solution, *, head=LIST, cases=150):
        write("brute.py", head + reference)
        for number, sample in enumerate(map(text, samples)):
            python = [sys.executable, "-I", "-S", "brute.py"]
            write(f"test/{number}.in", sample)
            write(f"test/{number}.out", subprocess.check_output(python, input=sample.encode()))
        return hunt(write("solution.py", head + solution), "--reference", "brute.py", cases=cases)

    return guessing


def steps(result):
    return result["doubt"].partition("Its format was guessed")[0].strip()


def test_a_find_within_the_samples_comes_first_and_shrinks_within_them(guessing):
    result = guessing(SAMPLES, "print(sum(a))", "print(sum(a) + (n < 3 or min(a) == max(a)))")
    assert (result["input"], steps(result)) == ("3\n20 20 20\n", "")
    assert result["assumptions"] == [
        "Guessed from the samples: N in 1..20.",
        "Guessed from the samples: A has N values in 1..100.",
    ]


@pytest.mark.parametrize(
    ("bug", "found", "doubt"),
    [
        ("n == 1", "1/20", "It has N = 1; the samples have 3 to 6."),
        ("n < 3", "2/20 20", "It has N = 2; the samples have 3 to 6."),
        ("min(a) < 9", "3/1 1 1", "It has the value 1 in A; the samples have 20 to 90."),
        ("n > 24", "25/" + " ".join(["20"] * 25), "It has N = 25; the samples have 3 to 6."),
    ],
)
def test_a_find_takes_only_the_step_that_it_needs(guessing, bug, found, doubt):
    result = guessing(SAMPLES, "print(sum(a))", f"print(sum(a) + ({bug}))", cases=400)
    assert (result["input"], steps(result)) == (text(found), doubt)


def test_values_that_are_distinct_by_chance_are_repeated(guessing):
    result = guessing(["3/1 6 9", "4/2 8 3 7"], "print(sum(a))", "print(sum(set(a)))")
    assert steps(result) == "It repeats a value in A, and the samples do not."
    assert result["input"] == "3\n1 1 1\n"


def test_a_list_is_shuffled_if_its_order_is_nothing_to_the_reference(guessing):
    result = guessing(SORTED, "print(max(a) - min(a))", "print(a[-1] - a[0])")
    assert steps(result) == "It has A out of order, and the samples have it sorted."


def test_a_list_stays_sorted_if_the_reference_needs_that(guessing):
    result = guessing(SORTED, "print(a[-1] - a[0])", "print(max(a) - min(a))")
    assert result["verdict"] == "pass"
    assert has_note(result, "the reference seems to need a list sorted")


def test_a_crash_far_beyond_the_samples_is_no_find(guessing):
    result = guessing(SAMPLES, "print(sum(a))", "print(sum(a) + ([0] * 21)[n])", cases=400)
    assert result["verdict"] == "pass"
    assert has_note(result, "far larger than the samples")


def test_an_input_to_which_the_reference_has_no_value_is_dropped(guessing):
    gaps = "(abs(x - y) for x, y in zip(a, a[1:]))"
    reference = f"print(min({gaps}, default=float('inf')))"
    result = guessing(SAMPLES, reference, f"print(min({gaps}, default=0))")
    assert result["verdict"] == "pass"
    assert has_note(result, "prints inf")


# The statement would promise that the sum is even. The reference crashes on some odd ones.
HALVES = "print(sum(a) // 2 + ([0] * 31)[sum(a) % 2 * max(a)])"
ROUNDED_UP = "print((sum(a) + 1) // 2)"


def test_a_reference_that_often_crashes_shows_a_missed_rule(guessing):
    result = guessing(SAMPLES, HALVES, ROUNDED_UP)
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, "the guess has missed a rule")


def test_a_reference_that_asserts_its_rules_is_believed(guessing):
    reference = "assert sum(a) % 2 == 0\nprint(sum(a) // 2)"
    result = guessing(SAMPLES, reference, "print(sum(a) // 2 + (min(a) == max(a)))")
    assert result["input"] == "3\n20 20 20\n"


def test_a_list_of_one_less_than_n_is_no_row_of_numbers(guessing):
    reference = "print(min(set(range(1, n + 1)) - set(a)))"
    result = guessing(["6/4 1 6 2 5"], reference, "print(n * (n + 1) // 2 - sum(a))")
    assert result["verdict"] == "pass"
    assert has_note(result, "A has N-1 distinct values in 1..N")


def test_lines_up_to_the_end_shrink_to_one(guessing):
    head = "import sys\nfor line in sys.stdin:\n    a, b = map(int, line.split())\n    "
    sample = "6 8/12 40/55 70/200 900"
    result = guessing([sample], "print(b - a)", "print(max(1, b - a))", head=head)
    assert result["input"] == "6 6\n"


def test_a_row_of_unrelated_numbers_is_named_in_the_doubt(guessing):
    head = "a = list(map(int, input().split()))\n"
    result = guessing(["7 2 9", "3 8 1"], "print(max(a))", "print(max(a[1:]))", head=head)
    warning = result["assumptions"][0]
    assert "a row of 3 unrelated numbers" in warning
    assert warning in result["doubt"]
    assert warning in result["notes"]


def test_samples_in_an_unknown_format_are_no_pass(guessing):
    head = "import sys\nwords = sys.stdin.read().split()\n"
    count = "print(len(words))"
    result = guessing(["2 (7,1) (4,4)/3 (5,2) (1,8)/(9,9)"], count, count, head=head)
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, "The format of the samples was not recognised.")


def test_a_guess_that_allows_only_the_samples_is_no_pass(guessing):
    result = guessing(["09:15", "17:40"], "print(s[:2])", "print(s[:2])", head="s = input()\n")
    assert (result["status"], result["verdict"]) == (2, None)
    assert has_note(result, "each that was made is a sample or a stored input. Describe the input")


def test_packed_numbers_shrink_within_their_brackets(write, hunt):
    head = "import re\nn, *a = map(int, re.findall(r'\\d+', input()))\n"
    write("brute.py", head + "print(sum(a))")
    write("solution.py", head + "print(sum(a) + (max(a[::2], default=99) > 70))")
    generator = """
        import random, sys
        random.seed(sys.argv[1])
        n = random.randint(1, 5)
        print(n, *(f"<{random.randint(1, 80)};{random.randint(1, 9)}>" for _ in range(n)))
    """
    result = hunt("solution.py", "--reference", "brute.py", "--generator", write("g.py", generator))
    assert result["input"] == "1 <71;1>\n"
