"""Texts in which some letters occur a given number of times."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property

from attrs import frozen

from ..supply import Bounds, Dice, nearest

Amount = Callable[[int, int, int], int]  # As `Policy.amount`.
OTHERS = ""  # Stands for all the letters that may occur any number of times.


@frozen
class Stock:
    """The letters of which a text is made, and how often some of them occur."""

    alphabet: str
    counts: Mapping[str, Bounds]
    distinct: bool = False

    def lengths(self, shortest: int, longest: int) -> range:
        """Those that such a text can have."""
        limits = self._limits.values()
        if any(least > most for least, most in limits):
            return range(0)
        if not self._others:
            longest = min(longest, sum(most for _, most in limits))
        return range(max(shortest, sum(least for least, _ in limits)), longest + 1)

    def ground(self) -> str:
        """The letters to draw from. A mark that occurs once is better put in afterwards."""
        marks = {letter for letter, (least, most) in self.counts.items() if least == most <= 1}
        return "".join(letter for letter in self.alphabet if letter not in marks) or self.alphabet

    def recounted(self, dice: Dice, text: str, amount: Amount) -> str:
        """The text, which has one of the `lengths`, with some letters replaced."""
        tally = Counter(text)
        targets = self._targets(tally, amount)
        if all(tally[letter] == targets[letter] for letter in self._limits):
            return text
        places = defaultdict(list)
        for place, letter in enumerate(text):
            places[letter if letter in targets else OTHERS].append(place)
        rng, freed, incoming = dice.random(), list[int](), list[str]()
        for kind, target in targets.items():
            surplus = len(places[kind]) - target
            if surplus > 0:
                end = dice.pick((places[kind][-surplus:], places[kind][:surplus]))
                freed += rng.sample(places[kind], surplus) if dice.between(0, 2) else end
            elif kind != OTHERS:
                incoming += kind * -surplus
            elif surplus:
                models = [text[place] for place in places[OTHERS]] or [dice.pick(self._others)]
                incoming += rng.choices(models, k=-surplus)
        rng.shuffle(incoming)
        letters = list(text)
        for place, letter in zip(freed, incoming, strict=True):
            letters[place] = letter
        return "".join(letters)

    @cached_property
    def _limits(self) -> Mapping[str, Bounds]:
        if not self.distinct:
            return self.counts
        # The letters that come last here fill the gaps, and so those are the alphabet's first.
        limits = {letter: self.counts.get(letter, (0, 1)) for letter in reversed(self.alphabet)}
        return {letter: (least, min(1, most)) for letter, (least, most) in limits.items()}

    @cached_property
    def _others(self) -> list[str]:
        return [letter for letter in self.alphabet if letter not in self._limits]

    def _targets(self, tally: Counter[str], amount: Amount) -> dict[str, int]:
        """How often each letter is to occur. Each leaves what the later ones need and can fill."""
        targets, left, limits = {}, tally.total(), self._limits
        needed = sum(least for least, _ in limits.values())
        fillable = sum(most for _, most in limits.values()) + (left if self._others else 0)
        for letter, (least, most) in limits.items():
            needed, fillable = needed - least, fillable - most
            settle = amount if letter in self.counts else nearest
            low, high = max(least, left - fillable), min(most, left - needed)
            targets[letter] = settle(tally[letter], low, high)
            left -= targets[letter]
        return targets | {OTHERS: left}
