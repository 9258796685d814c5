"""The built-in corpus is whole, and still says what is true."""

import os
from pathlib import Path

import pytest

from banrye.catalog import lookup
from banrye.problem.case import Case
from banrye.regressions.corpus import Corpus
from banrye.search.events import Failure
from banrye.search.oracle import Mode, Oracle
from tests.support import PROBLEMS, ROOT, function
from tests.zoo import ZOO

CORPUS = Corpus(ROOT / "corpus")
CASES = sorted(path.relative_to(CORPUS.root).as_posix() for path in CORPUS.root.glob("*/*.toml"))
SAMPLES = os.environ.get("BANRYE_SAMPLES")  # They are the judges', so they are not kept here.


def test_there_is_no_orphan():
    stems = [case.removesuffix(".toml") for case in CASES]
    files = {p.relative_to(CORPUS.root).as_posix() for p in CORPUS.root.rglob("*") if p.is_file()}
    files = {file for file in files if "__" not in file} - {f"{stem}.original" for stem in stems}
    assert files == {stem + suffix for stem in stems for suffix in (".in", ".ans", ".toml")}
    assert CORPUS.problems() == PROBLEMS


@pytest.mark.parametrize("case", CASES)
def test_every_solver_does_what_the_case_says(case):
    name, stem = case.removesuffix(".toml").split("/")
    problem = lookup.find(name)
    [entry] = [entry for entry in CORPUS.read(name) if entry.name == stem]
    assert problem.rules.admit(entry.input).text == entry.input
    right = {solver.name: solver for solver in (*problem.references, *problem.right)}
    for solver in right.values():
        assert solver.run(entry.input).output == entry.answer, solver.name
    assert entry.why
    assert entry.source
    assert entry.defeats
    for defeat in entry.defeats:
        if defeat.solver not in right:  # Else the case guards a bug that has been fixed.
            solver = problem.solvers().get(defeat.solver) or function(
                problem, ZOO[name][defeat.solver.removeprefix("zoo/")].solve
            )
            failure = Oracle(problem, solver).judge(Case(entry.input), Mode.FINAL)
            assert isinstance(failure, Failure), f"{defeat.solver} is no longer defeated"
            assert (failure.verdict, failure.actual) == (defeat.verdict, defeat.output)


@pytest.mark.skipif(not SAMPLES, reason="set BANRYE_SAMPLES to test on the judges' own samples")
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_judges_samples(name):
    problem = lookup.find(name)
    samples = sorted(Path(SAMPLES, name.removesuffix("-edge")).glob("*.in"))
    assert samples
    for sample in samples:
        expected = sample.with_suffix(".ans").read_text().split()
        for solver in (*problem.references, *problem.right):
            assert solver.run(sample.read_text()).output.split() == expected, (sample, solver.name)
