"""The one call that reads a whole list, grid or graph, where a loop of tokens amounts to that.

Such a call keeps rules like "distinct" or "connected" as it draws, which a `require` cannot do.
"""

from collections.abc import Iterator, Sequence

from ....inputs.expressions import Argument, Variable, apply
from ....inputs.spec.parts import Call
from ..formulas.terms import Term, combined, count_of, gap, is_a, within
from ..layouts.layout import Axis
from ..rules.places import Ref
from .bounds import HIGH
from .knowledge import Knowledge
from .scope import Scope
from .tokens import Grounds, Token, letter_counts

MOST_VERTICES = 10**6  # With more, the numbers are coordinates or names.


class Table:
    """The tokens of one round of a loop."""

    def __init__(
        self, axis: Axis, tokens: Sequence[Token], scope: Scope, knowledge: Knowledge
    ) -> None:
        self._axis, self._tokens, self._scope, self._knowledge = axis, tokens, scope, knowledge
        self._refs = [token.place.ref for token in tokens]
        self._inner = [*(Variable(token.variable) for token in tokens), scope.index_of(axis)]
        self.grounds = Grounds()
        for token in tokens:
            self.grounds.add(token.grounds)
        self.grounds.seen = ", ".join(filter(None, (token.grounds.seen for token in tokens)))
        self.name = " ".join(token.name for token in tokens)

    @property
    def _count(self) -> Term:
        return self._scope.expression(
            self._scope.places.one(count_of(self._axis.first, self._axis.last))
        )

    def in_one_line(self) -> Call | None:
        [token, *others] = self._tokens
        if others or token.call.method != "integer" or not self._is_steady(token.call.arguments):
            return None
        _, low, high = token.call.arguments
        keywords = dict(token.call.keywords)
        for keyword, operator in (("sorted", "rising"), ("distinct", "distinct")):
            keywords |= {keyword: True} if self._take(operator, self._refs[0]) else {}
        total = apply("sum", self._scope.places.each(self._refs[0], self._axis))
        if total in self._knowledge.bounds.quantities() and "prime" not in keywords:
            least, most = self._knowledge.span(total)
            self.grounds.rules += [*least.rules, *most.rules]
            ends = (combined("*", self._count, low), combined("*", self._count, high))
            given = zip((least.term, most.term), ends, strict=True)
            keywords["total"] = tuple(
                y if x is None else self._scope.expression(x) for x, y in given
            )
        if keywords == {"distinct": True} and low == 1 and high == self._count:
            return Call("permutation", (self.name, high))
        return Call("integers", (self.name, self._count, low, high), keywords)

    def in_lines(self) -> Call | None:
        calls = [token.call for token in self._tokens]
        if len(calls) == 1 and calls[0].method == "string":
            return self._letter_grid(calls[0])
        if any(call.method != "integer" or call.keywords for call in calls):
            return None
        columns = [call.arguments[1:] for call in calls]
        if self._is_steady(columns[2:]) and (call := self._pairs(columns)):
            return call
        are_tied = any(token.rivals() for token in self._tokens)
        return self._records(columns) if self._is_steady(columns) and not are_tied else None

    def _is_steady(self, arguments: Term) -> bool:
        """Whether they are the same in every round."""
        return not any(
            part in self._inner for part in within(arguments) if isinstance(part, Variable)
        )

    def _take(self, operator: str, *items: Term) -> bool:
        rules = [
            rule for rule, item in self._knowledge.along(operator, self._axis) if item in items
        ]
        self.grounds.rules += self._knowledge.strike(rules)
        return bool(rules)

    def _take_tests(self, *tests: Term) -> bool:
        rules = self._knowledge.take(lambda test: test in tests)
        self.grounds.rules += rules
        return bool(rules)

    def _letter_grid(self, call: Call) -> Call | None:
        _, low, high, alphabet = call.arguments
        if low != high or call.keywords or not self._is_steady(low):
            return None
        rows = self._scope.places.each(self._refs[0], self._axis)
        keywords = letter_counts(rows, str(alphabet), self._scope, self._knowledge, self.grounds)
        fixed: dict[Term, Argument] = dict(self._fixed_cells(str(alphabet)))
        keywords |= {"fixed": fixed} if fixed else {}
        return Call("letter_grid", (self.name, self._count, low, alphabet), keywords)

    def _fixed_cells(self, alphabet: str) -> Iterator[tuple[Term, str]]:
        place = self._tokens[0].place
        for rule in self._knowledge.find(lambda test: is_a(test, "==")):
            cell, letter = rule.test.operands
            if (
                isinstance(cell, Ref)
                and cell.place is place
                and cell.is_letter
                and letter in list(alphabet)
            ):
                row, column = cell.indices[-2:]
                inside = [x for x in within([row, column]) if x in (self._axis.index, place.letter)]
                is_early = all(
                    x.place.order < place.order for x in within([row, column]) if isinstance(x, Ref)
                )
                if is_early and not inside:
                    self.grounds.rules += self._knowledge.strike([rule])
                    yield (
                        self._scope.expression((combined("-", row, self._axis.first), column)),
                        letter,
                    )

    def _records(self, columns: Sequence[Term]) -> Call:
        keywords: dict[str, Argument] = {}
        keys: list[Term] = []
        for rule, item in self._knowledge.along("distinct", self._axis):
            items = item if isinstance(item, tuple) else (item,)
            if all(x in self._refs for x in items):
                key = sorted({self._refs.index(x) for x in items})
                if all(set(key).isdisjoint(other) or key == other for other in keys):
                    self.grounds.rules += self._knowledge.strike([rule])
                    keys += [key] if key not in keys else []
        rising = [at for at, ref in enumerate(self._refs) if self._take("rising", ref)]
        if keys == [list(range(len(columns)))] and not rising:
            keywords["distinct"] = True
        elif keys:
            keywords["keys"] = keys
        if rising:
            keywords["rising"] = list(rising)
        return Call("records", (self.name, self._count, *columns), keywords)

    def _pairs(self, columns: Sequence[Term]) -> Call | None:
        """Edges or intervals: the first two columns have one range, and something ties them."""
        if len(columns) < 2:
            return None
        (low, first_high), (second_low, high), *weights = columns
        step = gap(second_low, self._inner[0])  # By so much the second is at least the larger.
        is_one_range = gap(high, first_high) in (0, step) and (step in (0, 1) or second_low == low)
        if not (is_one_range and self._is_steady([low, high])):
            return None
        keywords: dict[str, Argument] = {}
        if weights:
            keywords["weights"] = weights if weights[1:] else weights[0]
        pair = one, other = tuple(self._refs[:2])
        unequal = apply("!=", one, other), apply("!=", other, one)
        shape = self._knowledge.find(lambda test: is_a(test, "graph")) if low in (0, 1) else []
        has_no_loops = step == 1 or self._knowledge.find(lambda test: test in unequal)
        is_distinct = any(item == pair for _, item in self._knowledge.along("distinct", self._axis))
        is_intervals = step == 0 or (step == 1 and not is_distinct) or not isinstance(low, int)
        if not shape and is_intervals and step is not None:
            if not weights and self._take("distinct", pair):
                keywords["distinct"] = True
            shortest = {"shortest": 1} if self._take_tests(*unequal) or step else {}
            return Call("intervals", (self.name, self._count, low, high), shortest | keywords)
        if not (shape or has_no_loops or self._may_be_edges(low, high)) or not isinstance(low, int):
            return None
        self.grounds.rules += self._knowledge.strike(shape)
        self._take_tests(*unequal)
        self._take("distinct", pair, pair[::-1])
        properties = {name for rule in shape for name in rule.test.operands}
        if is_distinct and "simple" not in properties:
            properties |= (
                {"simple"} if step or "undirected" in properties else {"simple", "directed"}
            )
        keywords |= {"first": low} if low != 1 else {}
        keywords |= {"ascending": True} if step is not None else {}
        return self._graph(combined("+", high, 1 - low), properties, bool(has_no_loops), keywords)

    def _may_be_edges(self, low: Term, high: Term) -> bool:
        """Any two numbers from 1 to N are an edge, and a graph is drawn in more telling shapes."""
        is_free = not any(self._knowledge.along(x, self._axis) for x in ("distinct", "rising"))
        bounds = self._knowledge.bounds
        counts = [x.term for x in bounds.of(self._refs[0], HIGH) if isinstance(x.term, Ref)]
        limits = [x.term for count in counts for x in bounds.of(count, HIGH)]
        are_few = any(isinstance(limit, int) and limit <= MOST_VERTICES for limit in limits)
        return is_free and are_few and low == 1 and isinstance(high, Variable)

    def _graph(
        self,
        vertices: Term,
        properties: set[str],
        has_no_loops: bool,
        keywords: dict[str, Argument],
    ) -> Call:
        is_connected = bool(properties & {"tree", "connected"})
        if is_connected and gap(vertices, self._count) == 1:
            return Call("tree", (self.name, vertices), keywords)
        flags: dict[str, Argument] = {
            name: True for name in ("connected", "directed", "acyclic") if name in properties
        }
        if "tree" in properties:
            flags |= {"connected": True, "acyclic": True}
        elif "simple" not in properties:
            flags |= {"simple": False, "loops": False} if has_no_loops else {"simple": False}
        return Call("graph", (self.name, vertices, self._count), flags | keywords)
