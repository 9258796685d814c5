"""The inputs that people write without banrye: uniform noise, and a plain Hypothesis strategy."""

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from banrye.reference import chessboard, paper, ramps, words


def instance(problem, integer):
    """Draw the sizes, and then every cell, each uniformly within the judge's limits."""

    def grid(rows, columns, low, high):
        return [[integer(low, high) for _ in range(columns)] for _ in range(rows)]

    def puzzle():
        side = integer(5, 15)
        return words.Puzzle(grid(side, side, 0, 1), integer(2, side))

    if problem == "chessboard":
        rows = grid(integer(8, 50), integer(8, 50), 0, 1)
        return chessboard.Board("".join("BW"[cell] for cell in row) for row in rows)
    if problem == "paper":
        return paper.Placement(grid(integer(1, 100), 2, 1, 90))
    if problem == "ramps":
        side = integer(2, 100)
        return ramps.HeightMap(grid(side, side, 1, 10), integer(1, side))
    return words.Puzzles(puzzle() for _ in range(integer(1, 10)))


def uniform(problem, rng, count):
    def integer(low, high):
        return low + int(rng.random() * (high - low + 1))

    return [str(instance(problem, integer)) for _ in range(count)]


def cell_by_cell(problem, rng, count):
    texts = []

    @st.composite
    def instances(draw):
        return instance(problem, lambda low, high: draw(st.integers(low, high)))

    @seed(rng.getrandbits(32))
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(instances())
    def collect(value):
        texts.append(str(value))

    collect()
    return texts
