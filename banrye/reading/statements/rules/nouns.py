"""Finds the values that some words describe, where a sentence has no name for them."""

import re
from collections.abc import Sequence

from ..formulas.terms import NotUnderstood, Term
from ..languages import either, english, korean
from ..languages.phrases import Role
from .places import Place, Places

ALL, WEIGHTS = either("ALL"), either("OF_WEIGHTS")
BOTH = re.compile(r"\bboth\b|두 (?:문자열|단어)", re.IGNORECASE)
NUMERAL = re.compile(r"integer|정수")
PARTICLES = re.compile(r"(?<=.)(?:들)?(?:에는|으로|에서|[은는이가을를의와과에로들])$|s$")
# Any part of a description may have these.
COMMON = {
    *english.FILLERS,
    *korean.FILLERS - {"수"},
    *"line first second third next to on integer".split(),
    *"줄 첫째 둘째 셋째 다음 줄부터 번째 그 한 두 개 있 주어지 입력되".split(),
}


def described(places: Places, clause: int | None, words: str, role: Role) -> Sequence[Term]:
    """`clause` is the part of the prose that the words are in or just after."""
    fitting = [p for p in places.all if clause is None or p.slot.clause <= clause]
    texts = [place for place in fitting if not place.looks_numeric]
    if role == Role.SYMBOLS and texts:
        fitting = texts
    elif role in (Role.BOUND, Role.NOUN) and NUMERAL.search(words):
        fitting = [place for place in fitting if place not in texts] or fitting
    if role == Role.JOINT:
        fitting = [place for place in fitting if place.axes] or fitting
    stems = _stems(words)
    if role in (Role.SYMBOLS, Role.QUALITY) and clause is not None and BOTH.search(words) and texts:
        return [place.ref for place in texts[-2:]]

    def likeness(place: Place) -> tuple[int, int]:
        """The last word of a Korean description is the one that matters most."""
        shared = [at for at, stem in enumerate(stems) if stem in _stems(place.slot.about)]
        return len(shared) + (len(stems) - 1 in shared), place.slot.clause

    if not fitting:
        raise NotUnderstood
    best = max(map(likeness, fitting))
    chosen = [place for place in fitting if likeness(place) == best]
    if clause is None and not best[0] and len(fitting) > 1:
        raise NotUnderstood
    if len(chosen) == 3 and role != Role.JOINT and WEIGHTS.search(words) and chosen[0].axes:
        chosen = chosen[2:]  # Two ends come before a weight.
    refs = [place.ref for place in chosen]
    if len(refs) > 1 and role == Role.JOINT and chosen[0].axes:
        return [tuple(refs)]
    is_named = all(place.slot.is_named for place in chosen)
    if len(refs) > 2 and not (ALL.search(words) or is_named or role == Role.NOUN):
        raise NotUnderstood
    return refs


def _stems(text: str) -> list[str]:
    words = re.findall(r"[a-z]{2,}|[가-힣]+", text.lower())
    stems = (PARTICLES.sub("", word) for word in words if word not in COMMON)
    return [stem for stem in stems if stem not in COMMON]
