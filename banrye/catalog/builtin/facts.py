"""What the judges say of the built-in problems."""

from typing import NamedTuple

SWEA = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId="


class Facts(NamedTuple):
    name: str
    id: str | None
    summary: str
    title: str | None  # The judge's own, by which people name their files.
    url: str | None
    seconds: float
    megabytes: int
    limits_assumed: bool = False


FACTS = {
    facts.name: facts
    for facts in (
        Facts(
            "chessboard",
            "boj-1018",
            "fewest repaints that make an 8x8 chessboard",
            "체스판 다시 칠하기",
            "https://www.acmicpc.net/problem/1018",
            2,
            128,
        ),
        Facts(
            "paper",
            "boj-2567",
            "perimeter of a union of 10x10 sheets",
            "색종이 - 2",
            "https://www.acmicpc.net/problem/2567",
            1,
            128,
        ),
        Facts("paper-edge", None, "paper, with coordinate 0 allowed", None, None, 1, 128),
        Facts(
            "ramps",
            "boj-14890",
            "roads that ramps of length L make passable",
            "경사로",
            "https://www.acmicpc.net/problem/14890",
            2,
            512,
        ),
        Facts(
            "words",
            "swea-1979",
            "crossword slots of exactly K cells",
            "어디에 단어가 들어갈 수 있을까",
            SWEA + "AV5PuPq6AaQDFAUq",
            2,
            256,
            limits_assumed=True,
        ),
    )
}
