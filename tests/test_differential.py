"""Every right solver against the reference, through the API that users have."""

import pytest

from banrye.catalog import lookup
from banrye.testing import check
from tests.support import PROBLEMS, ROOT, SHARED

RIGHT = [(name, solver.name) for name in PROBLEMS for solver in lookup.find(name).right]


@pytest.mark.parametrize("shard", range(2))
@pytest.mark.parametrize(("problem", "solver"), RIGHT)
def test_agrees_with_the_reference(problem, solver, shard):
    """A find lands in corpus/, ready to commit."""
    check(solver, problem, cases=60, shard=shard, corpus=ROOT / "corpus")


@pytest.mark.skipif(not SHARED.is_dir(), reason="the judges' samples are not here")
@pytest.mark.parametrize("name", PROBLEMS)
def test_samples(name):
    problem = lookup.find(name)
    samples = sorted((SHARED / "samples" / name.removesuffix("-edge")).glob("*.in"))
    assert samples
    for sample in samples:
        expected = sample.with_suffix(".ans").read_text().split()
        for solver in (*problem.references, *problem.right):
            assert solver.run(sample.read_text()).output.split() == expected, (sample, solver.name)
