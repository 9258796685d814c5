"""How each judge's pages are known, and where they keep the statement."""

import re

from attrs import frozen


@frozen(kw_only=True)
class Site:
    home: str
    sign: str  # The selector of an element that its pages have once for each problem.
    bodies: tuple[str, ...]  # The first of these selectors that holds a statement is read.
    title: str
    phrases: str  # A pattern for what only its statements say, in text or in Markdown.


SITES = (
    Site(
        home="https://atcoder.jp/",
        sign="#task-statement",
        bodies=(".lang-en", "#task-statement"),
        title=".h2",
        phrases=r"from Standard Input in the following|sec / Memory Limit|実行時間制限|標準入力から"
        r"|^(?:Score|配点) ?:\s{0,3}\$?\d",
    ),
    Site(
        home="https://codeforces.com/",
        sign=".problem-statement",
        bodies=(".problem-statement",),
        title=".title",
        phrases=r"time limit per test|времени на тест|input-specification|tex-span|\$\$\$",
    ),
    Site(
        home="https://www.acmicpc.net/",
        sign="#problem-body",
        bodies=("#problem-body",),
        title="#problem_title",
        phrases=r"시간 제한[\s|]{1,9}메모리 제한|예제 입력 1",
    ),
    Site(
        home="https://cses.fi/",
        sign=".task-constraints",
        bodies=(".md", ".content"),
        title="title",
        phrases=r"Time limit: \d\.\d\d s\b|CSES Problem Set",
    ),
    Site(
        home="https://open.kattis.com/",
        sign=".problembody",
        bodies=(".problembody",),
        title="h1",
        phrases=r"CPU Time limit|Sample Input 1\tSample Output 1|summary=\"sample data\"",
    ),
)
PROBLEM_URL = re.compile(
    r"https?://(?:[\w-]{1,63}\.){0,2}"
    r"(?:atcoder\.jp|codeforces\.com|acmicpc\.net|boj\.kr|cses\.fi|kattis\.com)/[\w/-]+",
    re.ASCII,
)


def home_by_style(text: str) -> str:
    return next((site.home for site in SITES if re.search(site.phrases, text, re.MULTILINE)), "")
