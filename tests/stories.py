"""What the four stories share."""

import pytest

from banrye.catalog import lookup
from banrye.regressions.corpus import Corpus
from tests.support import CORPUS

SHARDS = range(2)
HUNTED_CASES = 150  # For each shard, so that the quick profile takes seconds.


def stored(*problems):
    """Each case of the corpus as an instance, and the text of its answer."""
    return [
        pytest.param(lookup.find(name).rules.parse(entry.input), entry.answer, id=entry.name)
        for name in problems
        for entry in Corpus(CORPUS).read(name)
    ]


def reflections(grid):
    """The grid transposed, upside down, and from right to left."""
    return [list(zip(*grid, strict=True)), grid[::-1], [row[::-1] for row in grid]]
