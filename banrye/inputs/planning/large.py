"""Inputs at the limits, in the shapes that hurt. Each shape is first tried on a small model."""

from collections.abc import Iterator
from itertools import count, product

from attrs import evolve

from .. import styles
from ..plans import Draft, Key, Manner, Sizes
from . import Dice, small
from .outline import Outline
from .shapes import DISTINCT, RANDOM, SHAPES, Shape, shaped, sparse

WAY_UP = (0.45, 0.6, 0.75)  # Powers of the sizes.
SMALL_LIMIT = 12
SHORTER = (2, 10, 100, 1_000, 10_000)  # What a size is divided by, where its limit is refused.


class Enlarger:
    def __init__(self, outline: Outline, dice: Dice, base: Draft | None) -> None:
        """`base` is a model that keeps the rules."""
        self._outline, self._dice, self._base = outline, dice, base
        self._measures = outline.measures
        self._corners: list[Sizes] = []  # The largest sizes that go together. The first is main.

    def drafts(self) -> Iterator[Draft | None]:
        """None stands for an attempt that failed."""
        if not (base := self._base):
            return
        # Random values may differ by luck in a model, and then repeat at full size.
        yield from self._find_corners([self._shaped(base, shape) for shape in (RANDOM, DISTINCT)])
        if self._corners:
            yield from self._in_every_shape(base)
        # Where even the limits are small, the small inputs do the mixing more quickly.
        is_small = all(high <= SMALL_LIMIT for high in self._limits(self._measures).values())
        if is_small or not self._corners:
            return
        for seed in count():
            model = self._mixed_model(base, seed)
            yield model and self._enlarged(model, self._mixed_sizes())

    def _in_every_shape(self, base: Draft) -> Iterator[Draft | None]:
        """What looks like test cases may be queries with lists, so the most of them get a turn."""
        main, *others = self._corners
        for sizes in [main, *filter(self._has_many_tests, others)]:
            # A shape that the format has no use for gives the text of an earlier one.
            known = {base.text}
            for shape in SHAPES[1:]:  # The first has found the corners.
                model = self._shaped(base, shape)
                fitted = sparse(self._outline, sizes) if shape.is_tree else sizes
                yield None if model.text in known else self._enlarged(model, fitted)
                known.add(model.text)

    def _has_many_tests(self, sizes: Sizes) -> bool:
        return any(sizes.get(key, 1) > 1 for key in self._outline.tests)

    def _mixed_model(self, base: Draft, seed: int) -> Draft | None:
        plan = self._shaped(base, self._dice.pick(SHAPES)).plan
        for _ in range(self._dice.between(1, 3)):
            plan = small.changed(self._outline, self._dice, plan)
        model = self._outline.draw(evolve(plan, seed=seed))
        return model if model.text is not None else None

    def _shaped(self, base: Draft, shape: Shape) -> Draft:
        return shaped(self._outline, self._dice, base, shape)

    def _find_corners(self, models: list[Draft]) -> Iterator[Draft | None]:
        """All sizes at their limits, and then each at its limit with the others at their least.

        The most test cases never come with the largest sizes: statements seldom mean to allow it.
        """
        outline = self._outline
        inner = [key for key in self._measures if key not in outline.tests]
        reached: set[Key] = set()
        has_climbed = False
        for step in self._way_up(models[0], self._limits(inner)):
            has_climbed = has_climbed or bool(step)
            yield step
        for key in [None, *self._measures]:
            if key in reached:
                continue
            tries = self._beside(key, inner) if key is not None else [self._limits(inner)]
            for sizes, model in product(tries, models):
                if draft := self._enlarged(model, sizes):
                    if not (self._corners or has_climbed):
                        yield from self._way_up(model, sizes)
                    self._corners.append(sizes)
                    reached |= {key for key in sizes if self._is_at_limit(draft, key)}
                yield draft
                if draft:
                    break
        if len(inner) <= 1 or not self._corners:
            return
        for key in inner:
            sizes = dict.fromkeys(inner, 1) | self._limits([key])
            if sizes not in self._corners and (draft := self._enlarged(models[0], sizes)):
                self._corners.append(sizes)
                yield draft

    def _way_up(self, model: Draft, sizes: Sizes) -> Iterator[Draft | None]:
        """A slow reference answers the first of these, and so shows where to stop asking it."""
        return (self._enlarged(model, _lowered(sizes, power)) for power in WAY_UP)

    def _beside(self, key: Key, inner: list[Key]) -> Iterator[Sizes]:
        """One size at its limit beside ever smaller others, and in the end, below its limit."""
        [limit], others = self._limits([key]).values(), self._limits(inner)
        others.pop(key, None)
        tries: list[Sizes] = []
        if key not in self._outline.tests:
            tries += [{other: high // by for other, high in others.items()} for by in SHORTER]
        tries += [dict.fromkeys(others, 3), dict.fromkeys(others, 1)]
        tries = [{**sizes, key: limit} for sizes in tries]
        tries += [others | {key: limit // by} for by in SHORTER if key not in self._outline.tests]
        for index, sizes in enumerate(tries):
            if sizes not in tries[:index] and sizes != self._limits(inner):
                yield sizes

    def _mixed_sizes(self) -> Sizes:
        """A corner, or something between it and the small inputs, which a slow reference may do."""
        sizes = self._corners[0] if self._dice.one_in(2) else self._dice.pick(self._corners)
        if self._dice.one_in(2):
            return sizes
        return _lowered(sizes, self._dice.between(40, 99) / 100)

    def _limits(self, keys: list[Key]) -> dict[Key, int]:
        return {key: self._outline.uses[key].high for key in keys}

    def _is_at_limit(self, draft: Draft, key: Key) -> bool:
        return key in draft.uses and draft.uses[key].largest >= self._outline.uses[key].high

    def _enlarged(self, model: Draft, sizes: Sizes) -> Draft | None:
        # A number that stands in for a size keeps its manner, unless the sizes are its own.
        if self._corners:
            sizes = {key: size for key, size in sizes.items() if self._must_pin(key)}
        plan = model.plan.sized(sizes).in_full()
        if self._has_many_tests(sizes):
            # Otherwise only the first of the test cases would be held to the sizes.
            plan = plan.styled(dict.fromkeys(self._outline.sizes, Manner(styles.repeated)))
        draft = self._outline.draw(plan)
        if draft.text is None or (self._has_many_tests(sizes) and self._has_outgrown(draft)):
            return None
        return draft

    def _has_outgrown(self, draft: Draft) -> bool:
        """A size that is drawn again after a broken rule may land far from its plan."""
        return any(
            use.largest > max(use.low, draft.plan.sizes[key]) + SMALL_LIMIT
            for key, use in draft.uses.items()
            if key in self._outline.sizes and key in draft.plan.sizes
        )

    def _must_pin(self, key: Key) -> bool:
        return key in self._outline.sizes or self._dice.one_in(2)


def _lowered(sizes: Sizes, power: float) -> Sizes:
    return {key: round(max(1, size) ** power) for key, size in sizes.items()}
