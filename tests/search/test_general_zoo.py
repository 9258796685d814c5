"""On problems that it knows nothing about, a hunt finds what is pinned and accuses nobody."""

from random import Random

import pytest

from tests.support import needs
from tests.zoo.general import PROBLEMS, pins
from tests.zoo.general.hunting import (
    CASES,
    NO_CLOCK,
    RIGHT_HUNTS,
    WRONG_HUNTS,
    Hunt,
    answer,
    hunted,
    tidied,
)

PINS = pins.load()
# A pin was found within CASES on three seeds, so with twice as many, other luck should not lose it.
WRONG_CASES = 2 * CASES
RIGHT_CASES = 50  # Enough to try both small and large inputs.
# These take too long to shrink for a test, so only their finds are checked.
SLOW_TO_SHRINK = {"has_room_for_500_cables", "reads_a_double", "recurses_down_a_path"}
QUICK = {
    Hunt("ledger", "leaves_block_sums_stale", "read"),
    Hunt("meetings", "starts_from_a_billion", "validator"),
    Hunt("pairs", "looks_up_the_first_equal_post", "generator"),
    Hunt("cycles", "multiplies_distinct_lengths", "samples"),
    Hunt("pile", "alternative", "samples"),
}


def each(hunts):
    def marks(hunt):
        if hunt not in QUICK:
            yield pytest.mark.slow
        if hunt.route in ("validator", "both"):
            yield needs("g++")

    cases = [pytest.param(hunt, id="-".join(hunt), marks=list(marks(hunt))) for hunt in hunts]
    return pytest.mark.parametrize("zoo_hunt", cases)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=list(PROBLEMS))
def test_wrong_programs_pass_the_samples_and_fail_where_the_right_ones_agree(problem):
    for text, expected in problem.SAMPLES.items():
        assert tidied(problem, text) == text
        for program in problem.reference, problem.alternative, *problem.WRONG:
            assert answer(program, text) == expected.split(), program.__name__
    for program, witness in problem.WRONG.items():
        assert tidied(problem, witness) == witness
        expected = answer(problem.reference, witness)
        assert expected
        assert answer(problem.alternative, witness) == expected
        assert answer(program, witness) != expected, program.__name__


@pytest.mark.parametrize("name", [name for name in PROBLEMS if hasattr(PROBLEMS[name], "generate")])
def test_a_generator_keeps_every_rule(name, capsys):
    for seed in range(20):
        PROBLEMS[name].generate(Random(seed))
        text = capsys.readouterr().out
        assert tidied(PROBLEMS[name], text) == text


def test_every_hunt_is_pinned_or_listed_as_a_miss():
    assert sorted(PINS) == sorted(WRONG_HUNTS)


@each(hunt for hunt, cells in PINS.items() if cells)
def test_a_pinned_bug_is_found_and_ends_as_small(zoo_hunt):
    shrinks = zoo_hunt.program not in SLOW_TO_SHRINK
    seconds = NO_CLOCK if shrinks else 0.001
    outcome = hunted(zoo_hunt, seed=1, cases=WRONG_CASES, shrink_budget=seconds)
    assert outcome.is_valid, outcome
    if shrinks:
        assert outcome.cells <= 1.25 * PINS[zoo_hunt] + 1, outcome


@each(RIGHT_HUNTS)
def test_a_right_program_is_not_accused_without_doubt(zoo_hunt):
    outcome = hunted(zoo_hunt, seed=1, cases=RIGHT_CASES, shrink_budget=1)  # Any size will do.
    has_given_up = not outcome.verdict and "the guess has missed a rule" in outcome.notes[-1]
    assert outcome.verdict == "pass" or outcome.doubt or has_given_up, outcome
    assert not outcome.is_valid, "the zoo's right programs disagree"
