"""Small inputs of many kinds, and the search for a plan that keeps the rules."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from ..plans import TREES, Draft, Key, Manner, Plan, Role, Style
from . import Dice
from .outline import Outline

EASY_SIZE = 40  # Small inputs stay within so much of each size's lower bound.
RETRIES = 6  # More would mostly be spent on plans that cannot work.
STEPS = 12  # Of one search for a small input, after which other sizes get their turn.
MOST_KEPT = 200  # Plans that have worked. They only seed new ones, so a sample is enough.
SWEPT, MOST_SWEPT = (Style.SHUFFLED, Style.RISING, Style.MIRROR), 30

PAIRS = (*((tree, tree) for tree in TREES), (Style.LOWER_HALF, Style.UPPER_HALF))
_RARE = dict.fromkeys(Style, 1)
_COMMON = _RARE | {Style.TINY: 12, Style.SMALL: 8, Style.ANY: 8}
_OF_WORDS = {Style.MARKED: 6, Style.QUOTED: 4} | dict.fromkeys(TREES, 0)
_OF_RULES = {Style.SHUFFLED: 6, Style.RISING: 5, Style.ABOVE: 2, Style.BELOW: 2, Style.MIRROR: 2}
_OF_RULES |= {Style.LOWER_HALF: 3, Style.UPPER_HALF: 3}
# A fresh plan takes the styles that expose bugs, and a change those that keep rules.
FRESH = {Role.NUMBER: _COMMON | {Style.EDGY: 6, Style.SHUFFLED: 4}, Role.WORD: _COMMON | _OF_WORDS}
CHANGED = {Role.NUMBER: _RARE | _OF_RULES, Role.WORD: _RARE | _OF_WORDS | {Style.ANY: 4}}


def small_drafts(outline: Outline, dice: Dice) -> Iterator[Draft]:
    """The outcome of one search after another. Not each has a text."""
    worked: list[Plan] = []
    furthest: Draft | None = None
    while True:
        plan = random_plan(outline, dice)
        if worked and not dice.one_in(3):
            plan = changed(outline, dice, plan.styled(dice.pick(worked).manners))
        elif furthest and not worked and dice.one_in(2):
            plan = plan.styled(furthest.plan.manners)
        draft = search(outline, dice, plan, STEPS, resizing=True)
        if draft.text is not None:
            worked = [*worked[-MOST_KEPT:], draft.plan]
        elif not furthest or draft.progress >= furthest.progress:
            furthest = draft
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


def swept(outline: Outline, plan: Plan) -> Plan:
    """Try the styles that keep the commonest rules in turn, and keep each with which more hold."""
    changes = [{key: Manner(style)} for style in SWEPT for key in outline.values()]
    best = outline.draw(plan)
    for change in changes[:MOST_SWEPT]:
        if best.text is not None:
            break
        draft = outline.draw(best.plan.styled(change))
        if draft.text is not None or draft.progress > best.progress:
            best = draft
    return best.plan


def random_plan(outline: Outline, dice: Dice) -> Plan:
    manners = {key: _manner(outline, dice, key, FRESH) for key in outline.uses}
    if dice.one_in(3):  # One style for all, so that bounds are also reached in combination.
        style = dice.pick((Style.TINY, Style.TINY, Style.SMALL, Style.HIGHEST, Style.EDGY))
        manners |= {key: Manner(style, _bits(dice)) for key in outline.values()}
    sizes = {key: _small_size(outline, dice, key) for key in outline.sizes}
    rounds = dice.between(1, 3) if outline.waits else 0
    return Plan(seed=_bits(dice), sizes=sizes, manners=manners, retries=RETRIES, rounds=rounds)


def changed(outline: Outline, dice: Dice, plan: Plan) -> Plan:
    """The plan with another manner for one site, or for a pair."""
    if (pairs := outline.pairs()) and dice.one_in(3):
        return plan.styled(dict(zip(dice.pick(pairs), map(Manner, dice.pick(PAIRS)), strict=True)))
    keys = [key for key in outline.uses if key not in outline.ties]
    if not keys:
        return plan
    key = dice.pick(keys)
    return plan.styled({key: _manner(outline, dice, key, CHANGED)})


def _manner(
    outline: Outline, dice: Dice, key: Key, weights: Mapping[Role, Mapping[Style, int]]
) -> Manner:
    role = outline.uses[key].role
    if key in outline.ties:
        return outline.ties[key]
    if key in outline.sizes or role not in weights:
        style = dice.pick((Style.TINY, Style.TINY, Style.SAME, Style.ECHO))
    else:
        style = dice.weighted(weights[role])
    return Manner(style, _bits(dice))


def _small_size(outline: Outline, dice: Dice, key: Key) -> int:
    use = outline.uses[key]
    low = max(use.low, 1 if use.role == Role.LENGTH else 0)
    reach = 2 if key in outline.tests else EASY_SIZE
    return dice.size(low, max(low, min(use.high, low + reach)))


def _bits(dice: Dice) -> int:
    return dice.between(0, 2**31 - 1)
