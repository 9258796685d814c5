"""The policy that leaves every value to dice, whether Hypothesis or a plain seed rolls them."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from banrye.strategies import generic, records

from ...errors import InputError
from ..fields import Site
from ..numbers import divided_up
from ..plans import Key, Role
from .maker import Allowance
from .sites import site_of
from .supply import Dice, Letters, Numbers, Record, nearest

MAX_VALUES = 2_100_000  # Room for two million values; a larger draw is dropped.
MANY_VALUES = 5_000  # From here on, a size that is read again and again stays tiny.
EASY_SIZE = 100  # Sizes above this are rare, since one such case costs as much as hundreds.
# Within a volume, a size may go at least and at most so far above its lower bound.
LEAST_REACH, MOST_REACH = 10, 500
NEARBY = (0, 0, 0, 1, 1, -1, -1, 2, -2)
EASY_ALPHABET = 26  # Among more letters than this, chance alone seldom keeps to the same few.


class Rolled:
    def __init__(self, dice: Dice, free: Container[Key], volume: int | None = None) -> None:
        """An integer is mostly kept small, unless its key is `free`: known to be no size.

        Without a `volume` for the sizes to share, they reach their limits at times.
        """
        self._volume = volume
        self._allowance, self._free = Allowance(dice, MAX_VALUES), free
        self._drawn: dict[Site, int] = {}
        self._lists: dict[object, list[int]] = {}  # The longest so far, for each range of values.
        self._alphabets: dict[str, str] = {}
        # One scale for the whole input, so that its bounds are also reached in combination.
        self._scale = dice.weighted({"tiny": 30, "mixed": 67, "full": 3})
        self._values = dice.weighted({"low": 3, "modest": 2, "mixed": 6, "high": 1})
        # Values that are read one by one would otherwise have nothing to do with each other.
        self._kinship = dice.weighted({"none": 5, "close": 2, "apart": 1})
        self._last: int | None = None  # The number that was drawn before this one.
        self._favourites: dict[str, int | None] = {}  # Of each choice.

    def number(self, rule: Numbers) -> int:
        site = site_of(rule.name)
        first, last, offset = rule.in_steps()
        if rule.decimals:
            value = self._real(rule)
        elif (Role.NUMBER, site) in self._free:
            value = self._akin(site, rule, offset + rule.step * self._value(first, last))
        else:
            value = offset + rule.step * self._size(site, first, last)
        self._drawn[site] = self._last = value
        return value

    def choice(self, name: str, options: int) -> int:
        """In some inputs most queries are of one kind, so that its effects pile up."""
        dice = self.dice(1)
        drawn = dice.between(0, options - 1)
        if name not in self._favourites:
            self._favourites[name] = dice.between(0, options - 1) if dice.one_in(4) else None
        favourite = self._favourites[name]
        return drawn if favourite is None or favourite >= options or dice.one_in(4) else favourite

    def rounds(self, low: int, high: int) -> int:
        return self._size(site_of(""), low, high)

    def amount(self, drawn: int, low: int, high: int) -> int:
        if low == high:
            return low
        dice = self.dice(1)
        match dice.weighted({"nearest": 6, "bound": 2, "any": 2}):
            case "nearest":
                return nearest(drawn, low, high)
            case "bound":
                return dice.pick((low, high))
        return dice.number(low, high)

    def alphabet(self, letters: str) -> str:
        """All words and grids of one input keep to the same, so that they have much in common."""
        if len(letters) <= EASY_ALPHABET:
            return letters
        if letters not in self._alphabets:
            self._alphabets[letters] = generic.palette(self.dice(0), letters)
        return self._alphabets[letters]

    def letters(self, rule: Letters) -> str:
        name, low, high, _ = rule
        site, alphabet = site_of(name), self.alphabet(rule.alphabet)
        length = self._size(site, low, high)
        if self._scale == "mixed" and self.dice(0).one_in(2):  # Letters are cheap and need room.
            length = self.dice(0).between(low, min(high, low + 20))
        letters = self._list(length, alphabet, partial(generic.letters, alphabet=len(alphabet)))
        self._drawn[site] = length
        return "".join(alphabet[letter] for letter in letters)

    def numbers(self, name: str, count: int, low: int, high: int, *, distinct: bool) -> list[int]:
        fresh = partial(generic.numbers, low=low, high=high, distinct=distinct)
        if distinct:
            return fresh(self.dice(count), count)
        return self._list(count, (low, high), fresh)

    def records(self, count: int, columns: Sequence[Numbers]) -> list[Record]:
        bounds = [(column.low, column.high) for column in columns]
        return records.points(self.dice(count * len(bounds)), count, bounds, distinct=False)

    def grid(self, name: str, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
        return generic.grid(self.dice(rows * columns), rows, columns, low, high)

    def tree(self, name: str, vertices: int, edges: int) -> None:
        """Every shape is left to chance."""

    def dice(self, values: int) -> Dice:
        return self._allowance.spend(values)

    def require(self, condition: object, message: str) -> None:
        if not condition:
            raise InputError(message)

    def _real(self, rule: Numbers) -> int:
        """Whole numbers, halves and tenths are special cases, so some decimals are often 0."""
        unit: int = 10 ** self.dice(0).between(0, rule.decimals)
        first, last = divided_up(rule.low, unit), rule.high // unit
        if first > last:
            return self._value(rule.low, rule.high)
        return unit * self._value(first, last)

    def _list(self, count: int, kind: object, fresh: Callable[[Dice, int], list[int]]) -> list[int]:
        """Lists of one kind are often compared, which tells little unless they are alike."""
        dice, model = self.dice(count), self._lists.get(kind, [])
        related = count and model and not dice.one_in(3)
        values = generic.alike(dice, count, model) if related else fresh(dice, count)
        if count > len(model):
            self._lists[kind] = values.copy()
        return values

    def _size(self, site: Site, low: int, high: int) -> int:
        dice = self.dice(1)
        if self._scale == "tiny" or (site in self._drawn and self._allowance.spent > MANY_VALUES):
            return dice.between(low, min(high, low + 4))
        if self._scale == "full" and not dice.one_in(4):
            return self._large_size(dice, low, high)
        return dice.size(low, min(high, low + EASY_SIZE))

    def _large_size(self, dice: Dice, low: int, high: int) -> int:
        if self._volume is not None:
            high = min(high, low + nearest(self._volume, LEAST_REACH, MOST_REACH))
        size = high if dice.one_in(2) else dice.number(low, high)
        if self._volume is not None:
            self._volume //= max(1, size - low)
        return size

    def _akin(self, site: Site, rule: Numbers, drawn: int) -> int:
        """A value near the site's last one, or one that differs from its neighbour, as u != v."""
        options: Sequence[int] = ()
        if self._kinship == "apart" and drawn == self._last:
            options = drawn + rule.step, drawn - rule.step
        elif self._kinship == "close" and (dice := self.dice(0)).between(0, 7):
            model = self._drawn.get(site, dice.pick((None, self._last)))
            options = () if model is None else (model + rule.step * dice.pick(NEARBY),)
        allowed = range(rule.low, rule.high + 1, rule.step)
        return next((value for value in options if value in allowed), drawn)

    def _value(self, low: int, high: int) -> int:
        dice = self.dice(1)
        if self._values == "high" and not dice.one_in(4):
            return high
        if self._drawn and dice.one_in(6):  # Equal and nearly equal values are special cases.
            near = dice.pick(list(self._drawn.values())) + dice.pick((0, 0, 1, -1))
            if low <= near <= high:
                return near
        reach = {"low": 6, "modest": dice.pick((10, 10, 30, 100))}.get(self._values, 0)
        return generic.value(dice, low, high, within=reach)
