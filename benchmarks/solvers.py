"""Measure the optimized solvers and print Markdown tables: `python -m benchmarks.solvers`.

Needs g++. Each time is the best of several, and each ratio compares times from the same run.
"""

import multiprocessing
import os
import platform
import subprocess
import tempfile
import timeit
import tracemalloc
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import isqrt
from pathlib import Path
from typing import Any

import numpy as np
from attrs import evolve, field, frozen
from numpy.typing import NDArray

from banrye import optimized, reference

Array = NDArray[Any]
Row = tuple[object, ...]

CELLS = 4_000 * 4_000
SHEETS = 1_000_000
CANVAS = 20_000
ROUNDS = 5
CPP_ROUNDS = 3


def scattered(cells: int, share: float) -> Array:
    """A square of booleans, true at random for about `share` of the cells."""
    side = isqrt(cells)
    return np.random.default_rng(0).random((side, side), dtype=np.float32) < share


def terraces(cells: int, length: int, dtype: str = "int8") -> Array:
    """A map whose roads are all passable, with level stretches just long enough for two ramps."""
    side = isqrt(cells)
    stretches = max(side // (2 * length), 1)
    levels = np.random.default_rng(0).integers(0, 2, stretches).astype(dtype)
    levels[:2] = (0, 1)[:stretches]
    road = levels[np.arange(side) * stretches // side]
    heights: Array = road[:, None] + road + 1
    return heights


def sheets(count: int, low: int, high: int) -> Array:
    return np.random.default_rng(0).integers(low, high, (count, 2), endpoint=True)


@frozen
class Case:
    """A solver's input at any size."""

    problem: str
    layout: str
    make: Callable[[int], Array]
    parameter: int
    size: int = field()

    @size.default
    def _full_size(self) -> int:
        return SHEETS if self.problem == "paper" else CELLS

    def prepare(self) -> tuple[Array, Callable[[], int]]:
        array = self.make(self.size)
        return array, partial(getattr(optimized, self.problem).solve, array, self.parameter)


def board(window: int) -> Case:
    return Case("chessboard", f"window {window}", partial(scattered, share=0.5), window)


def puzzle(length: int) -> Case:
    make = partial(scattered, share=length / (length + 1))
    return Case("words", f"K = {length}", make, length)


def height_map(length: int, dtype: str = "int8") -> Case:
    make = partial(terraces, length=length, dtype=dtype)
    return Case("ramps", f"L = {length}, {dtype}", make, length)


def placement(side: int, low: int, high: int) -> Case:
    layout = f"side {side:,}, corners {low:,} to {high:,}"
    return Case("paper", layout, partial(sheets, low=low, high=high), side)


COMPARED = [
    board(8),
    puzzle(3),
    puzzle(1000),
    height_map(2),
    height_map(1000),
    height_map(2, dtype="int64"),
    placement(10, 0, CANVAS - 10),
]
EXTREME_PLACEMENTS = [
    placement(1, -(10**9), 10**9),
    placement(10**6, -(10**9), 10**9),
    placement(10**9, -(10**9), 10**9),
    placement(10, 1, 90),
]
PARAMETERS = (2, 8, 100, 1000)


def seconds(*calls: Callable[[], object], number: int = 1) -> list[float]:
    """The best time of each call. They take turns, so that a busy spell slows them all."""
    rounds = [[timeit.timeit(call, number=number) for call in calls] for _ in range(ROUNDS)]
    return [min(times) / number for times in zip(*rounds, strict=True)]


def first_call(problem: str, saved: Path, parameter: int) -> float:
    solve = getattr(optimized, problem).solve
    return timeit.timeit(partial(solve, np.load(saved), parameter), number=1)


def cold_seconds(case: Case, array: Array, folder: Path) -> float:
    """The time of one call in a new process, which has yet to get its memory from the kernel."""
    saved = folder / "input.npy"
    np.save(saved, array)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(first_call, (case.problem, saved, case.parameter))


def peak_bytes(call: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def ms(time: float) -> str:
    return f"{time * 1e3:,.1f} ms"


def us(time: float) -> str:
    return f"{time * 1e6:,.0f} µs"


def times(ratio: float) -> str:
    return f"{ratio:.1f}\N{MULTIPLICATION SIGN}"


def check(problem: str, actual: object, expected: object) -> None:
    if actual != expected:
        raise SystemExit(f"{problem}: expected {expected}, but the optimized solver gave {actual}")


def against_cpp(folder: Path) -> Iterator[Row]:
    source, program = Path(__file__).with_name("plain.cpp"), folder / "plain"
    subprocess.run(["g++", "-O2", "-std=c++17", source, "-o", program], check=True)
    yield "solver", "input", "C++", "optimized", "speed-up", "a first call"
    for case in COMPARED:
        array, solve = case.prepare()
        numbers = map(str, (*array.shape, case.parameter, array.itemsize))
        command = [str(program), case.problem, *numbers]
        plain = fast = float("inf")
        for _ in range(CPP_ROUNDS):
            answer, taken = subprocess.check_output(command, input=array.tobytes()).split()
            check(case.problem, solve(), int(answer))
            plain, fast = min(plain, float(taken)), min(fast, timeit.timeit(solve, number=1))
        if case.problem == "ramps":
            check("ramps with every road passable", solve(), sum(array.shape))
        cold = cold_seconds(case, array, folder)
        yield case.problem, case.layout, ms(plain), ms(fast), times(plain / fast), ms(cold)


def growth() -> Iterator[Row]:
    yield "solver", "input", "a tenth", "full size", "growth", "peak memory / input"
    for case in COMPARED + EXTREME_PLACEMENTS:
        array, solve = case.prepare()
        # Ten small calls are timed as one, since a shorter timing escapes more interruptions.
        tenth = evolve(case, size=case.size // 10).prepare()[1]
        ten_small, large = seconds(partial(timeit.timeit, tenth, number=10), solve)
        small = ten_small / 10
        memory = times(peak_bytes(solve) / array.nbytes)
        yield case.problem, case.layout, ms(small), ms(large), times(large / small), memory


def against_parameter() -> Iterator[Row]:
    yield "solver", *PARAMETERS, "greatest peak memory / input"
    families: list[Callable[[int], Case]] = [
        board,
        puzzle,
        height_map,
        partial(placement, low=0, high=CANVAS),
    ]
    for family in families:
        prepared = [family(parameter).prepare() for parameter in PARAMETERS]
        taken = seconds(*(solve for _, solve in prepared))
        memory = max(peak_bytes(solve) / array.nbytes for array, solve in prepared)
        yield family(1).problem, *map(ms, taken), times(memory)


def naive(case: Case, rows: list[list[int]]) -> Callable[[], int]:
    """The reference's call on the same input. Building its instance is not timed."""
    if case.problem == "chessboard":
        letters: Any = ["".join("WB"[cell] for cell in row) for row in rows]
        return partial(reference.chessboard.solve, reference.chessboard.Board(letters))
    if case.problem == "paper":
        return partial(reference.paper.solve, reference.paper.Placement(rows))
    if case.problem == "ramps":
        return partial(reference.ramps.solve, reference.ramps.HeightMap(rows, case.parameter))
    cases: Any = [reference.words.Puzzle(rows, case.parameter)]
    puzzles = reference.words.Puzzles(cases)
    return lambda: reference.words.solve(puzzles)[0]


def against_reference() -> Iterator[Row]:
    yield "solver", "smallest input", "largest input", "its reference", "speed-up"
    chessboard, paper = reference.chessboard, reference.paper
    ramps, words = reference.ramps, reference.words
    for case, least, most in [
        (board(chessboard.WINDOW), chessboard.MIN_SIDE**2, chessboard.MAX_SIDE**2),
        (puzzle(3), words.MIN_SIDE**2, words.MAX_SIDE**2),
        (height_map(2), ramps.MIN_SIDE**2, ramps.MAX_SIDE**2),
        (placement(paper.SIDE, paper.MIN_CORNER, paper.MAX_CORNER), 1, paper.MAX_SHEETS),
    ]:
        solve = getattr(optimized, case.problem).solve
        small, large = (case.make(size).astype(int).tolist() for size in (least, most))
        slow = naive(case, large)
        check(case.problem, solve(large, case.parameter), slow())
        calls = partial(solve, small, case.parameter), partial(solve, large, case.parameter), slow
        tiny, fast, plain = seconds(*calls, number=10)
        yield case.problem, us(tiny), us(fast), us(plain), times(plain / fast)


def show(title: str, rows: Iterable[Row]) -> None:
    header, *body = rows
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *body):
        print("|", " | ".join(map(str, row)), "|", flush=True)


def main() -> None:
    print(
        f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()},",
        f"{os.cpu_count()} cores. Full size is {CELLS:,} cells or {SHEETS:,} sheets.",
    )
    with tempfile.TemporaryDirectory() as folder:
        show("Against the plain algorithm in C++ at -O2", against_cpp(Path(folder)))
    show("Ten times the input; memory is what the call allocates", growth())
    show("Time at full size against the window, K, L and the side", against_parameter())
    show("At the judge's sizes, given as lists", against_reference())


if __name__ == "__main__":
    main()
