"""What the HTML page shows of one case."""

from collections import defaultdict
from functools import cached_property

from attrs import evolve, frozen

from ..errors import BanryeError
from ..inputs.fields import Rows
from ..problem.compare import Rule
from ..problem.drawing import Drawing, Panel
from ..problem.oracle import Failure
from ..regressions.entry import Defeat, Entry
from ..search.events import Result
from ..search.together import Together
from . import outputs, parts, words
from .parts import Part

SIDE, REMARKED_SIDE, MAX_PANELS = 40, 10, 10
LONGEST_INPUT = 50_000  # Characters. A longer one would slow the page, and is left to its file.


@frozen(kw_only=True)
class Card:
    entry: Entry
    drawing: Drawing | None = None
    rows: Rows | None = None  # The input's fields.
    call: str | None = None  # The input with its names, if the solution is a function.
    rule: Rule = outputs.WORD_FOR_WORD
    results: tuple[Result, ...] = ()  # Of the hunts that have just ended on it.
    is_dialogue: bool = False

    @cached_property
    def parts(self) -> list[Part]:
        is_a_call = self.entry.call or (self.call and not self.is_large)
        return [] if is_a_call else parts.parts_of(self.entry.input, self.rows)

    @property
    def is_large(self) -> bool:
        return parts.is_large(self.entry.input)

    @property
    def is_described(self) -> bool:
        """A large input is left to its file. A page of stored cases may travel without them."""
        is_too_long = self.is_large if self.results else len(self.entry.input) > LONGEST_INPUT
        return bool(self.entry.path and self.parts) and is_too_long

    @property
    def summary(self) -> str:
        if self.call and not self.is_large:
            return self.call
        return parts.summary(self.parts) if self.is_large else parts.by_name(self.parts)

    @property
    def panels(self) -> list[Panel]:
        panels = (self.drawing and self.drawing.panels) or parts.panels(self.parts)
        sides = ((REMARKED_SIDE if panel.remarks else SIDE, panel) for panel in panels[:MAX_PANELS])
        return [panel.cropped(side, side) for side, panel in sides]

    @property
    def outputs(self) -> list[tuple[Defeat, list[str]]]:
        """Each wrong output, with the solvers that give it."""
        alike = defaultdict(list)
        for defeat in self.entry.defeats:
            alike[evolve(defeat, solver="", output=defeat.output.rstrip())].append(defeat.solver)
        return list(alike.items())

    @property
    def errors(self) -> list[tuple[str, list[str]]]:
        """Each text on standard error, with the solvers that print it."""
        alike = defaultdict(list)
        for defeat in self.entry.defeats:
            if defeat.errors.strip():
                alike[outputs.clipped(defeat.errors)].append(defeat.solver)
        return list(alike.items())

    @property
    def notes(self) -> list[tuple[str, list[str]]]:
        """Each note, with its solutions unless it holds for all that the case defeats."""
        about = defaultdict(list)
        for result in self.results:
            for note in result.notes:
                about[note].append(result.solution)
        everyone = len(self.entry.defeats)
        return [(note, [] if len(own) == everyone else own) for note, own in about.items()]

    @property
    def keywords(self) -> str:
        """What a search finds it by, besides its words: verdicts, and outputs such as 31/32."""
        entry = self.entry
        pairs = [(entry.answer or "", defeat.output) for defeat in entry.defeats]
        pairs += [(entry.found.answer, entry.found.output)] if entry.found else []
        shown = (f"{answer.strip()}/{output.strip()}" for answer, output in pairs)
        verdicts = (defeat.verdict for defeat in entry.defeats)
        short = (pair for pair in shown if len(pair) <= outputs.LONGEST_WORD)
        return " ".join(dict.fromkeys([*verdicts, *short]))

    @property
    def shrunk_output(self) -> str | None:
        """That of the solver for which the case was shrunk."""
        found = self.entry.found
        own = (d for d in self.entry.defeats if found and d.solver == found.solver)
        return next((defeat.output or defeat.verdict for defeat in own), None)

    @cached_property
    def original(self) -> str | None:
        """The input as it was found, or a description if it is large."""
        try:
            text = self.entry.original()
        except BanryeError as error:
            return str(error)
        return parts.summary(parts.parts_of(text, None)) if text and parts.is_large(text) else text


def cards_of(hunted: Together) -> list[Card]:
    cards = []
    for find in hunted.finds:
        entry, failures = find.entry, find.failures
        results = [r for r in hunted.results if r.failure and r.failure.input == entry.input]
        defeats = tuple(_defeat(solver, failure) for solver, failure in failures.items())
        task = next(result.task for result in hunted.results if result.task)
        card = Card(
            entry=evolve(entry, defeats=defeats),
            drawing=task.drawing(entry.input),
            rows=find.rows,
            call=words.call(task, entry.input),
            rule=words.rule_of(task),
            results=tuple(results),
            is_dialogue=any(failure.is_dialogue for failure in failures.values()),
        )
        cards.append(card)
    return cards


def _defeat(solver: str, failure: Failure) -> Defeat:
    return Defeat(solver, failure.verdict, failure.actual, failure.errors)
