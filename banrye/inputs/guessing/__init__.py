"""Guesses a `read` function from samples. A hunt runs the same source that `banrye new` writes."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from ...errors import BanryeError
from ..declared.reader import Reader, parse
from ..inferred.fitting import infer
from .records import source_of
from .script import Unreadable

# Guessing takes long over large samples, which show little that the short ones do not.
MOST_CHARACTERS = 200_000


@frozen
class Guess:
    source: str  # It defines `read`.
    assumptions: tuple[str, ...]  # The same in brief, with a phrase for each value or rule.
    read: Callable[[Reader], Any]


def guess(texts: Sequence[str]) -> Guess | None:
    """A `read` that keeps each rule that all of the texts obey, if their layout can be told."""
    shortest, room = [], MOST_CHARACTERS
    for text in sorted(dict.fromkeys(filter(str.strip, texts)), key=len):
        if (room := room - len(text)) >= 0:
            shortest.append(text)
    examples = [[line.split() for line in text.rstrip().split("\n")] for text in shortest]
    if not (examples and (layout := infer(examples))):
        return None
    try:
        script = source_of(layout, examples)
        # Text from a sample enters the source only as the repr of a string.
        namespace: dict[str, Any] = {}
        exec(compile(script.text(), "<guessed read>", "exec"), namespace)
        for text in shortest:
            parse(namespace["read"], text)
    except (Unreadable, BanryeError):
        return None
    return Guess(script.text(), tuple(script.assumptions), namespace["read"])
