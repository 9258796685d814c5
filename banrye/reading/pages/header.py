"""Reads what a page says above its story: the limits, and the files to use."""

import re

from attrs import evolve

from .page import Page

TIME_LIMIT = r"time limit per test|time limit: ?\d|実行時間制限|시간 제한\s메모리 제한"
_GAP = r"[\s:：*|$=-]{0,9}"
_NUMBER = r"(?<![\d.])(\d{1,7}(?:[.,]\d{1,3})?)\$?\s?"
# Baekjoon's table names all its columns before it gives the first value.
_COLUMNS = r"[^\d]{0,120}?"
_TIME = re.compile(
    rf"(?:(?:time limit(?: per test)?|実行時間制限|времени на тест){_GAP}|시간 ?제한{_COLUMNS})"
    rf"{_NUMBER}(ms|msec|milliseconds?|s|secs?|seconds?|초|секунд[аы]?)(?![a-z])",
    re.IGNORECASE,
)
_MEMORY = re.compile(
    rf"(?:(?:memory limit(?: per test)?|メモリ制限|памяти на тест){_GAP}|메모리 ?제한.{{0,160}}?)"
    rf"{_NUMBER}([kmg]i?b|(?:kilo|mega|mebi|giga)bytes?|мегабайт)",
    re.IGNORECASE,
)
_MEGABYTES = {"k": 1 / 1024, "g": 1024}
_STREAM = r"(standard \w{2,3}put|std(?:in|out)|[\w-]{1,40}\.\w{1,4})"
_FILES = re.compile(rf"input(?: file)?{_GAP}{_STREAM}{_GAP}output(?: file)?{_GAP}{_STREAM}", re.I)
_LIMIT_LINE = re.compile(
    r"(?:(?:cpu )?time limit|memory limit|実行時間制限|(?:시간|메모리) ?제한)"
    r"\s?(?:per test|:|\d|메모리)"
    r"|[\d.]+ 초 .{0,30}MB|(?:score|配点) ?: ?\$?\d"
    rf"|(?:in|out)put(?: file)?{_GAP}{_STREAM}$",
    re.IGNORECASE,
)


def with_header(page: Page, text: str) -> Page:
    """The page with what its whole text says of limits and files."""
    text = " ".join(text.split())
    if found := _TIME.search(text):
        seconds = float(found[1].replace(",", "" if len(found[1].partition(",")[2]) == 3 else "."))
        page = evolve(page, seconds=seconds / (1000 if found[2][0] in "mM" else 1) or None)
    if found := _MEMORY.search(text):
        size = float(found[1].replace(",", ""))
        page = evolve(page, megabytes=size * _MEGABYTES.get(found[2][0].lower(), 1) or None)
    if found := _FILES.search(text):
        reads, writes = (name if "." in name else None for name in found.groups())
        page = evolve(page, input_file=reads, output_file=writes)
    labels = text.partition("시간 제한 메모리 제한")
    if labels[1]:  # Baekjoon's labels follow the title.
        page = evolve(
            page,
            has_checker="스페셜 저지" in labels[0][-60:],
            interactive=page.interactive or "인터랙티브" in labels[0][-60:],
        )
    return page


def is_header(line: str) -> bool:
    """Whether a line gives only a limit, a file or a score."""
    return len(line) < 100 and bool(_LIMIT_LINE.match(line))
