"""Whether a function's result is right. Both results are JSON."""

import json
import math
from typing import Any

from attrs import frozen

from .case import Case
from .compare import Mismatch

TOLERANCE = 1e-5  # What LeetCode allows.
WORD = 2**32
ONLY_THE_ORDER = (
    "The results differ only in their order. If the statement allows any, add --compare any-order."
)


@frozen
class Values:
    tolerance: float = TOLERANCE  # For real numbers. Two integers must be equal.
    any_order: bool | None = None  # At every depth. None where nothing tells.
    is_in_turn: bool = (
        False  # It lists the results of a class's operations, which keep their order.
    )
    fits_32_bits: bool = False  # The statement rules out every input with a larger answer.
    is_checker = False

    def prepare(self) -> None:
        """There is nothing to build."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        if expected == actual:
            return None
        try:
            right, given = json.loads(expected), json.loads(actual)
        except (ValueError, RecursionError):
            return None if expected.split() == actual.split() else Mismatch()
        if self._same(right, given):
            return None
        if self.any_order is False or not self._same(self._sorted(right), self._sorted(given)):
            return Mismatch()
        return None if self.any_order else Mismatch(doubt=ONLY_THE_ORDER)

    def _sorted(self, value: Any) -> Any:
        is_in_turn = self.is_in_turn and isinstance(value, list)
        return list(map(_sorted, value)) if is_in_turn else _sorted(value)

    def _same(self, right: Any, given: Any) -> bool:
        if right == given:
            return True
        if isinstance(right, list) and isinstance(given, list):
            return len(right) == len(given) and all(map(self._same, right, given))
        kinds = {type(right), type(given)}
        if kinds == {int} and self.fits_32_bits:  # The reference may have wrapped round itself.
            is_wrapped = abs(given) > WORD // 2 and (right - given) % WORD == 0
            return bool(is_wrapped or abs(right) > WORD // 2)
        if float not in kinds or not kinds <= {int, float}:
            return False
        try:
            return math.isclose(right, given, rel_tol=self.tolerance, abs_tol=self.tolerance)
        except OverflowError:
            return False


def _sorted(value: Any) -> Any:
    return sorted(map(_sorted, value), key=_rank) if isinstance(value, list) else value


def _rank(value: Any) -> tuple[int, Any]:
    if isinstance(value, list):
        return 0, list(map(_rank, value))
    return (1, value) if isinstance(value, int | float) else (2, str(value))
