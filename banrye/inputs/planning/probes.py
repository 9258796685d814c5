"""Inputs of a middle size, in many mixed shapes. One costs a hundredth of one at the limits."""

from collections.abc import Iterator
from itertools import zip_longest

from attrs import evolve

from .. import styles
from ..notable import notable
from ..plans import Draft, Key, Manner, Plan, Role, Sizes
from ..styles import Style
from . import Dice, small
from .outline import Outline
from .shapes import WIDEST, sparse

LONGEST = 200_000  # Characters. Where a size makes more, as the side of a grid does, it is lower.
MODEL_SIZE = 12

NUMBERS = (
    *(styles.highest, styles.lowest, styles.rising, styles.falling, styles.peak, styles.colliding),
    *(styles.probed, styles.constant, styles.few, styles.shuffled, styles.ends, styles.aligned),
    *(styles.median_killer, styles.evenly, styles.one_apart, styles.snake),
)
WORDS = (
    *(styles.few, styles.lowest, styles.highest, styles.ends, styles.doubling, styles.one_apart),
    *(styles.rising, styles.falling, styles.snake, styles.peak),
)
KINDS = (styles.rising, styles.falling)  # All queries of one kind come first, and then the others.
BOUNDS = (styles.lowest, styles.highest)
CHAINS = [small.edges_of(styles.path), small.edges_of(styles.descent)]
TREES = (styles.star, styles.caterpillar, styles.broom, styles.binary)
PAIRS: tuple[small.Pair, ...] = (
    *CHAINS,
    *((second, first) for first, second in (*CHAINS, small.STAR)),
    *map(small.edges_of, TREES),
    WIDEST,
    (Manner(styles.evenly, 1), Manner(styles.evenly)),
    (Manner(styles.evenly), Manner(styles.parabola)),
    (Manner(styles.rising), Manner(styles.falling)),
)
Part = dict[Key, Manner]


class Prober:
    def __init__(self, outline: Outline, dice: Dice, base: Draft, size: int) -> None:
        """`base` is a model that keeps the rules."""
        self._outline, self._dice = outline, dice
        self._inner = [key for key in outline.sizes if key not in outline.tests]
        self._base = base.plan
        self._size = size

    def drafts(self) -> Iterator[tuple[Draft | None, bool]]:
        """Each comes with whether it has the full size of a probe."""
        if all(self._outline.uses[key].high <= MODEL_SIZE for key in self._inner):
            return
        for plan in self._plans():
            if not plan:
                yield None, False
                continue
            sizes = self._sizes(self._size)
            if self._outline.pairs() and not self._dice.one_in(4):
                sizes = sparse(self._outline, sizes)
            draft = self._drawn(plan, sizes)
            is_too_long = len(draft.text or "") > LONGEST or self._has_overrun(draft)
            if is_too_long and self._size > MODEL_SIZE:
                self._size //= 2
            yield draft, not is_too_long
            if self._dice.one_in(2):
                yield self._drawn(plan, self._lesser_sizes()), False

    def _lesser_sizes(self) -> Sizes:
        """A slow reference may answer these. At times they are far apart."""
        sizes = self._sizes(round(self._size ** (self._dice.between(40, 85) / 100)))
        if self._dice.one_in(3):
            return {**sizes, self._dice.pick(self._inner): self._dice.size(1, self._size)}
        return sizes

    def _drawn(self, plan: Plan, sizes: Sizes) -> Draft:
        return self._outline.draw(evolve(plan.sized(sizes), allowance=LONGEST // 2))

    def _has_overrun(self, draft: Draft) -> bool:
        values = sum(use.reads for use in draft.uses.values())
        words = sum(x.reads * x.largest for x in draft.uses.values() if x.role == Role.LENGTH)
        return draft.text is None and max(values, words) > LONGEST // 8

    def _sizes(self, size: int) -> Sizes:
        return {key: min(size, self._outline.uses[key].high) for key in self._inner}

    def _plans(self) -> Iterator[Plan | None]:
        """Each site and each pair gets each of its styles in turn, beside plain ones elsewhere."""
        while leads := self._leads():
            for lead in leads:
                seed = self._dice.between(0, 2**31 - 1)
                plan = evolve(self._base.sized(self._sizes(MODEL_SIZE)), seed=seed)
                plain = self._outline.draw(plan)
                # Where no small model keeps the rules, only the probe itself can tell.
                if plain.text is None:
                    yield self._styled(plan, lead)
                    continue
                model = self._outline.draw(self._styled(plan, lead))
                if model.text in (None, plain.text):
                    yield None
                    continue
                for part in self._beside(lead):
                    mixed = self._outline.draw(self._styled(model.plan, part))
                    model = model if mixed.text is None else mixed
                yield model.plan

    def _leads(self) -> list[Part]:
        """The first pair is likely the edges, and its shapes come first."""
        outline, rng = self._outline, self._dice.random()
        edges = [dict(zip(pair, x, strict=True)) for pair in outline.pairs()[:1] for x in PAIRS]
        others = [dict(zip(pair, x, strict=True)) for pair in outline.pairs()[1:] for x in PAIRS]
        paired = {key for pair in outline.pairs() for key in pair}
        for key in outline.values():
            use = outline.uses[key]
            if key not in (*paired, *outline.kinds) and (use.reads > 1 or use.role == Role.WORD):
                own = NUMBERS if use.role == Role.NUMBER else WORDS
                others += [{key: self._manner(key, style)} for style in own]
        if len(paired) == len(outline.values()) or len(paired) == 2:
            others += [{key: self._manner(key, style) for key in paired} for style in NUMBERS]
        rng.shuffle(edges)
        rng.shuffle(others)
        return [part for both in zip_longest(edges, others) for part in both if part]

    def _beside(self, lead: Part) -> Iterator[Part]:
        """Queries must reach far, and a weight or a rank is at its worst on a bound."""
        outline, dice = self._outline, self._dice
        paired = {key for pair in outline.pairs() for key in pair}
        for key in (key for key in outline.values() if key not in lead):
            if key in outline.kinds:
                if dice.one_in(2):
                    yield {key: Manner(dice.pick(KINDS))}
            elif key not in paired and not dice.one_in(3):
                yield {key: Manner(dice.pick((styles.highest, *BOUNDS)))}
        for pair in outline.pairs():
            if not lead.keys() & set(pair) and dice.one_in(3):
                yield dict(zip(pair, dice.pick((WIDEST, small.PATH)), strict=True))

    def _styled(self, plan: Plan, part: Part) -> Plan:
        """The base has found the spellings that the rules allow."""
        return plan.styled(plan.respelled(part))

    def _manner(self, key: Key, style: Style) -> Manner:
        use = self._outline.uses[key]
        if style is styles.constant:
            return Manner(style, notable(self._dice, use.low, use.high))
        return Manner(style, self._dice.between(0, 11))
