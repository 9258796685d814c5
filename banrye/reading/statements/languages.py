"""The languages whose statements are read. Each module has the same tables and patterns."""

import re

from . import english, korean

LANGUAGES = (english, korean)
PHRASES = english.PHRASES + korean.PHRASES
NUMBERS = english.NUMBERS | korean.NUMBERS
FILLERS = english.FILLERS | korean.FILLERS
ORDINALS = {word: at for each in LANGUAGES for at, word in enumerate(each.ORDINALS, 1)}


def pattern_of(name: str) -> str:
    return "(?:" + "|".join(getattr(language, name) for language in LANGUAGES) + ")"


def either(name: str) -> re.Pattern[str]:
    """It matches what the pattern of this name does in any language."""
    return re.compile(pattern_of(name), re.IGNORECASE)
