"""Counts what a search has tried, and collects what there is to say about it."""

from collections import Counter

from ..problem.oracle import Failure, Pass
from ..problem.skip import Skip
from ..text import counted, excerpt
from .seen import Seen

NO_REFERENCE = "there is no reference; give one with --reference"


class Tally:
    def __init__(self) -> None:
        self.seen = Seen()  # Those that were answered or disputed. Others are worth a second try.
        self._ran = Seen()
        self.cases = self.stored = self.answered = self.largest = 0
        self.checked = 0  # New inputs that were answered.
        self.disputed = 0  # Inputs that were dropped, as the references do not all agree.
        self.blanks = 0  # Cases to which the reference gave an empty answer.
        self.slowest = 0.0  # Seconds, of the runs that passed.
        self._notes: dict[str, None] = {}
        self.uncounted: set[Skip] = set()
        self._skips: dict[str, Skip] = {}  # For each reason, the one that is shortest to tell.
        self._skipped = Counter[str]()

    def count(self, key: int, size: int, judgement: Pass | Failure, *, stored: bool) -> None:
        if self._ran.add(key):
            self.cases += 1
            if stored:
                self.stored += 1
        if (isinstance(judgement, Failure) or judgement.answered) and self.seen.add(key):
            self.answered += 1
            self.checked += not stored
            if isinstance(judgement, Pass) and judgement.blank:
                self.blanks += 1
        self.largest = max(self.largest, size)
        if isinstance(judgement, Pass):
            self.slowest = max(self.slowest, judgement.seconds if judgement.is_typical else 0)
            self.note(*judgement.notes)

    def note(self, *sentences: str) -> None:
        self._notes.update(dict.fromkeys(sentences))

    def note_unanswered(self, *, has_reference: bool) -> None:
        if (count := self.cases - self.answered) > 0:
            why = "the reference gave no answer in time" if has_reference else NO_REFERENCE
            self.note(f"On {counted(count, 'input')}, only crashes and limits were checked: {why}.")

    def skip(self, skip: Skip) -> None:
        if not skip.counted:
            self.uncounted.add(skip)
            self.note(str(skip))
            return
        self._skipped[skip.reason] += 1
        known = self._skips.get(skip.reason, skip)
        self._skips[skip.reason] = min(known, skip, key=lambda one: len(one.detail))

    def drop(self, key: int, skip: Skip) -> None:
        """A disputed input counts once, and is not tried again."""
        if self.seen.add(key):
            self.disputed += 1
            self.skip(skip)

    def obstacle(self) -> Skip | None:
        """A skip that keeps the solution from passing."""
        return next((skip for skip in self._skips.values() if skip.blocks_pass), None)

    def commonest_skip(self) -> Skip | None:
        return next((self._skips[reason] for reason, _ in self._skipped.most_common(1)), None)

    def notes(self, error: str = "") -> tuple[str, ...]:
        """Each cause is told once: by the error, or else by the first note that has it."""
        notes, told, skips = [], {reason for reason in self._skips if reason in error}, []
        for note in self._notes:
            causes = {reason for reason in self._skips if reason in note}
            notes += [] if causes & told else [note]
            told |= causes
        for reason, skip in self._skips.items():
            if reason in told and not skip.blocks_pass:
                continue
            example = (
                f" ({excerpt(skip.detail, 300)})" if skip.detail and not skip.blocks_pass else ""
            )
            skips.append(f"Skipped {counted(self._skipped[reason], 'input')}: {reason}{example}.")
        return (*notes, *skips)
