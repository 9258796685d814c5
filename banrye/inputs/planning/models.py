"""Finds a small model: a plan that keeps the rules, and should do so at every size."""

from attrs import evolve

from .. import styles
from ..plans import Draft, Manner, Plan
from . import Dice, small
from .outline import ECHOES, Outline

# A rule holds by luck in the first model, where the search is quick, and seldom in the second.
MODEL_SIZES = (32, 600)
MODEL_VALUES = 6_000  # The second model shrinks until it fits.
MODEL_STEPS = 100
BASE_TRIES, RIGID_ATTEMPT = 6, 2
# How often a rigid plan takes each manner. Low values leave the most room in a sum.
RIGID = {Manner(styles.lowest): 4, Manner(styles.highest): 1} | dict.fromkeys(ECHOES, 1)


def base_model(outline: Outline, dice: Dice) -> Draft | None:
    base = None
    for attempt in range(BASE_TRIES):
        models = _models(outline, dice, attempt)
        if len(models) == len(MODEL_SIZES):
            return models[-1]
        base = base or next(iter(models), None)  # It may keep the rules only by luck.
        if base and attempt >= RIGID_ATTEMPT:
            break
    return base


def _models(outline: Outline, dice: Dice, attempt: int) -> list[Draft]:
    """Ever larger ones that keep the rules, for which later attempts try uneven sizes."""
    plan = small.random_plan(outline, dice)
    if attempt < RIGID_ATTEMPT:
        plan = plan.styled(dict.fromkeys(outline.values(), Manner(styles.uniform)))
    plan = plan.styled(dict.fromkeys(outline.sizes, Manner(styles.repeated)))
    plan = evolve(plan, retries=0, rounds=int(outline.waits))
    # A rule may hold only where one size is well below another.
    shares = {key: dice.between(3, 10) / 10 if attempt else 1 for key in outline.sizes}
    models: list[Draft] = []
    for size in MODEL_SIZES:
        # A grid has more values than a list of the same size.
        if models and (values := len(models[0].text or "") // 2) > 20 * MODEL_SIZES[0]:
            size = int(MODEL_SIZES[0] * (MODEL_VALUES / values) ** 0.5)
        sizes = {key: round(size * share) for key, share in shares.items()}
        plan = plan.sized(sizes | dict.fromkeys(outline.tests, 1))
        if attempt == RIGID_ATTEMPT and not models:
            plan = _rigid(outline, dice, plan)
        steps = MODEL_STEPS // (4 if models else 1)  # A larger model is slower to draw.
        draft = small.search(outline, dice, plan, steps, resizing=False)
        if draft.text is None:
            break
        models.append(draft)
        plan = draft.plan
    return models


def _rigid(outline: Outline, dice: Dice, plan: Plan) -> Plan:
    """Chance seldom keeps an exact sum. Bounds and copies of sizes may, and at every size."""
    for _ in range(MODEL_STEPS):
        rigid = plan.styled({key: dice.weighted(RIGID) for key in outline.values()})
        if outline.draw(evolve(rigid, retries=0)).text is not None:
            return rigid
    return plan
