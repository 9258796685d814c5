"""A repeated --reference: all must agree."""

import re
from pathlib import Path

import pytest

from tests.support import ADD, has_note

PROBLEM = """
from banrye import Problem

def read(r):
    return r.integer("A", 0, 9), r.integer("B", 0, 9)

problem = Problem("digits", read=read)
"""


def adding(extra):
    return f"a, b = map(int, input().split())\nprint(a + b + ({extra}))\n"


@pytest.fixture
def flags(write):
    """Writes a problem that has a hundred inputs, and gives the flags for these references."""

    def flags(*sources):
        files = [write(f"ref{i}.py", source) for i, source in enumerate(sources)]
        return ["-p", write("digits.py", PROBLEM), *(f"--reference={file}" for file in files)]

    return flags


def skipped(result, reason):
    [count] = re.findall(rf"Skipped (\d+) inputs?: {reason}", "\n".join(result["notes"]))
    return int(count)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (adding("a == b == 0"), "the references disagree"),
        (adding("0 // (a + b)"), r"the reference ref\d.py crashes"),
    ],
    ids=["differs", "crashes"],
)
def test_an_input_without_agreement_accuses_nobody(hunt, write, flags, other, reason, order):
    solution = write("sol.py", adding("7 * (a == b == 0)"))
    result = hunt(solution, *flags(*[ADD, other][::order]), cases=60)
    assert result["status"] == 0
    assert skipped(result, reason) == 1
    assert has_note(result, "on '0 0'")


def test_a_failure_shrinks_only_to_inputs_on_which_all_agree(banrye, write, flags):
    given = write("sol.py", adding(1)), write("case.in", "8 9\n")
    ran = banrye("shrink", *given, *flags(ADD, adding("2 * (a < 4)")))
    assert ran.status == 1
    assert "Input:\n4 0\n" in ran.out
    assert "It disagrees with ref0.py, ref1.py." in ran.out


def test_a_given_input_on_which_they_differ_is_not_judged(banrye, write, flags):
    given = write("sol.py", adding(1)), write("case.in", "8 9\n")
    ran = banrye("shrink", *given, *flags(ADD, adding(2)))
    assert ran.status == 2
    assert "ref0.py gives '17', ref1.py gives '19'" in ran.err


def test_it_is_no_pass_if_most_inputs_are_dropped(hunt, write, flags):
    result = hunt(write("sol.py", ADD), *flags(ADD, adding("a > 0")), cases=40)
    assert result["status"] == 2
    agreed = 40 - skipped(result, "the references disagree")
    assert agreed > 0
    assert has_note(result, f"this is no pass: the references agree on {agreed} of 40")


def test_references_agree_by_the_problem_s_comparison(hunt, write, flags):
    result = hunt(write("sol.py", ADD), *flags(ADD, adding(1e-9)), "--tolerance", 1e-6, cases=20)
    assert result["status"] == 0
    assert not has_note(result, "Skipped")


def test_a_crash_of_all_is_the_problem_s_fault(banrye, write, flags):
    given = write("sol.py", ADD), write("case.in", "8 9\n")
    ran = banrye("shrink", *given, *flags("1 / 0", "[][0]"))
    assert ran.status == 2
    assert "ref0.py crashed, which is a fault of the problem" in ran.err


@pytest.mark.parametrize(
    ("second", "message"),
    [(adding(1), "the reference ref1.py fails the sample"), ("def (", "cannot be built")],
    ids=["sample", "build"],
)
def test_each_must_build_and_pass_the_samples(hunt, write, flags, second, message):
    write("test/1.in", "1 2\n")
    write("test/1.out", "3\n")
    result = hunt(write("sol.py", ADD), *flags(ADD, second))
    assert result["status"] == 2
    assert has_note(result, message)


def test_files_of_one_name_are_told_apart(banrye, write, flags):
    given = write("sol.py", ADD), write("case.in", "8 9\n"), *flags()
    one, other = write("a/main.py", ADD), write("b/main.py", adding(1))
    ran = banrye("shrink", *given, "--reference", one, "--reference", other)
    assert "a/main.py gives '17', b/main.py gives '18'" in ran.err


def test_a_draft_keeps_them_all(banrye, write, flags):
    write("samples/1.in", "1 2\n")
    write("samples/1.out", "3\n")
    assert banrye("new", "draft", "--samples", "samples", *flags(ADD, adding(1))[2:]).status == 0
    assert 'reference=["ref0.py", "ref1.py"],' in Path("draft.py").read_text()
    ran = banrye("hunt", write("sol.py", ADD), "-p", "draft.py", "--samples", "samples")
    assert "ref1.py fails the sample" in ran.err


@pytest.mark.parametrize("references", ["[]", "[max, min]"])
def test_a_list_of_references_must_name_files(banrye, write, references):
    problem = write("digits.py", PROBLEM.replace("read=read", f"read, {references}"))
    ran = banrye("hunt", write("sol.py", ADD), "-p", problem)
    assert ran.status == 2
    assert "a list of references must name files" in ran.err
