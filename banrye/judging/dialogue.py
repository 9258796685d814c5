"""Carries what a solution and an interactor say to each other, and keeps it."""

import time
from collections.abc import Iterator
from itertools import groupby

from ..problem.solver import Verdict
from ..programs.live import Live
from ..programs.process import POLL_SECONDS
from ..text import counted, excerpt

JUDGE, SOLUTION = "judge", "solution"
NEXT_PASS = "next run", b"the solution is started again"
SHOWN_LINES, SHOWN_WIDTH = 12, 200
HURRIED_SECONDS = 0.1  # Of silence. A program may only be asleep, so this needs confirming.
DID_YOU_FLUSH = "Both sides wait, and it is the solution's turn to speak: did you flush?"
BOTH_WAIT = "Both sides wait. The solution spoke last, so the judge expects more from it."
NEVER_ENDS = "The dialogue is over, but the solution does not end."


class SilenceError(Exception):
    """The solution will say no more."""


class Dialogue:
    def __init__(self, solution: Live, earlier: "Dialogue | None", *, hurried: bool) -> None:
        """`earlier` is that of the pass before, if the solution is run several times."""
        self.solution, self.notes = solution, list[str]()
        self._patience = HURRIED_SECONDS if hurried else solution.limits.seconds
        self._said: list[tuple[str, bytes]] = [*earlier._said, NEXT_PASS] if earlier else []
        self._unheard = bytearray()
        self._looked, self._idle = time.monotonic(), 0.0
        self._is_judged = False

    def say(self, data: bytes) -> None:
        self._said.append((JUDGE, data))
        self.solution.send(data)

    def hear(self) -> bytes:
        """The solution's next line. Raises SilenceError."""
        while b"\n" not in self._unheard and not self.solution.is_over:
            self._unheard += self._listen()
        if not self._unheard or self.solution.broke:
            raise SilenceError
        end = self._unheard.find(b"\n") + 1 or len(self._unheard)
        line = bytes(self._unheard[:end])
        del self._unheard[:end]
        return line

    def ask(self, data: bytes) -> str:
        """Give the solution all its input, as an ordinary judge does, and return all it prints."""
        self.say(data)
        start = len(self._said)
        self.finish()
        return b"".join(said for _, said in self._said[start:]).decode(errors="surrogateescape")

    def relay(self, judge: Live) -> None:
        """Until the judge is over, or the solution has failed.

        A solution's crash is kept from the judge, which would take it for an early end. The judge
        may still refuse what was said before it.
        """
        solution = self.solution
        while not (judge.is_over or solution.broke):
            if solution.has_failed:
                Live.wait([judge], POLL_SECONDS)
                if not (judge.exchange() or judge.is_over or judge.is_busy()):
                    return
                continue
            judge.send(self._listen(judge))
            if solution.is_over and not solution.has_failed:
                judge.end_input()
            if data := judge.exchange():
                self.say(data)
            if judge.has_said_all:
                solution.end_input()

    def finish(self) -> None:
        """The judge is content, and the solution must still end well."""
        self._is_judged = True
        self.solution.end_input()
        while not self.solution.is_over:
            self._listen()

    def transcript(self) -> str:
        """Its end, with who said each line."""
        lines = list(self._lines())
        cut = len(lines) - SHOWN_LINES
        head = [f"... ({counted(cut, 'earlier line')})\n"] if cut > 0 else []
        return "".join([*head, *lines[-SHOWN_LINES:]])

    def _lines(self) -> Iterator[str]:
        for speaker, parts in groupby(self._said, key=lambda part: part[0]):
            text = b"".join(data for _, data in parts).decode(errors="backslashreplace")
            for line in text.removesuffix("\n").split("\n"):
                yield f"{speaker:>{len(SOLUTION)}}: {excerpt(line, SHOWN_WIDTH)}\n"

    def _listen(self, *others: Live) -> bytes:
        Live.wait([self.solution, *others], POLL_SECONDS)
        if data := self.solution.exchange():
            self._said.append((SOLUTION, data))
        if time.monotonic() - self._looked >= POLL_SECONDS:
            self._look(*others)
        return data

    def _look(self, *others: Live) -> None:
        """The solution is charged its own work, and the time in which nobody works."""
        busy = [one.is_busy() for one in (self.solution, *others)]
        self._idle += 0 if any(busy) else POLL_SECONDS
        self._looked = time.monotonic()
        if self._idle <= self._patience:
            return
        if self.solution.is_over:
            for judge in others:
                judge.stop_at(Verdict.TIME_LIMIT)
            return
        self.solution.stop_at(Verdict.TIME_LIMIT)
        spoke_last = self._said and self._said[-1][0] == SOLUTION
        waiting = BOTH_WAIT if spoke_last else DID_YOU_FLUSH
        self.notes.append(NEVER_ENDS if self._is_judged else waiting)
