"""Sentences in which each formula is a mark, so that patterns can be written for the words."""

import re
from collections.abc import Iterator

from ....inputs.expressions import Each
from .notation import Kind, tokens_of
from .parser import Parser
from .terms import Name, Term, is_number

# A mark is §, a letter for its kind, and its number.
NAME, NUMBER, LITERAL, RELATION = r"§n\d+", r"§c\d+", r"§l\d+", r"§r\d+"
SEQUENCE = r"§s\d+"  # A list with dots.
VALUE = r"§[nct]\d+"  # A name, a number or any other term that has one value.
SUBJECT = r"§[ntsp]\d+"  # That has tuples too.
MARK = r"§[a-z]\d+"

LONGEST_PASSAGE = 3_000  # Characters. The rest of a longer one is not looked at.
SENTENCE = re.compile(
    r".+?(?:(?<!\be\.g)(?<!\bi\.e)(?<!\bi\. e)[.!?。](?![a-z]\b| ?e\.|§n\d+\.|[가-힣:])"
    r"(?: ?\([^()]{0,200}§r[^()]{0,200}\)\.?)?|$)"  # Bounds in brackets may follow the full stop.
)


class Marks:
    """The formulas of one statement."""

    def __init__(self) -> None:
        self._terms: dict[str, Term] = {}
        self._sources: dict[str, str] = {}

    def __getitem__(self, mark: str) -> Term:
        return self._terms[mark]

    def masked(self, text: str) -> str:
        tokens = tokens_of(text[:LONGEST_PASSAGE].replace("§", " "))
        parser, pieces = Parser(tokens), []
        while (start := parser.at) < len(tokens):
            if (term := parser.attempt(parser.relation)) is not None:
                kind = "r"
            elif (
                term := parser.attempt(parser.sequence) or parser.attempt(parser.term)
            ) is not None:
                kind = _kind_of(term)
            else:
                parser.at += 1
                is_word = tokens[start].kind == Kind.WORD
                pieces.append(tokens[start].source if is_word or tokens[start].text else "")
                continue
            mark = f"§{kind}{len(self._terms)}"
            source = "".join(token.source for token in tokens[start : parser.at])
            self._terms[mark], self._sources[mark] = term, source.strip()
            pieces.append(tokens[start].space + mark)
        return "".join(pieces).strip()

    def sentences(self, text: str) -> list[str]:
        return [part.strip() for part in SENTENCE.findall(self.masked(text)) if part.strip()]

    def terms(self, masked: str, pattern: str = MARK) -> Iterator[Term]:
        return (self._terms[mark] for mark in re.findall(pattern, masked))

    def quote(self, masked: str) -> str:
        """As a person can read it."""
        text = re.sub(MARK, lambda mark: self._sources[mark[0]], masked)
        return re.sub(r"([_^])\{(\w|\d+)\}", r"\1\2", text)


def _kind_of(term: Term) -> str:
    if is_number(term):
        return "c"
    kinds = {Name: "n", str: "l", Each: "s", tuple: "p"}
    return kinds.get(type(term), "t")
