"""The order in which a search tries the kinds of input, and which of two failures it reports."""

from enum import Flag, auto
from typing import NamedTuple

from ..problem.solver import Verdict
from .events import Failure


class Inputs(Flag):
    OWN = auto()  # From the problem's generators or strategy.
    SMALL = auto()  # Invented ones.
    LARGE = auto()


class Stage(NamedTuple):
    inputs: Inputs
    until: float  # The share of the budget at which it ends. What it leaves goes to the next.
    repeats_sizes: bool = False  # Inputs as large have run already, so these get no special care.


# Small inputs come first, so that an easy bug is shown at once. The problem's own come first of
# all, since a find among them is beyond doubt.
SMALL_SHARE = 0.4
STAGES = (
    Stage(Inputs.OWN, 0.25),
    Stage(Inputs.OWN | Inputs.SMALL, SMALL_SHARE),
    Stage(Inputs.LARGE, 0.9),
    Stage(Inputs.OWN | Inputs.SMALL, 1),
)
# Sources that reach the limits themselves know their problem better than a format does.
STAGES_OF_THOROUGH_SOURCES = (
    Stage(Inputs.OWN, 0.85),
    Stage(Inputs.LARGE, 1, repeats_sizes=True),
    Stage(Inputs.OWN, 1),
)


def stages_for(available: Inputs, *, thorough: bool) -> list[Stage]:
    """Neighbours that are left with the same inputs become one, so that no stream starts anew."""
    stages: list[Stage] = []
    for stage in STAGES_OF_THOROUGH_SOURCES if thorough else STAGES:
        if inputs := stage.inputs & available:
            if stages and stages[-1].inputs == inputs:
                stages.pop()
            stages.append(stage._replace(inputs=inputs))
    return stages


class Gravity(NamedTuple):
    """A failure that lacks any of these is held back while the search looks for a graver one."""

    is_wanted: bool
    is_telling: bool  # A wrong answer or a crash shows the bug better than a broken limit does.
    is_certain: bool

    @classmethod
    def of(cls, failure: Failure, prefer: Verdict | None) -> "Gravity":
        is_wanted = not failure.spacing_only and prefer in (None, failure.verdict)
        return cls(is_wanted, not failure.broke_a_limit, not failure.case.doubt)

    def worth_trying(self, stage: Stage) -> Inputs:
        """The inputs of this stage that may give a graver failure."""
        if not self.is_wanted or (not self.is_telling and stage.until <= SMALL_SHARE):
            return stage.inputs
        return stage.inputs & (Inputs(0) if self.is_certain else Inputs.OWN)
