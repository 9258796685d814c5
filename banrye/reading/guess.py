"""What samples suggest: a format that keeps to what they show, and the steps beyond it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from ..errors import BanryeError
from ..inputs.declared.format import Declared
from ..inputs.declared.reader import parse
from ..inputs.fields import Input, Rows
from ..inputs.planning.outline import Outline
from ..inputs.spec import Spec
from .leeway import Leeway
from .steps import Risk, Step

Steps = frozenset[Step]


class Guess:
    def __init__(self, build: Callable[[Leeway], Spec], warnings: Sequence[str] = ()) -> None:
        leeway = Leeway(lambda step: step.risk < Risk.BOLD)
        self.draft = build(leeway)  # It has room for other sizes and values, and keeps each rule.
        self.steps = tuple(leeway.offered)
        self.warnings = tuple(warnings)  # Sentences on why the whole guess may be wrong.
        # Whether the reference often crashes on inputs with these steps, where that is known.
        self.crashes: dict[Steps, bool] = {}
        # The inputs of each of these may take the given steps, and no others.
        self.spec: Callable[[Steps], Spec] = cache(lambda steps: build(Leeway(steps.__contains__)))

    @cached_property
    def outline(self) -> Outline:
        return Outline(Declared(self.draft.read))

    def up_to(self, risk: Risk) -> Steps:
        return frozenset(step for step in self.steps if step.risk <= risk)

    def accepts(self, text: str, steps: Steps) -> bool:
        try:
            parse(self.spec(steps).read, text)
        except BanryeError:
            return False
        return True

    def rows(self, text: str, steps: Steps) -> Rows:
        return Declared(self.spec(steps).read).parse(text).rows

    def written(self, rows: Rows, steps: Steps) -> str | None:
        """The rows as a text, with whatever needs another step clamped, cut or padded."""
        result = Declared(self.spec(steps).read).replay(rows)
        return result.text if isinstance(result, Input) else None

    def taken(self, text: str, allowed: Steps) -> Steps | None:
        """The steps that the text cannot do without. None if it needs more than are allowed."""
        if not self.accepts(text, allowed):
            return None
        allowed = allowed.union(*map(self._milder, allowed))
        for step in self._riskiest_first(allowed):
            if self.accepts(text, allowed - {step}):
                allowed -= {step}
        return allowed

    def retreats(self, text: str, taken: Steps) -> Iterator[tuple[str, Steps]]:
        """Inputs like it that do without one of its steps, each with the steps that it may take."""
        for step in self._riskiest_first(taken) if self.accepts(text, taken) else ():
            steps = (taken - {step}) | self._milder(step)
            if other := self.written(self.rows(text, taken), steps):
                yield other, steps

    def told(self, text: str, taken: Steps) -> list[str]:
        rows = self.rows(text, taken)
        return [step.told(rows) for step in self._riskiest_first(taken)]

    def _milder(self, step: Step) -> Steps:
        """Those that may do in its place, as N = 2 may for N = 1, or K = N for K above N."""
        return Steps(x for x in self.steps if x.name == step.name and x.risk < step.risk)

    def _riskiest_first(self, steps: Steps) -> list[Step]:
        return sorted(filter(steps.__contains__, self.steps), key=lambda step: -step.risk)
