"""Cases as one HTML page that needs no network."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..files import write_whole, writing
from ..problem.task import About
from ..regressions.table import Table
from ..search.events import Result
from ..text import counted
from . import outputs, words
from .cards import Card
from .picture import picture, row_pictures


def write(
    path: Path,
    title: str,
    cards: Sequence[Card],
    tables: Sequence[Table],
    abouts: Mapping[str, About],
    results: Sequence[Result] = (),
) -> None:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: words.safe(value) if type(value) is str else value,
    )
    environment.globals.update(counted=counted, outputs=outputs, picture=picture, words=words)
    card_of = {result.solution: card for card in cards for result in card.results}
    environment.globals.update(card_of=card_of, row_pictures=row_pictures)
    template = environment.get_template("page.html")
    text = template.render(title=title, cards=cards, tables=tables, abouts=abouts, results=results)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole({path: text.encode()})
