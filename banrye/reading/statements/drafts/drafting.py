"""Writes the Spec of a layout and its rules."""

from collections.abc import Sequence

from ....inputs.expressions import Variable, apply
from ....inputs.facts.fact import Fact
from ....inputs.facts.lists import Within
from ....inputs.numbers import number
from ....inputs.spec import Spec, loops
from ....inputs.spec.parts import END_LINE, Call, Part, Step, Value, result_of
from ....inputs.spec.script import Claim
from ...samples import MOST_CASES
from ..formulas.terms import NotUnderstood, Term, count_of, is_a, within
from ..layouts.layout import Axis, Layout, Line, Repeat, Run, Slot, Switch
from ..rules.kinds import Rule
from ..rules.places import Places
from .bounds import HIGH, LOW
from .knowledge import Knowledge
from .scope import NotYet, Scope
from .tables import Table
from .tokens import Grounds, Token


def drafted(layout: Layout, places: Places, rules: Sequence[Rule]) -> Spec:
    """It raises NotUnderstood if some rule has no place in it."""
    draft = _Draft(places, rules)
    parts = draft.parts(layout)
    if draft.knowledge.left:
        raise NotUnderstood
    return Spec(parts)


class _Draft:
    def __init__(self, places: Places, rules: Sequence[Rule]) -> None:
        self._places, self._scope = places, Scope(places)
        self.knowledge = Knowledge(places, rules)

    def parts(self, layout: Layout) -> list[Part]:
        parts: list[Part] = []
        for part in layout:
            if isinstance(part, Line):
                parts += [*self._items(part.items), END_LINE]
            elif isinstance(part, Repeat):
                parts.append(self._repeat(part))
            else:
                parts += [*self._switch(part), END_LINE]
            parts += self._required()
        return parts

    def _token(self, slot: Slot) -> Token:
        return Token(self._places[slot], self._scope, self.knowledge)

    def _items(self, items: Sequence[Slot | Run]) -> list[Part]:
        return [self._run(x) if isinstance(x, Run) else self._token(x).value() for x in items]

    def _required(self) -> list[Part]:
        """A `require` for each rule that no call has taken, once all of its values are read."""
        parts: list[Part] = []
        for rule in self.knowledge.find(lambda test: not is_a(test, "graph")):
            try:
                condition = self._scope.condition(rule.test)
            except NotYet:
                continue
            self.knowledge.strike([rule])
            if condition is not True:
                parts.append(
                    Step(
                        Call("require", (condition, rule.quote or rule.guess or "")),
                        Grounds([rule]).claim(),
                    )
                )
        return parts

    def _run(self, run: Run) -> Part:
        self._scope.open.append(run.axis)
        tokens = [self._token(slot) for slot in run.slots]
        table = Table(run.axis, tokens, self._scope, self.knowledge)
        if not (call := table.in_one_line()):
            return self._loop(run.axis, [token.value() for token in tokens])
        self._scope.close(run.axis, tokens[0].variable, Variable(tokens[0].variable))
        return Value(call, table.grounds.claim(), variable=tokens[0].variable)

    def _repeat(self, repeat: Repeat) -> Part:
        axis, (line, *others) = repeat.axis, repeat.body
        self._scope.open.append(axis)
        if axis.last is None or not isinstance(line, Line):
            return self._loop(axis, self.parts(repeat.body))
        first = line.items[0]
        if isinstance(first, Slot) and (sized := self._with_total(axis, first, repeat.body)):
            return sized
        slots = [item for item in line.items if isinstance(item, Slot)]
        if others or len(slots) < len(line.items):
            body = self.parts(repeat.body)
            return self._as_grid(axis, body) or self._loop(axis, body)
        tokens = [self._token(slot) for slot in slots]
        table = Table(axis, tokens, self._scope, self.knowledge)
        if not (call := table.in_lines()):
            return self._loop(
                axis, [*(token.value() for token in tokens), END_LINE, *self._required()]
            )
        items = tuple(Variable(token.variable) for token in tokens)
        variable = self._scope.names.variable(
            "edges" if call.method in ("tree", "graph") else "rows"
        )
        self._scope.close(axis, variable, items[0] if call.method == "letter_grid" else items)
        return Value(call, table.grounds.claim(), variable=variable)

    def _as_grid(self, axis: Axis, body: Sequence[Part]) -> Part | None:
        """Lines that are each the same plain list."""
        row = body[0]
        if not (isinstance(row, Value) and body[1:] == [END_LINE]) or self._scope.index_of(axis):
            return None
        if row.call.method != "integers" or row.call.keywords:
            return None
        count = self._scope.expression(self._places.one(count_of(axis.first, axis.last)))
        self._scope.close(axis, row.variable, Variable(row.variable))
        call = Call("grid", (row.name, count, *row.call.arguments[1:]))
        return Value(call, row.claim, variable=row.variable)

    def _with_total(self, axis: Axis, first: Slot, body: Layout) -> Part | None:
        """Test cases whose first number has a limit on its sum."""
        place, bounds, line = self._places[first], self.knowledge.bounds, body[0]
        total = apply("sum", self._places.each(place.ref, axis))
        is_plain = not self.knowledge.find(
            lambda test: is_a(test, "prime", "in", "==") and place.ref in within(test)
        )
        if (
            not (is_plain and bounds.of(total, HIGH))
            or bounds.of(total, LOW)
            or place in self.knowledge.reals
        ):
            return None
        assert isinstance(line, Line)
        token, most = self._token(first), self.knowledge.span(total)[1]
        token.grounds.rules += most.rules
        count = self._scope.expression(self._places.one(count_of(axis.first, axis.last)))
        keywords = {"total": self._scope.expression(most.term)}
        rounds = Call("sizes", (token.name, count, *token.call.arguments[1:]), keywords)
        parts = self.parts((Line(line.items[1:]), *body[1:]))
        if self._scope.index_of(axis) or token.call.method != "integer":
            raise NotUnderstood
        items = result_of([token.value(), *parts])
        return self._closed(axis, rounds, parts, items, token.grounds.claim(), token.variable)

    def _loop(self, axis: Axis, body: Sequence[Part]) -> Part:
        index, items = self._scope.index_of(axis), result_of(body)
        if axis.last is None:
            if index:
                raise NotUnderstood
            if axis.ending:
                return self._until_zero(axis, body, items)
            claim = Claim([Fact()], f"there are 1 to {MOST_CASES} cases, up to the end")
            return self._closed(
                axis, Call("until_end", ("cases", 1, MOST_CASES)), body, items, claim
            )
        ends = axis.first, axis.last, count_of(axis.first, axis.last)
        first, last, count = (self._scope.expression(self._places.one(term)) for term in ends)
        if index:
            return self._closed(axis, loops.Span(first, last), body, items, None, index.name)
        return self._closed(axis, count, body, items)

    def _until_zero(self, axis: Axis, body: Sequence[Part], items: Term) -> Part:
        first, *rest = body
        if not isinstance(first, Value) or first.call.method != "integer" or first.call.keywords:
            raise NotUnderstood
        name, low, _ = first.call.arguments
        if low not in (0, 1):
            test = apply("<=", low, Variable(first.variable))
            rest.insert(0, Step(Call("require", (test, f"{name} is too low"))))
        result = self._scope.names.variable("cases")
        self._scope.close(axis, result, items)
        return loops.UntilZero(result, Within(1, MOST_CASES), first, rest, axis.ending[1:])

    def _closed(
        self,
        axis: Axis,
        rounds: Term,
        body: Sequence[Part],
        items: Term,
        claim: Claim | None = None,
        variable: str = "_",
    ) -> Part:
        result = self._scope.names.variable("rows")
        self._scope.close(axis, result, items)
        return loops.Loop(result, rounds, [*body, loops.Append(result, items)], (), claim, variable)

    def _switch(self, switch: Switch) -> list[Part]:
        place = self._places[switch.kind]
        is_word = place in self.knowledge.words
        options: list[Term] = [x if is_word else number(x) for x in switch.variants]
        if None in options:
            raise NotUnderstood
        name, variable = self._scope.declare(place)
        self.knowledge.left += self.knowledge.bounds.stated(place.ref)
        kind = Value(Call("choice", (name, [*options])), None, variable=variable)
        operands, bodies = self._scope.names.variable("operands"), {}
        for option, (variant, line) in zip(options, switch.variants.items(), strict=True):
            parts = self._items(line.items)
            values: Term = [Variable(part.result) for part in parts if part.result]
            bodies[option] = [*parts, *self._required(), loops.Assign(operands, values)]
            self._scope.forget(variant)
        return [kind, loops.Switch(variable, bodies, operands)]
