"""The field that each read leaves, whether it comes from a text or from edited rows."""

from collections.abc import Sequence

from ..fields import Field, Kind, Site, codes
from ..numbers import INTEGER
from .supply import Letters, Numbers


def numbers_field(site: Site, rule: Numbers, values: Sequence[int]) -> Field:
    return Field(site, rule.name, Kind.NUMBERS, tuple(values), rule.low, rule.high, rule.decimals)


def letters_field(site: Site, rule: Letters, text: str) -> Field:
    low, high = ord(min(rule.alphabet)), ord(max(rule.alphabet))
    return Field(site, rule.name, Kind.LETTERS, codes(text), low, high)


def choice_field(site: Site, name: str, words: Sequence[str], index: int) -> Field:
    if numbers := as_numbers(words):
        return Field(site, name, Kind.NUMBERS, (numbers[index],), min(numbers), max(numbers))
    return Field(site, name, Kind.CHOICE, codes(words[index]))


def more_field(site: Site) -> Field:
    """It holds nothing, and marks the row that follows a test for the end of the input."""
    return Field(site, "", Kind.NUMBERS, ())


def as_numbers(words: Sequence[str]) -> list[int]:
    return list(map(int, words)) if all(map(INTEGER.fullmatch, words)) else []
