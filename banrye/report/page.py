"""Cases as one HTML page that needs no network."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from attrs import evolve, frozen
from jinja2 import Environment, StrictUndefined

from ..errors import BanryeError
from ..inputs.fields import Rows
from ..problem.compare import Rule
from ..problem.drawing import Drawing, Panel
from ..regressions.entry import Defeat, Entry
from ..search.events import Failure, Result
from ..search.replay import UNDEFEATED, Replay
from . import outputs, parts, words
from .parts import Part

SIDE, REMARKED_SIDE, MAX_PANELS = 40, 10, 10


@frozen(kw_only=True)
class Card:
    entry: Entry
    drawing: Drawing | None = None
    rows: Rows | None = None  # The input's fields.
    rule: Rule = outputs.WORD_FOR_WORD
    path: Path | None = None  # Of the input's file.
    result: Result | None = None  # Of the hunt that has just found it.

    @cached_property
    def parts(self) -> list[Part]:
        return [] if self.entry.call else parts.parts_of(self.entry.input, self.rows)

    @property
    def is_described(self) -> bool:
        """A large input is left to its file."""
        return bool(self.path and self.parts) and parts.is_large(self.entry.input)

    @property
    def summary(self) -> str:
        is_useful = self.is_described or any(part.name for part in self.parts)
        return parts.summary(self.parts) if is_useful else ""

    @property
    def panels(self) -> list[Panel]:
        panels = (self.drawing and self.drawing.panels) or parts.panels(self.parts)
        sides = ((REMARKED_SIDE if panel.remarks else SIDE, panel) for panel in panels[:MAX_PANELS])
        return [panel.cropped(side, side) for side, panel in sides]


def cards_of(result: Result, drawing: Drawing | None) -> list[Card]:
    if not result.failure:
        return []
    main = _card(result, result.failure, result.solution, result.saved)
    why = " ".join([main.entry.why, *result.notes])
    cards = [evolve(main, entry=evolve(main.entry, why=why), drawing=drawing, result=result)]
    for number, other in enumerate(result.others, 2):
        cards.append(_card(result, other.failure, f"{result.solution} ({number})", other.saved))
    return cards


def _card(result: Result, failure: Failure, name: str, path: Path | None) -> Card:
    entry = Entry(
        problem=result.problem or "",
        name=name,
        input=failure.input,
        answer=failure.expected,
        doubt=failure.case.doubt,
        why=f"It gets {failure.verdict} on this input.",
        source=f"A hunt: {words.outcome(result)}.",
        defeats=(Defeat(result.solution, failure.verdict, failure.actual + failure.errors),),
    )
    return Card(entry=entry, rows=failure.rows, rule=words.rule_of(result.task), path=path)


def write(
    path: Path,
    title: str,
    cards: Sequence[Card],
    replays: Sequence[Replay] = (),
    results: Sequence[Result] = (),
) -> None:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: words.safe(value) if type(value) is str else value,
    )
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    problems = sorted({card.entry.problem for card in cards})
    text = template.render(
        undefeated=UNDEFEATED,
        title=title,
        cards=cards,
        replays=replays,
        results=results,
        problems=problems,
        outputs=outputs,
        words=words,
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        raise BanryeError(f"cannot write {path}: {error.strerror}") from error
