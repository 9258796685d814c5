"""The optimized solvers past the judges' limits: other parameters, types and sizes."""

import os
import re
import secrets

import numpy as np
import pytest

from banrye import reference
from banrye.optimized import _bits, _blocks, chessboard, paper, ramps, words
from tests.support import HUNTING

DTYPES = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
FAR = paper.MAX_COORDINATE


def remembered(oracle):
    """The oracles are the slow part, and each block size and each mutant asks them the same."""
    answers = {}

    def ask(array, parameter):
        key = array.shape, array.dtype, array.tobytes(), parameter
        if key not in answers:
            answers[key] = oracle(array, parameter)
        return answers[key]

    return ask


@remembered
def naive_chessboard(black, window):
    rows = ["".join("WB"[cell] for cell in row) for row in black.tolist()]
    return reference.chessboard.solve(reference.chessboard.Board(rows), window)


@remembered
def naive_paper(corners, side):
    return reference.paper.solve(reference.paper.Placement(corners.tolist()), side)


def lines(grid):
    return grid.tolist() + grid.T.tolist()


@remembered
def naive_ramps(heights, length):
    return sum(reference.ramps.obstacle(road, length) is None for road in lines(heights))


@remembered
def naive_words(white, length):
    return sum(len(reference.words.slots(line, length)) for line in lines(white))


@remembered
def cheapest_by_table(black, window):
    """A summed-area table, for windows that take the reference too long."""
    table = np.pad((black ^ chequered(*black.shape)).cumsum(0).cumsum(1), (1, 0))
    strips = table[window:] - table[:-window]
    sums = strips[:, window:] - strips[:, :-window]
    return np.minimum(sums, window * window - sums).min()


@remembered
def perimeter_by_compression(corners, side):
    """A cell for each gap between edges, for sides that take the reference too long."""
    xs, ys = (np.unique([axis, axis + side]) for axis in corners.T)
    canvas = np.zeros((len(xs) - 1, len(ys) - 1), bool)
    for x, y in corners:
        canvas[slice(*xs.searchsorted([x, x + side])), slice(*ys.searchsorted([y, y + side]))] = 1
    upright = np.diff(canvas, axis=0, prepend=False, append=False).sum(0) @ np.diff(ys)
    level = np.diff(canvas, axis=1, prepend=False, append=False).sum(1) @ np.diff(xs)
    return upright + level


def chequered(rows, columns):
    return np.indices((rows, columns)).sum(0) % 2 == 1


def terrain(rng, rows, columns, length):
    """Stretches near the lengths that ramps need, with a few stray cells."""

    def road(size):
        stretches = rng.choice([length - 1, length, 2 * length - 1, 2 * length, 3 * length], size)
        return np.repeat(rng.choice([-1, 1], size).cumsum(), np.maximum(stretches, 1))[:size]

    def passable(size):
        return np.minimum(np.arange(size) // (2 * length), max(size // (2 * length) - 1, 0)) % 2

    down, across = (road(n) if rng.random() < 0.3 else passable(n) for n in (rows, columns))
    heights = down[:, None] + across
    for _ in range(rng.integers(2 + (rows + columns) // 8)):
        top, left = rng.integers((rows, columns))
        high, wide = rng.permutation([1, rng.integers(1, 2 * length + 2)])
        heights[top : top + high, left : left + wide] += rng.choice([-2, -1, -1, 1, 1])
    return heights


@pytest.fixture(params=range(20 if HUNTING else 1))
def rng(request):
    """Seeded, or in the long profile random. A failure's log has the seed for BANRYE_SEED."""
    seed = int(os.environ.get("BANRYE_SEED") or (secrets.randbits(32) if HUNTING else 0))
    print(f"BANRYE_SEED={seed}")
    return np.random.default_rng([seed, request.param] if request.param else seed)


@pytest.fixture(params=["whole", "in blocks"])
def _block_sizes(request, monkeypatch):
    """Also run with tiny blocks, whose seams fall everywhere, and the packing for large grids."""
    if request.param == "in blocks":
        monkeypatch.setattr(_blocks, "BLOCK_BYTES", 8)
        monkeypatch.setattr(_bits, "SMALL", 0)
        monkeypatch.setattr(chessboard, "CACHE_LINE", 3)
        monkeypatch.setattr(paper, "BLOCK_SHEETS", 3)


@pytest.mark.usefixtures("_block_sizes")
class TestSmallInputs:
    def test_chessboard(self, rng):
        for _ in range(150):
            shape = rng.integers(1, 22, 2)
            black = chequered(*shape) ^ (rng.random(shape) < rng.random())
            window = rng.integers(1, min(*shape, 7), endpoint=True)
            assert chessboard.solve(black, window) == naive_chessboard(black, window)

    def test_chessboard_sees_every_window(self):
        for top, left in np.ndindex(15, 6):
            black = np.zeros((17, 8), bool)
            black[top : top + 3, left : left + 3] = chequered(3, 3)
            assert chessboard.solve(black, 3) == 0

    def test_paper(self, rng):
        for _ in range(150):
            corners = rng.integers(0, rng.integers(1, 30, 2), (rng.integers(1, 25), 2))
            corners += rng.choice([-FAR, -15, FAR - 30], rng.choice([1, len(corners)]))[:, None]
            side = int(rng.integers(1, 10))
            assert paper.solve(corners, side) == naive_paper(corners, side)

    def test_ramps(self, rng):
        for _ in range(200):
            length = int(rng.integers(1, 7))
            heights = terrain(rng, *rng.integers(1, 26, 2), length)
            assert ramps.solve(heights, length) == naive_ramps(heights, length)

    def test_words(self, rng):
        for _ in range(200):
            length = int(rng.integers(1, 12))
            white = rng.random(rng.integers(1, 26, 2)) < length / (length + 1)
            assert words.solve(white, length) == naive_words(white, length)


class TestLargeInputs:
    def test_chessboard(self, rng):
        black = rng.random((70, 90)) < 0.5
        assert chessboard.solve(black) == naive_chessboard(black, 8)

    @pytest.mark.parametrize("window", [8, 31, 300])
    def test_chessboard_of_several_blocks(self, rng, window):
        black = rng.random((1500, 1000)) < 0.5
        assert chessboard.solve(black, window) == cheapest_by_table(black, window)

    @pytest.mark.parametrize("extent", [(300, 300), (40_000, 2), (9, 9), (FAR, FAR)])
    def test_paper(self, rng, extent):
        corners = rng.integers(0, extent, (paper.BLOCK_SHEETS + 500, 2))
        assert paper.solve(corners, 2) == naive_paper(corners, 2)

    @pytest.mark.parametrize("length", [2, 64])
    def test_ramps(self, rng, length):
        heights = terrain(rng, 370, 390, length)
        assert ramps.solve(heights, length) == naive_ramps(heights, length)

    def test_words(self, rng):
        tile = rng.random((101, 103)) < 0.8
        tile[0] = tile[:, 0] = False
        assert words.solve(np.tile(tile, (20, 15)), 4) == 300 * naive_words(tile, 4)


class TestIntegerWidths:
    @pytest.mark.parametrize("window", [15, 16, 17, 255, 256, 257])
    @pytest.mark.parametrize("flip", [False, True])
    def test_chessboard_sums_at_their_greatest(self, window, flip):
        black = chequered(window, window) ^ flip
        assert chessboard.solve(black, window) == 0
        black[-1, :3] ^= True
        assert chessboard.solve(black, window) == 3
        assert chessboard.solve(np.full_like(black, flip), window) == window**2 // 2

    @pytest.mark.parametrize("side", [1, 3, 2**16, FAR, 2 * FAR - 1, 2 * FAR, 2 * FAR + 1, 2**40])
    @pytest.mark.usefixtures("_block_sizes")
    def test_paper_across_the_whole_plane(self, rng, side):
        for _ in range(15):
            anchors = [-FAR, FAR, 0, FAR - side, side - FAR, *rng.integers(-FAR, FAR, 2)]
            corners = (rng.choice(anchors, (12, 2)) + rng.integers(-1, 2, (12, 2))).clip(-FAR, FAR)
            assert paper.solve(corners, side) == perimeter_by_compression(corners, side)

    @pytest.mark.parametrize("dtype", DTYPES)
    def test_paper_at_the_ends_of_a_type(self, dtype):
        low, high = max(np.iinfo(dtype).min, -FAR), min(np.iinfo(dtype).max, FAR)
        corners = np.array([[low, low], [high, high], [high - 1, high], [low, high]], dtype)
        assert paper.solve(corners) == naive_paper(corners, 10)

    @pytest.mark.parametrize("dtype", [*DTYPES, ">i4", ">u8"])
    def test_ramps_between_any_two_extreme_heights(self, dtype):
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        middle = (low + high) // 2
        values = [low, low + 1, low + 2, middle, middle + 1, high - 2, high - 1, high]
        for pair in np.array(values, dtype)[list(np.ndindex(8, 8)),].astype(dtype):
            assert ramps.solve(pair[None], 1) == naive_ramps(pair[None], 1)

    @pytest.mark.parametrize("size", [7, 8, 9, 63, 64, 65, 255, 256, 257])
    def test_words_and_ramps_at_lengths_near_powers_of_two(self, size):
        white = np.ones((3, size), bool)
        for grid in (white, white.T.copy()):
            assert [words.solve(grid, size + extra) for extra in (-1, 0, 1)] == [0, 3, 0]
        for road in ([0] * (size - 1) + [1], [1] + [0] * (size - 2) + [1], [1] + [0] * (size - 1)):
            for grid in (np.array([road] * 2), np.array([road] * 2).T.copy()):
                for length in (size // 2 - 1, size // 2, size - 1, size, size + 1):
                    assert ramps.solve(grid, length) == naive_ramps(grid, length)

    def test_parameters_past_64_bits(self):
        assert paper.solve([[0, 0], [1, 2]], 10**30) == 4 * 10**30 + 6
        assert ramps.solve([[1, 1], [1, 2]], 10**30) == 2
        assert words.solve([[1, 1], [1, 1]], 10**30) == 0


@pytest.mark.parametrize("solver", [chessboard, paper, ramps, words])
@pytest.mark.parametrize("dtype", ["bool", *DTYPES, ">i2"])
def test_any_type_and_layout_gives_the_same_int_and_is_only_read(rng, solver, dtype):
    array = rng.integers(0, 2, (19, 2 if solver is paper else 11)).astype(dtype)
    expected = solver.solve(array.astype(int).tolist(), 2)
    for view in (array, np.asfortranarray(array), array.repeat(2, 1)[:, ::2], array[::-1]):
        view.flags.writeable = False
        answer = solver.solve(view, np.uint8(2))
        assert type(answer) is int
        assert answer == expected


@pytest.mark.parametrize("rows", [1, 7, 8, 9, 31, 32, 33])
@pytest.mark.parametrize("columns", [63, 64, 65, _bits.SMALL])
def test_packing_a_transposed_grid(rng, rows, columns):
    grid = rng.random((rows, columns)) < 0.5
    np.testing.assert_array_equal(_bits.pack(grid.T), np.packbits(grid.T, axis=1), strict=True)


def test_empty_inputs():
    assert paper.solve([]) == paper.solve(np.empty((0, 2))) == 0
    assert words.solve([], 1) == words.solve(np.empty((0, 3)), 1) == words.solve([[]], 1) == 0
    assert ramps.solve([], 1) == 0


@pytest.mark.parametrize(
    ("solver", "array", "parameter", "message"),
    [
        (chessboard, [0, 1], 1, "black must be 2-D, got shape (2,)"),
        (chessboard, np.ones((1, 1, 1), bool), 1, "black must be 2-D, got shape (1, 1, 1)"),
        (chessboard, [[0, 1], [0]], 1, "black must be 2-D, got rows of unequal shapes"),
        (chessboard, [["B"]], 1, "black must hold integers of at most 64 bits, got dtype <U1"),
        (chessboard, [[0, 2]], 1, "black must hold only 0 and 1, got 2"),
        (chessboard, [[0, 1]], 2, "window must fit in a board of shape (1, 2), got 2"),
        (chessboard, [[0]], 0, "window must be an integer of at least 1, got 0"),
        (paper, [1, 2], 1, "corners must be 2-D, got shape (2,)"),
        (paper, [[1, 2, 3]], 1, "corners must have shape (n, 2), got shape (1, 3)"),
        (paper, [[0.5, 1]], 1, "corners must hold integers of at most 64 bits, got dtype float64"),
        (paper, [[0, FAR + 1]], 1, "corners must lie within ±1000000000, got 1000000001"),
        (paper, [[-FAR - 1, 5]], 1, "corners must lie within ±1000000000, got -1000000001"),
        (paper, [[0, 0]], 2.0, "side must be an integer of at least 1, got 2.0"),
        (ramps, [[[1]]], 1, "heights must be 2-D, got shape (1, 1, 1)"),
        (ramps, [[2**64]], 1, "heights must hold integers of at most 64 bits, got dtype object"),
        (ramps, [[1]], -1, "length must be an integer of at least 1, got -1"),
        (words, [[1, -1]], 1, "white must hold only 0 and 1, got -1"),
        (words, [[256]], 1, "white must hold only 0 and 1, got 256"),
        (words, [[1]], True, "length must be an integer of at least 1, got True"),
    ],
)
def test_a_bad_argument_is_named_with_its_rule_and_value(solver, array, parameter, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}$"):
        solver.solve(array, parameter)
