"""The call that reads one token. Where the statement is silent, the samples' guess stands in."""

import math
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from ....inputs.expressions import Argument, apply, spoken
from ....inputs.facts.fact import Fact
from ....inputs.facts.lists import Within
from ....inputs.facts.words import Alphabet
from ....inputs.spec.parts import Call, Value
from ....inputs.spec.script import Claim
from ...tokens import are_options, have_a_pattern, options_of
from ..formulas.terms import NotUnderstood, Term, combined, count_of, is_a, is_number
from ..rules.kinds import Rule
from ..rules.places import Place, Ref
from .guesses import UNSEEN, guessed_length, guessed_range
from .knowledge import Knowledge, Side
from .scope import Scope

UNLIMITED = 10**9  # No input has so many letters.


class Grounds:
    """What one call rests on: the lines that it takes over, and what is guessed besides."""

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        self.rules, self.guesses, self.seen = list(rules), list[str](), ""

    def add(self, other: "Grounds") -> None:
        self.rules += other.rules
        self.guesses += other.guesses

    def claim(self) -> Claim | None:
        facts = [Fact(stated=rule.quote) for rule in self.rules if rule.quote]
        guesses = dict.fromkeys([*self.guesses, *(rule.guess for rule in self.rules if rule.guess)])
        facts += [Fact()] if guesses else []
        return Claim(facts, "; ".join(guesses), self.seen) if facts else None


class Token:
    """A call, before it is known whether it stands alone or becomes part of a list's."""

    def __init__(self, place: Place, scope: Scope, knowledge: Knowledge) -> None:
        self.place, self._scope, self._knowledge = place, scope, knowledge
        self.grounds = Grounds()
        self.name, self.variable = scope.declare(place)
        if place in knowledge.words:
            self.call = self._word()
        else:
            self.call = self._real() if place in knowledge.reals else self._integer()

    def value(self) -> Value:
        """For a token that stands alone."""
        call = self.call
        if call.method == "integer" and not call.keywords and (rivals := self.rivals()):
            rule, other = rivals[0]
            self.grounds.rules += self._knowledge.strike([rule])
            call = Call(call.method, call.arguments, {"other_than": self._scope.expression(other)})
        return Value(call, self.grounds.claim(), variable=self.variable)

    def rivals(self) -> list[tuple[Rule, Term]]:
        """The rules that have it differ from an earlier number of its own round, each with that."""
        place, found = self.place, []
        for rule in self._knowledge.find(lambda test: is_a(test, "!=")):
            others = [x for x in rule.test.operands if x != place.ref]
            if len(others) == 1 and isinstance(other := others[0], Ref) and other.is_general:
                is_beside = other.place.axes == place.axes and other.place.order < place.order
                if is_beside and other.place not in self._knowledge.words | self._knowledge.reals:
                    found.append((rule, other))
        return found

    def _take(self, operator: str) -> list[Term]:
        """The second operands of the rules of this kind."""
        rules = self._knowledge.strike(self._knowledge.about(self.place, operator))
        self.grounds.rules += rules
        return [rule.test.operands[-1] for rule in rules]

    def _ends(self, sides: Sequence[Side], guess: Within, what: str) -> tuple[Term, Term]:
        low, high = (
            None if side.term is None else self._scope.extreme(side.term, function)
            for side, function in zip(sides, ("max", "min"), strict=True)
        )
        self.grounds.rules += [rule for side in sides for rule in side.rules]
        if low is None:
            low = min(guess.low, high) if is_number(high) and is_number(guess.low) else guess.low
            self.grounds.guesses.append(f"{what} is at least {spoken(low)}")
        if high is None:
            high = guess.high if self.place.tokens else combined("+", low, guess.high)
            self.grounds.guesses.append(f"{what} is at most {spoken(high)}")
        self.grounds.seen = guess.seen if self.grounds.guesses else ""
        return low, high

    def _integer(self) -> Call:
        place, knowledge = self.place, self._knowledge
        sides = knowledge.span(place.ref)
        if listed := [
            r for r in knowledge.about(place, "in") if all(map(is_number, _items(r.test)))
        ]:
            self.grounds.rules += knowledge.strike(listed[:1])
            knowledge.left += knowledge.bounds.stated(place.ref)
            return Call("choice", (self.name, list(_items(listed[0].test))))
        low, high = self._ends(sides, guessed_range(place, self._scope), self.name)
        keywords: dict[str, Argument] = {"prime": True} if self._take("prime") else {}
        stepping = knowledge.find(lambda test: _step(test, place))
        if stepping and isinstance(low, int) and not keywords:
            step, rest = _step(stepping[0].test, place) or (1, 0)
            keywords["step"], low = step, low + (rest - low) % step
            self.grounds.rules += knowledge.strike(stepping[:1])
        return Call("integer", (self.name, low, high), keywords)

    def _real(self) -> Call:
        tokens = self.place.tokens or UNSEEN
        top = math.floor(max(abs(float(token)) for token in tokens)) + 1
        guess = Within(-top if any(token[0] == "-" for token in tokens) else 0, top)
        low, high = self._ends(self._knowledge.span(self.place.ref), guess, self.name)
        if not (decimals := self._take("decimals")):
            decimals = [max(len(token.partition(".")[2]) for token in tokens)]
            self.grounds.guesses.append(f"{self.name} has {decimals[0]} decimals")
        return Call("real", (self.name, low, high), {"decimals": decimals[0]})

    def _word(self) -> Call:
        place, knowledge, tokens = self.place, self._knowledge, self.place.tokens
        sides = knowledge.span(apply("len", place.ref))
        if axis := place.slot.letters:
            knowledge.left += knowledge.bounds.stated(apply("len", place.ref))
            length = self._scope.places.one(count_of(axis.first, axis.last))
            same = apply("==", apply("len", place.ref), length)
            self.grounds.rules += knowledge.take(lambda test: test == same)
            sides = Side(length, []), Side(length, [])
        elif sides[0].term is None and sides[1].term is not None:
            sides = Side(1, []), sides[1]
        options = list(dict.fromkeys(x for listed in self._take("in") for x in listed))
        for digits in self._take("within"):
            options = [x for x in options or digits if x in digits]
        if not all(isinstance(option, str) and option for option in options):
            raise NotUnderstood
        is_unmeasured = sides[1].term is None
        are_set = tokens and ((is_unmeasured and are_options(tokens)) or have_a_pattern(tokens))
        if are_set and not options and all(token.split() == [token] for token in tokens):
            options = list(map(str, options_of(tokens)))
            self.grounds.guesses.append(f"{self.name} is one of {' '.join(options)}")
        is_single = is_unmeasured and tokens and all(len(token) == 1 for token in tokens)
        if any(len(option) > 1 for option in options):
            knowledge.left += knowledge.bounds.stated(apply("len", place.ref))
            return Call("choice", (self.name, list(options)))
        alphabet = self._alphabet(options)
        if (is_single or sides[0].term == sides[1].term == 1) and " " not in alphabet:
            return Call("string", (self.name, 1, 1, alphabet))
        guess = guessed_length(place, self._scope)
        low, high = self._ends(sides, guess, f"the length of {self.name}")
        if place.slot.is_whole_line and (" " in alphabet or low == 0):
            loose: dict[str, Argument] = {"loose": True} if place.slot.is_loose else {}
            return Call("line", (self.name, low, high, alphabet), loose)
        keywords: dict[str, Argument] = {"distinct": True} if self._take("distinct") else {}
        keywords |= letter_counts(place.ref, alphabet, self._scope, knowledge, self.grounds)
        return Call("string", (self.name, low, high, alphabet), keywords)

    def _alphabet(self, letters: Sequence[str]) -> str:
        tokens = self.place.tokens
        if letters:
            return "".join(x for x in letters if self.place.slot.is_whole_line or x != " ")
        guess = Alphabet.around(tokens) if tokens else Alphabet(ascii_lowercase)
        self.grounds.guesses.append(f"{self.name} is made of {guess.brief()}")
        return guess.letters


def letter_counts(
    text: Term, alphabet: str, scope: Scope, knowledge: Knowledge, grounds: Grounds
) -> dict[str, Argument]:
    """The keyword that says how often some letters occur in a word, or in a list of rows."""
    counts: dict[str, Argument] = {}
    for quantity in knowledge.bounds.quantities():
        if is_a(quantity, "count") and quantity.operands[0] == text:
            letter, (low, high) = quantity.operands[1], knowledge.span(quantity)
            if letter not in list(alphabet):
                raise NotUnderstood
            ends = low.term or 0, UNLIMITED if high.term is None else high.term
            counts[str(letter)] = scope.expression(ends)
            grounds.rules += [*low.rules, *high.rules]
    return {"counts": counts} if counts else {}


def _items(test: Term) -> Sequence[Term]:
    options = test.operands[1]
    return options if isinstance(options, tuple) else [options]


def _step(test: Term, place: Place) -> tuple[int, int] | None:
    """The modulus and the remainder, if the test is such a one."""
    if is_a(test, "==") and is_a(left := test.operands[0], "%") and left.operands[0] == place.ref:
        modulus, rest = left.operands[1], test.operands[1]
        if isinstance(modulus, int) and isinstance(rest, int) and modulus > 0:
            return modulus, rest
    return None
