"""The inputs of a problem that has only a `read` function."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any

from banrye.strategies import dice as rolls

from ...errors import InputError, ProblemError
from ..planning.outline import Outline
from .format import Declared
from .maker import Maker
from .reader import Reader, run_read
from .rolled import Rolled
from .supply import Dice

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

MAX_DROPS = 5_000  # In a row, before the declaration is called impossible.


class Derived:
    """The default inputs of a problem."""

    def __init__(
        self,
        read: Callable[[Reader], Any],
        outline: Outline | None = None,
        volume: int | None = None,
    ) -> None:
        """`outline` is that of `Declared(read)`, if it is at hand. `volume` is as for `Rolled`."""
        self._read, self._volume = read, volume
        # An outline goes on learning, while one seed must always give one input.
        self._free = frozenset((outline or Outline(Declared(read))).values())

    def strategy(self) -> "SearchStrategy[str]":
        from hypothesis import reject

        def recipe(dice: Dice) -> str:
            try:
                return self._rolled(dice)
            except InputError:
                reject()

        return rolls.strategy(recipe)

    def generate(self, rng: Random) -> str:
        dice = Dice.seeded(rng)
        for _ in range(MAX_DROPS):
            try:
                return self._rolled(dice)
            except InputError as error:
                reason = error
        raise ProblemError(
            f"no valid input came of {MAX_DROPS:,} tries ({reason}). "
            "State the rule with bounds, or give the problem a strategy."
        )

    def _rolled(self, dice: Dice) -> str:
        return run_read(self._read, Reader(Maker(Rolled(dice, self._free, self._volume))))[1]
