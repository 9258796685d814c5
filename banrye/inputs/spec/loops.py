"""Parts that are read again and again: rows, queries and test cases."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from ..declared.reader import Reader
from ..expressions import Argument, Expression, Variable, code, counting, evaluate
from ..facts.fact import Condition
from ..facts.lists import Within
from .parts import (
    END_LINE,
    Call,
    Part,
    Step,
    Value,
    Variables,
    read_all,
    require,
    result_of,
    write_all,
    write_required,
)
from .script import Claim, Script
from .values import Option


def rows(
    variable: str, count: Expression, body: Sequence[Part], conditions: Sequence[Condition] = ()
) -> Part:
    return Loop(variable, count, [*body, Append(variable, result_of(body))], conditions)


def until_end(variable: str, counts: Within, body: Sequence[Part]) -> Part:
    rounds = Call("until_end", (variable, counts.low, counts.high))
    claim = Claim([counts], f"{counts.span()} cases up to the end", counts.seen)
    return Loop(variable, rounds, [*body, Append(variable, result_of(body))], claim=claim)


def queries(
    variable: str, count: Expression, kind: Value, branches: Mapping[Option, Sequence[Value]]
) -> Part:
    """Lines whose first token, the choice `kind`, says which values follow."""
    bodies: dict[Option, Sequence[Part]] = {
        option: [*values, Append(variable, [Variable(x.variable) for x in (kind, *values)])]
        for option, values in branches.items()
    }
    return Loop(variable, count, [kind, Switch(kind.variable, bodies), END_LINE])


@frozen
class Span:
    """The rounds of a loop that counts from `first` to `last`."""

    first: Expression
    last: Expression

    def run(self, r: Reader, scope: Variables) -> range:
        return range(evaluate(self.first, scope), evaluate(self.last, scope) + 1)

    def code(self) -> str:
        return counting(self.first, self.last)


@frozen
class Loop:
    """Its body appends to a list, which its conditions are about."""

    result: str
    rounds: Expression | Span | Call  # A count, or a call that yields once for each round.
    body: Sequence[Part]
    conditions: Sequence[Condition] = ()
    claim: Claim | None = None
    variable: str = "_"  # It holds what each round yields.

    def read(self, r: Reader, scope: Variables) -> None:
        rounds = self.rounds
        if isinstance(rounds, Span | Call):
            turns = rounds.run(r, scope)
        else:
            turns = range(evaluate(rounds, scope))
        scope[self.result] = []
        for turn in turns:
            scope[self.variable] = turn
            read_all(self.body, r, scope)
        require(self.conditions, self.result, self.result, r, scope)

    def write(self, script: Script) -> None:
        rounds = self.rounds
        source = rounds.code() if isinstance(rounds, Span | Call) else f"range({code(rounds)})"
        script.add(f"{self.result} = []")
        with script.block(f"for {self.variable} in {source}:", self.claim):
            write_all(self.body, script)
        write_required(self.conditions, self.result, self.result, script)


@frozen
class Append:
    variable: str
    item: Argument
    result = None

    def read(self, r: Reader, scope: Variables) -> None:
        scope[self.variable].append(evaluate(self.item, scope))

    def write(self, script: Script) -> None:
        script.add(f"{self.variable}.append({code(self.item)})")


@frozen
class Assign:
    variable: str
    value: Argument
    result = None

    def read(self, r: Reader, scope: Variables) -> None:
        scope[self.variable] = evaluate(self.value, scope)

    def write(self, script: Script) -> None:
        script.add(f"{self.variable} = {code(self.value)}")


@frozen
class Switch:
    variable: str
    bodies: Mapping[Option, Sequence[Part]]
    result: str | None = None  # A variable that each of the bodies assigns.

    def read(self, r: Reader, scope: Variables) -> None:
        read_all(self.bodies[scope[self.variable]], r, scope)

    def write(self, script: Script) -> None:
        for index, (option, body) in enumerate(self.bodies.items()):
            with script.block(f"{'elif' if index else 'if'} {self.variable} == {code(option)}:"):
                write_all(body, script)


@frozen
class UntilZero:
    """There is at least one case. Each starts with a number from 1 on, and a 0 there ends them."""

    result: str
    counts: Within
    first: Value  # An integer. The body goes on with the rest of its line.
    body: Sequence[Part]
    ending: Sequence[str]  # The tokens after the 0.

    def read(self, r: Reader, scope: Variables) -> None:
        name, _, high = evaluate(self.first.call.arguments, scope)
        cases = scope[self.result] = list[object]()
        while True:
            has_room = len(cases) < evaluate(self.counts.high, scope)
            scope[self.first.variable] = r.integer(name, 0 if cases else 1, high if has_room else 0)
            if scope[self.first.variable] == 0:
                break
            read_all(self._case(), r, scope)
        read_all(self._end(), r, scope)

    def write(self, script: Script) -> None:
        first, counts, cases = self.first, self.counts, self.result
        name, _, high = map(code, first.call.arguments)
        ends = f"0 if {cases} else 1, {high} if len({cases}) < {code(counts.high)} else 0"
        own = first.claim or Claim((), "")
        sentence = "; ".join(filter(None, [f"{counts.span()} cases up to a 0", own.sentence]))
        claim = Claim([counts, *own.facts], sentence, own.seen)
        script.add(f"{cases} = []")
        with script.block("while True:"):
            script.add(f"{first.variable} = r.integer({name}, {ends})", claim)
            with script.block(f"if {first.variable} == 0:"):
                write_all(self._end(), script)
                script.add("break")
            write_all(self._case(), script)

    def _case(self) -> list[Part]:
        return [*self.body, Append(self.result, result_of([self.first, *self.body]))]

    def _end(self) -> list[Part]:
        return [Step(Call("choice", ("end", [token]))) for token in self.ending]
