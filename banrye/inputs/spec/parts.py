"""What a Spec is made of. Each part can read itself, and write the source that does the same."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from attrs import Factory, frozen

from ..declared.reader import Reader
from ..expressions import Argument, Expression, Scope, Variable, code, evaluate, quoted
from ..facts.fact import Condition
from .script import Claim, Script

Variables = dict[str, Any]  # A scope that is being filled.


class Part(Protocol):
    @property
    def result(self) -> str | None:
        """The variable that it adds to what `read` returns."""

    def read(self, r: Reader, scope: Variables) -> None: ...

    def write(self, script: Script) -> None: ...


@frozen
class Call:
    """A call of the Reader, which can be run or printed."""

    method: str
    arguments: tuple[Argument, ...] = ()
    keywords: Mapping[str, Argument] = Factory(dict)
    times: Expression | None = None  # With this, it gives a list of so many results.

    def run(self, r: Reader, scope: Scope) -> Any:
        method = getattr(r, self.method)
        arguments = [evaluate(argument, scope) for argument in self.arguments]
        keywords = {key: evaluate(argument, scope) for key, argument in self.keywords.items()}
        if self.times is None:
            return method(*arguments, **keywords)
        return [method(*arguments, **keywords) for _ in range(evaluate(self.times, scope))]

    def code(self) -> str:
        keywords = (f"{key}={code(argument)}" for key, argument in self.keywords.items())
        call = f"r.{self.method}({', '.join([*map(code, self.arguments), *keywords])})"
        return call if self.times is None else f"[{call} for _ in range({code(self.times)})]"


@frozen
class Step:
    """A call that gives nothing to keep."""

    call: Call
    claim: Claim | None = None
    result = None

    def read(self, r: Reader, scope: Variables) -> None:
        self.call.run(r, scope)

    def write(self, script: Script) -> None:
        script.add(self.call.code(), self.claim)


END_LINE = Step(Call("end_line"))


@frozen
class Value:
    """What one call reads. The call's first argument is its name.

    No other value of its Spec may have that name, even with other digits, since a format tells
    the values of a Spec apart by their names alone.
    """

    call: Call
    claim: Claim | None
    conditions: Sequence[Condition] = ()  # Those that the call does not state get an `r.require`.
    variable: str = Factory(lambda self: self.name.lower(), takes_self=True)
    is_returned: bool = True

    @property
    def name(self) -> str:
        return str(self.call.arguments[0])

    @property
    def result(self) -> str | None:
        return self.variable if self.is_returned else None

    def read(self, r: Reader, scope: Variables) -> None:
        scope[self.variable] = self.call.run(r, scope)
        if self.conditions:
            require(self._unstated(), self.name, self.variable, r, scope)

    def write(self, script: Script) -> None:
        script.add(f"{self.variable} = {self.call.code()}", self.claim)
        write_required(self._unstated(), self.name, self.variable, script)

    def _unstated(self) -> list[Condition]:
        claimed = self.claim.facts if self.claim else ()
        return [fact for fact in self.conditions if fact not in claimed]


def require(facts: Iterable[Condition], name: str, variable: str, r: Reader, scope: Scope) -> None:
    for fact in facts:
        r.require(fact.holds(scope[variable], scope), fact.sentence(name))


def write_required(facts: Iterable[Condition], name: str, variable: str, script: Script) -> None:
    for fact in facts:
        claim = Claim([fact], fact.sentence(name))
        script.add(f"r.require({fact.source(variable)}, {quoted(claim.sentence)})", claim)


def read_all(parts: Iterable[Part], r: Reader, scope: Variables) -> None:
    for part in parts:
        part.read(r, scope)


def write_all(parts: Iterable[Part], script: Script) -> None:
    for part in parts:
        part.write(script)


def result_of(parts: Iterable[Part]) -> Argument:
    """One variable as it is, and several as a tuple."""
    variables = tuple(Variable(part.result) for part in parts if part.result)
    return variables[0] if len(variables) == 1 else variables
