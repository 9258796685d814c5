"""The order in which a search tries its sources, and which of two failures it reports."""

from typing import NamedTuple

from ..problem.oracle import Failure
from ..problem.solver import Solver, Verdict
from ..problem.source import Source, Team
from ..problem.task import Task
from ..sources.own import own_sources, small_teams
from .events import Settings

# Small inputs come first, so that an easy bug is shown at once. The problem's own come first of
# all, since a find among them is beyond doubt.
SMALL_SHARE = 0.4  # Of the budget.
LARGE_SHARE = 5 / 6  # Of what the small inputs leave.
# Of the budget: within what the samples show, with one safe step, with many, and with risky ones.
GUESSED_UNTIL = (0.2, 0.3, 0.55, 1)


class Stage(NamedTuple):
    teams: tuple[Team, ...]  # They run on every core.
    until: float  # The share of the budget at which it ends. What it leaves goes to the next.
    solo: Source | None = None  # Its cases run one at a time, and the stage ends with them.


def stages(task: Task, solver: Solver, settings: Settings) -> list[Stage]:
    domain, own = task.domain, own_sources(task.domain)
    if domain.guess:
        pairs = zip(small_teams(domain), GUESSED_UNTIL, strict=True)
        return [Stage((team,), until) for team, until in pairs]
    if not (settings.invent and domain.format):
        return [Stage((own,), 1)] if own else []
    teams, own_until = small_teams(domain), max((source.share for source in own), default=0)
    planned = [Stage((own,), own_until)] if len(teams) > 1 else []
    if solver not in task.oracle.references:  # A brute force need not be quick.
        from ..sources.invented import Large  # It is slow to import.

        small_until = max(own_until, SMALL_SHARE)
        large_until = small_until + LARGE_SHARE * (1 - small_until)
        planned += [Stage(teams, small_until), Stage(teams, large_until, Large(domain))]
    return [*planned, Stage(teams, 1)]


class Gravity(NamedTuple):
    """A failure that lacks any of these is held back while the search looks for a graver one."""

    is_wanted: bool
    is_telling: bool  # A wrong answer or a crash shows the bug better than a broken limit does.
    is_certain: bool

    @classmethod
    def of(cls, failure: Failure, prefer: Verdict | None) -> "Gravity":
        is_wanted = not failure.spacing_only and prefer in (None, failure.verdict)
        return cls(is_wanted, not failure.broke_a_limit, not failure.case.origin.doubt)

    def worth_trying(self, stage: Stage, generators: Team) -> Stage | None:
        """As much of the stage as may give a graver failure."""
        if not self.is_wanted or (not self.is_telling and stage.until <= SMALL_SHARE):
            return stage
        if self.is_certain or stage.solo or generators not in stage.teams:
            return None
        return stage._replace(teams=(generators,))
