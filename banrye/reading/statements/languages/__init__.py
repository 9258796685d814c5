"""The languages whose statements are read. Each has a module of phrases, and one of patterns."""

import re

from . import english, english_phrases, korean, korean_phrases

LANGUAGES = (english, korean)
PHRASES = english_phrases.PHRASES + korean_phrases.PHRASES
NUMBERS = english.NUMBERS | korean.NUMBERS
FILLERS = english.FILLERS | korean.FILLERS
ORDINALS = {word: at for each in LANGUAGES for at, word in enumerate(each.ORDINALS, 1)}


def pattern_of(name: str) -> str:
    return "(?:" + "|".join(getattr(language, name) for language in LANGUAGES) + ")"


def either(name: str) -> re.Pattern[str]:
    """It matches what the pattern of this name does in any language."""
    return re.compile(pattern_of(name), re.IGNORECASE)
