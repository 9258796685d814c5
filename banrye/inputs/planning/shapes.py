"""The shapes that hurt at a large size. Each gives styles to all of a format's sites."""

from typing import NamedTuple

from .. import styles
from ..plans import Draft, Manner, Sizes
from ..styles import Style
from . import Dice, small
from .outline import Outline


class Shape(NamedTuple):
    name: str
    values: Style
    pair: small.Pair | None = None
    kinds: Style | None = None  # For the sites that say what kind of query or event follows.
    is_tree: bool = False  # Further edges would spoil it.


WIDEST = (Manner(styles.lowest), Manner(styles.highest))
# The first few differ the most, since a slow solution leaves time for no more.
RANDOM, DISTINCT = Shape("random", styles.uniform), Shape("distinct", styles.shuffled)
SHAPES = (
    RANDOM,
    Shape("highest", styles.highest),
    Shape("widest", styles.uniform, WIDEST),
    Shape("path", styles.highest, small.PATH, is_tree=True),
    Shape("highest of every kind", styles.highest, kinds=styles.uniform),
    Shape("first kind", styles.uniform, kinds=styles.lowest),
    Shape("last kind", styles.uniform, kinds=styles.highest),
    Shape("lowest", styles.lowest),
    Shape("rising", styles.rising),
    Shape("falling", styles.falling),
    Shape("star", styles.uniform, small.STAR, is_tree=True),
    Shape("snake", styles.snake),
    Shape("widest and highest", styles.highest, WIDEST),
    Shape("kinds in order", styles.uniform, kinds=styles.rising),
    Shape("equal", styles.equal),
    Shape("both ends", styles.ends),
    Shape("few values", styles.few),
    DISTINCT,
    Shape("colliding", styles.colliding),
    Shape("probed", styles.probed),
    Shape("peak", styles.peak),
)


def shaped(outline: Outline, dice: Dice, base: Draft, shape: Shape) -> Draft:
    """As much of the shape as the rules allow."""
    variant = dice.between(0, 2**31 - 1)
    pairs = outline.pairs() if shape.pair else []
    kinds = outline.kinds if shape.kinds else []
    if (shape.pair and not pairs) or (shape.kinds and not kinds):
        return base
    parts = [dict(zip(pair, shape.pair or (), strict=True)) for pair in pairs]
    parts += [{key: Manner(shape.kinds)} for key in kinds if shape.kinds]
    rest = [key for key in outline.values() if not any(key in part for part in parts)]
    parts += [{key: Manner(shape.values, variant)} for key in rest]
    model = base
    for part in parts:
        # The base has found the spellings that the rules allow.
        draft = outline.draw(model.plan.styled(base.plan.respelled(part)))
        model = draft if draft.text is not None else model
    return model


def sparse(outline: Outline, sizes: Sizes) -> Sizes:
    """The first size is taken to count vertices, and the second gets just the edges of a tree."""
    inner = [key for key in sizes if key not in outline.tests]
    if len(inner) < 2:
        return sizes
    vertices = min(sizes[inner[0]], sizes[inner[1]] + 1)
    return {**sizes, inner[0]: vertices, inner[1]: vertices - 1}
