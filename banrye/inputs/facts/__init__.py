"""Facts about the values of an input. To add one, write its class and list it in FACTS."""

from enum import IntEnum, auto

from . import lists, tables, words
from .fact import Fact


class Subject(IntEnum):
    """What a fact's items are. Habits hash one for each field, which a plain Enum does slowly."""

    NUMBERS = auto()
    INDEXES = auto()  # Numbers that stand for places in their own list.
    COUNTS = auto()  # Of the letters in words, or of the words on lines.
    WORDS = auto()
    LETTERS = auto()  # Of one word.
    TEXT = auto()  # Rows of characters.
    COLUMNS = auto()  # Rows of integers, each taken by itself.
    RECORDS = auto()  # Rows of integers, held against each other.
    EDGES = auto()  # Rows that start with two vertices.
    GRAPH = auto()  # Edges again, with what `r.graph` demands of them.
    GRID = auto()  # Rows of cells.


FACTS: dict[Subject, tuple[type[Fact], ...]] = {
    Subject.NUMBERS: (
        lists.Within,
        lists.AtMost,
        lists.Sorted,
        lists.Falling,
        lists.Distinct,
        lists.NoZero,
        lists.Parity,
        lists.Whole,
        words.OfDigits,
    ),
    Subject.INDEXES: (lists.Permutation, lists.Parents),
    Subject.COUNTS: (lists.Within,),
    Subject.WORDS: (lists.Distinct, words.Alphabet, words.OfLength, words.Packed),
    Subject.LETTERS: (words.Anagram, words.DistinctLetters),
    Subject.TEXT: (words.Once,),
    Subject.COLUMNS: (tables.Compared,),
    Subject.RECORDS: (lists.Sorted, lists.Distinct, tables.DistinctColumn),
    Subject.EDGES: (tables.NoPairTwice, tables.Connected),
    Subject.GRAPH: (tables.Simple,),
    Subject.GRID: (tables.Symmetric, tables.ZeroDiagonal),
}
