"""The order in which a search tries its sources, and which of two failures it reports."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..problem.oracle import Failure
from ..problem.solver import Solver, Verdict
from ..problem.source import Learner, Source, Team
from ..problem.task import Task
from ..programs.program import Program
from ..reading.literals import spelled_out_in
from ..sources.own import own_sources, small_teams
from .events import Settings

if TYPE_CHECKING:
    from ..sources.smallest import Smallest

# Small inputs come first, so that an easy bug is shown at once. The problem's own come first of
# all, since a find among them is beyond doubt.
# The shares of the budget at which the plain, the planted and the large inputs end. A search by
# count has few large inputs anyway, whereas one by time must start early on those.
BY_COUNT, BY_TIME = (0.4, 0.5, 0.9), (0.1, 0.2, 1)
AFTER_SOLO = 0.2  # By time, the large inputs leave this share to their worker's other sources.
SMALL_SHARE = 0.5  # A stage that ends by then has only small inputs.
# At this size, a quadratic run stands out, and most fixed arrays and stacks are full.
PROBE, SLOW_PROBE = 4_000, 1_500  # The second is for Python.
# Of the budget: within what the samples show, with one safe step, with many, and with risky ones.
GUESSED_UNTIL = (0.2, 0.3, 0.55, 1)


class Stage(NamedTuple):
    teams: tuple[Team, ...]  # They run on every core.
    until: float  # The share of the budget at which it ends. What it leaves goes to the next.
    solo: Source | None = None  # Its cases run one at a time, before the first worker's others.
    learners: tuple[Callable[[], Learner], ...] = ()  # Each worker makes its own.
    smallest: "Smallest | None" = None  # The first worker alone has it.


def stages(task: Task, solver: Solver, settings: Settings) -> list[Stage]:
    domain, own = task.domain, own_sources(task.domain)
    if domain.guess:
        pairs = zip(small_teams(domain), GUESSED_UNTIL, strict=True)
        return [Stage((team,), until) for team, until in pairs]
    if not (settings.invent and domain.format):
        return [Stage((own,), 1)] if own else []
    # These are slow to import.
    from ..sources.invented import Large
    from ..sources.learning import Bred, Probing
    from ..sources.smallest import Smallest

    teams, is_timed = small_teams(domain), settings.is_timed
    own_until = max((source.share for source in own), default=0) if len(teams) > 1 else 0
    plain, planted, large = (
        own_until + (1 - own_until) * share for share in (BY_TIME if is_timed else BY_COUNT)
    )
    programs = (x for x in (solver, *task.oracle.references[:1]) if isinstance(x, Program))
    bred = partial(Bred, domain, spelled_out_in(program.source for program in programs))
    # Where generators have habits, an input that `read` allows may still be one that none gives.
    smallest = Smallest(domain) if domain.rules.read and not domain.generators else None
    small = Stage(teams, planted, learners=(bred,), smallest=smallest)
    planned = [Stage((own,), own_until)] if own_until else []
    # Other cores go on with the small inputs beside the large ones, and need no stage for them.
    planned += [Stage(teams, plain), *([] if is_timed and settings.jobs > 1 else [small])]
    if solver in task.oracle.references:  # A brute force need not be quick.
        return [*planned, small._replace(until=1)]
    is_slow = not isinstance(solver, Program) or (solver.language and solver.language.interpreter)
    probing = partial(Probing, domain, SLOW_PROBE if is_slow else PROBE, is_timed=is_timed)
    last = small._replace(until=1, learners=(bred, probing))
    return [*planned, last._replace(until=large, solo=Large(domain)), last]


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
        return Stage((generators,), stage.until)
