"""Cases as one HTML page that needs no network."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen
from jinja2 import Environment, StrictUndefined

from ..errors import BanryeError
from ..problem.drawing import Cell, Drawing, Panel
from ..regressions.entry import Defeat, Entry
from ..search.events import Result
from ..search.replay import UNDEFEATED, Replay
from . import words

SIDE, REMARKED_SIDE, MAX_PANELS = 40, 10, 10


@frozen
class Card:
    entry: Entry
    drawing: Drawing | None


def card_of(result: Result, drawing: Drawing | None) -> Card | None:
    if not (failure := result.failure):
        return None
    entry = Entry(
        problem=result.problem or "",
        name=result.solution,
        input=failure.input,
        answer=failure.expected,
        doubt=failure.case.doubt,
        why=" ".join([f"It gets {failure.verdict} on this input.", *result.notes]),
        source=f"A hunt: {words.outcome(result)}.",
        defeats=(Defeat(result.solution, failure.verdict, failure.actual + failure.errors),),
    )
    return Card(entry, drawing)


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
        panels=_panels,
        words=words,
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        raise BanryeError(f"cannot write {path}: {error.strerror}") from error


def _panels(card: Card) -> list[Panel]:
    """A problem with no drawing of its own gets its input's tokens as a grid."""
    panels = card.drawing.panels[:MAX_PANELS] if card.drawing else []
    lines = [line.split() for line in card.entry.input.splitlines()[: 2 * SIDE]]
    if not panels and any(lines) and not card.entry.call:
        width = max(map(len, lines))
        short = [[t if len(t) <= 4 else t[:3] + "…" for t in line] for line in lines]
        panels = [Panel("input", [[*map(Cell, t), *[Cell("")] * (width - len(t))] for t in short])]
    return [panel.cropped(*[REMARKED_SIDE if panel.remarks else SIDE] * 2) for panel in panels]
