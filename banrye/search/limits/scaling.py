"""One input at other sizes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import evolve, frozen

from ...errors import BanryeError
from ...inputs.fields import Input, Kind, Rows, fields_in, with_fields
from ...inputs.plans import MOST_VALUES, Manner, Plan, Role, Sizes, Style, Uses, Whole
from ...problem.case import Case
from .invention import Invention

RETRIES = 16  # Enough to move a size to one that a rule allows.
LONGEST_CUT = 3_000_000  # Characters. The rows of a longer input would take too much memory.


@frozen
class Scale:
    sizes: Sizes  # Of the input itself.
    limits: Sizes  # The most at which it can be made.
    at: Callable[[Sizes], Case | None]  # None if the rules do not allow those sizes.


def scale_of(invention: Invention, case: Case) -> Scale | None:
    """An input from a plan is drawn again. Any other is cut, and so cannot grow."""
    if case.draft:
        return planned(invention, case, case.draft.plan)
    format = invention.format
    if not format or len(case.text) > LONGEST_CUT:
        return None
    with suppress(BanryeError):
        uses = format.measure(case.text)
        sizes = _sizes(invention, uses)
        return Scale(sizes, sizes, partial(_cut, format, case, format.parse(case.text).rows, uses))
    return None


def planned(invention: Invention, case: Case, plan: Plan) -> Scale:
    """Inputs of this plan, in the place of the case: they are as doubtful as it is."""
    assert invention.format
    sizes = _sizes(
        invention, case.draft.uses if case.draft else invention.format.measure(case.text)
    )

    def at(wanted: Sizes) -> Case | None:
        made = invention.drawn(evolve(plan.sized(wanted), allowance=MOST_VALUES, retries=RETRIES))
        return made and evolve(made, setup=case.setup, doubt=case.doubt)

    # Test cases stay as few as they were, for the most of them never go with the largest sizes.
    outline = invention.outline
    can_grow = not any(sizes.get(key, 1) > 1 for key in outline.tests)
    limits = {key: outline.uses[key].high for key in sizes if can_grow and key not in outline.tests}
    return Scale(sizes, {**sizes, **limits}, at)


def uniform(invention: Invention, case: Case, style: Style) -> Plan:
    """The case's own plan, if it has one, with this style for all values."""
    outline = invention.outline
    plan = case.draft.plan if case.draft else Plan(manners=outline.ties, rounds=int(outline.waits))
    if not case.draft:
        plan = plan.sized(dict.fromkeys(outline.sizes, 1))
        plan = plan.styled(dict.fromkeys(outline.sizes, Manner(Style.SAME)))
    return plan.styled(dict.fromkeys(outline.values(), Manner(style)))


def _sizes(invention: Invention, uses: Uses) -> Sizes:
    return {key: uses[key].largest for key in invention.outline.measures if key in uses}


def _cut(format: Whole, case: Case, rows: Rows, uses: Uses, wanted: Sizes) -> Case | None:
    """Lower the sizes, and let the format cut the lists to match."""
    changes = {}
    for key, size in wanted.items():
        use = uses[key]
        for row, column, field in fields_in(rows):
            if field.name != use.name or not field.values:
                continue
            if use.role == Role.LENGTH and field.kind == Kind.LETTERS:
                changes[row, column] = field.values[:size]
            elif use.role == Role.NUMBER and field.values == (use.largest,):
                changes[row, column] = (size,)
    result = format.replay(with_fields(rows, changes))
    return case.holding(result.text) if isinstance(result, Input) else None
