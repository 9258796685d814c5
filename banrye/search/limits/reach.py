"""How far a search got with each of the problem's sizes."""

from contextlib import suppress

from ...errors import BanryeError
from ...inputs.planning.outline import Outline
from ...inputs.plans import Key, Sizes, Uses, Whole
from ...problem.case import Case
from ..events import Size

# Measuring costs about as much as judging. So only the longest inputs so far are measured, and
# a few short ones that come near them, since a digit more or less hides a size.
NEAR, NEAR_ONES, SHORT = 0.7, 40, 10_000


def sizes_in(uses: Uses) -> Sizes:
    return {key: use.largest for key, use in uses.items()}


class Gauge:
    def __init__(self, format: Whole | None) -> None:
        self._format, self._near_ones = format, NEAR_ONES
        self._longest = {True: -1, False: -1}  # With and without an answer.

    def sizes(self, case: Case, *, answered: bool) -> Sizes:
        """Nothing, if this input is unlikely to go further than the earlier ones."""
        uses = case.draft.uses if case.draft else {}
        if self._format and not uses and self._is_due(len(case.text), answered=answered):
            with suppress(BanryeError):
                uses = self._format.measure(case.text)
        return sizes_in(uses)

    def _is_due(self, length: int, *, answered: bool) -> bool:
        if length > self._longest[answered]:
            self._longest[answered] = length
            return True
        if NEAR * self._longest[answered] <= length <= SHORT and self._near_ones:
            self._near_ones -= 1
            return True
        return False


class Reach:
    def __init__(self) -> None:
        self._ran: dict[Key, int] = {}
        self._answered: dict[Key, int] = {}

    def add(self, sizes: Sizes, *, answered: bool) -> None:
        for largest in (self._ran, self._answered) if answered else (self._ran,):
            largest.update({key: max(size, largest.get(key, size)) for key, size in sizes.items()})

    def sizes(self, outline: Outline) -> tuple[Size, ...]:
        return tuple(
            Size(
                name=outline.name(key),
                label=outline.label(key),
                limit=max(outline.uses[key].high, self._ran.get(key, 0)),
                ran=self._ran.get(key, 0),
                answered=self._answered.get(key, 0),
            )
            for key in outline.measures
        )
