"""The words post: pad the grid with black, then try a window of K cells at every start."""

from ..words import Puzzle, Puzzles

__all__ = ["original", "solve", "two_sided"]


def solve(puzzles: Puzzles) -> list[int]:
    return [_count(puzzle, top=1, bottom=1, left=1, right=1) for puzzle in puzzles.cases]


original = solve  # The post's algorithm was right from the start.


def two_sided(puzzles: Puzzles) -> list[int]:
    """The post's closing claim. Wrong: a window that ends on the last row reads past the grid."""
    return [_count(puzzle, top=1, bottom=0, left=0, right=1) for puzzle in puzzles.cases]


def _count(puzzle: Puzzle, *, top: int, bottom: int, left: int, right: int) -> int:
    n, k = len(puzzle.cells), puzzle.length
    rows = [[0] * left + list(row) + [0] * right for row in puzzle.cells]
    black = [0] * len(rows[0])
    grid = [black] * top + rows + [black] * bottom
    count = 0
    for line in range(n):
        for start in range(n - k + 1):
            r, c = top + line, left + start
            if grid[r][c - 1] == 0 and grid[r][c + k] == 0:
                count += sum(grid[r][c + i] for i in range(k)) == k
            r, c = top + start, left + line
            if grid[r - 1][c] == 0 and grid[r + k][c] == 0:
                count += sum(grid[r + i][c] for i in range(k)) == k
    return count
