"""Small inputs of many kinds, and the search for a plan that keeps the rules."""

from collections.abc import Iterator

from attrs import evolve

from .. import styles
from ..plans import Draft, Key, Manner, Plan, Role, Spelling
from ..styles import Style
from . import Dice
from .outline import Outline

EASY_SIZE = 40  # Small inputs stay within so much of each size's lower bound.
RETRIES = 6  # More would mostly be spent on plans that cannot work.
STEPS = 12  # Of one search for a small input, after which other sizes get their turn.
MOST_KEPT = 200  # Plans that have worked. They only seed new ones, so a sample is enough.

Pair = tuple[Manner, Manner]  # For the two ends of an edge or a range.


def edges_of(style: Style) -> Pair:
    return Manner(style, styles.FIRST_END), Manner(style, styles.SECOND_END)


PATH, STAR, TREE = map(edges_of, (styles.path, styles.star, styles.tree))
PAIRS = (PATH, STAR, TREE, (Manner(styles.lower_half), Manner(styles.upper_half)))

# How often a site gets each style. The common ones expose bugs, or keep the commonest rules.
_OF_ALL: dict[Style, int] = {
    styles.uniform: 8,
    styles.lowest: 1,
    styles.highest: 1,
    styles.ends: 1,
    styles.equal: 1,
    styles.rising: 1,
    styles.falling: 1,
    styles.shuffled: 1,
    styles.mirror: 1,
    styles.snake: 1,
}
_OF_NUMBERS: dict[Style, int] = {
    styles.tiny: 10,
    styles.small: 7,
    styles.edgy: 5,
    styles.shuffled: 7,
    styles.rising: 4,
    styles.above: 2,
    styles.echo: 1,
    styles.few: 1,
    styles.marked: 1,
    styles.tree: 1,
    styles.star: 2,  # As coordinates, its values are points on one upright line.
}
_OF_WORDS: dict[Style, int] = {styles.few: 12, styles.tiny: 6, styles.marked: 6}
WEIGHTS = {Role.NUMBER: _OF_ALL | _OF_NUMBERS, Role.WORD: _OF_ALL | _OF_WORDS}
SPELLINGS = dict.fromkeys(Spelling, 1) | {Spelling.ANY: 3, Spelling.QUOTED_LETTERS: 2}


def small_drafts(outline: Outline, dice: Dice) -> Iterator[Draft]:
    """The outcome of one search after another. Not each has a text."""
    worked: list[Plan] = []
    while True:
        plan = random_plan(outline, dice)
        # Where rules are hard to keep, a plan that has kept them is the best start.
        if worked and not dice.one_in(3):
            plan = changed(outline, dice, plan.styled(dice.pick(worked).manners))
        draft = search(outline, dice, plan, STEPS, resizing=True)
        if draft.text is not None:
            worked = [*worked[-MOST_KEPT:], draft.plan]
        yield draft


def search(outline: Outline, dice: Dice, plan: Plan, steps: int, *, resizing: bool) -> Draft:
    """Change one thing at a time, and keep a change unless fewer rules hold with it."""
    best = outline.draw(plan)
    for _ in range(steps):
        if best.text is not None:
            break
        plan = evolve(best.plan, seed=_bits(dice))
        if resizing and outline.sizes and dice.one_in(3):
            key = dice.pick(outline.sizes)
            plan = plan.sized({key: _small_size(outline, dice, key)})
        else:
            plan = changed(outline, dice, plan)
        draft = outline.draw(plan)
        if draft.text is not None or draft.progress >= best.progress:
            best = draft
    return best


def random_plan(outline: Outline, dice: Dice) -> Plan:
    manners = {key: _manner(outline, dice, key) for key in outline.uses}
    if dice.one_in(3):  # One style for all, so that bounds are also reached in combination.
        style = dice.pick((styles.few, styles.tiny, styles.small, styles.highest, styles.edgy))
        manners |= {key: manners[key]._replace(style=style) for key in outline.values()}
    sizes = {key: _small_size(outline, dice, key) for key in outline.sizes}
    rounds = dice.between(1, 3) if outline.waits else 0
    return Plan(seed=_bits(dice), sizes=sizes, manners=manners, retries=RETRIES, rounds=rounds)


def changed(outline: Outline, dice: Dice, plan: Plan) -> Plan:
    """The plan with another manner for one site, or for a pair."""
    if (pairs := outline.pairs()) and dice.one_in(3):
        return plan.styled(dict(zip(dice.pick(pairs), dice.pick(PAIRS), strict=True)))
    keys = [key for key in outline.uses if key not in outline.ties]
    if not keys:
        return plan
    key = dice.pick(keys)
    return plan.styled({key: _manner(outline, dice, key)})


def _manner(outline: Outline, dice: Dice, key: Key) -> Manner:
    role = outline.uses[key].role
    if key in outline.ties:
        return outline.ties[key]
    if key in outline.sizes or role not in WEIGHTS:
        style = dice.pick((styles.tiny, styles.tiny, styles.repeated, styles.echo))
    else:
        style = dice.weighted(WEIGHTS[role])
    return Manner(style, _bits(dice), dice.weighted(SPELLINGS))


def _small_size(outline: Outline, dice: Dice, key: Key) -> int:
    use = outline.uses[key]
    low = max(use.low, 1 if use.role == Role.LENGTH else 0)
    reach = 2 if key in outline.tests else EASY_SIZE
    return dice.size(low, max(low, min(use.high, low + reach)))


def _bits(dice: Dice) -> int:
    return dice.between(0, 2**31 - 1)
