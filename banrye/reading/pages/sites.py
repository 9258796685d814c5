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
    footer: str = ""  # A pattern for the line after the statement, in a paste of the whole page.


SITES = (
    Site(
        home="https://atcoder.jp/",
        sign="#task-statement",
        bodies=(".lang-en", "#task-statement"),
        title=".h2",
        phrases=r"from Standard Input in the following|sec / Memory Limit|実行時間制限|標準入力から"
        r"|^(?:Score|配点) ?:\s{0,3}\$?\d",
        footer=r"Language$|言語$|Rule ?Glossary|Copyright Since 2012",
    ),
    Site(
        home="https://codeforces.com/",
        sign=".problem-statement",
        bodies=(".problem-statement",),
        title=".title",
        phrases=r"time limit per test|времени на тест|input-specification|tex-span|\$\$\$",
        footer=r"Codeforces \(c\) Copyright",
    ),
    Site(
        home="https://www.acmicpc.net/",
        sign="#problem_description",
        bodies=("#problem-body",),
        title="#problem_title",
        phrases=r"시간 제한[\s|]{1,9}메모리 제한|예제 입력 1",
    ),
    Site(
        home="https://cses.fi/",
        sign=".task-constraints",
        bodies=(".md", ".content"),
        title="title",
        phrases=r"Time limit:\s{1,3}\d\.\d\d s\b|CSES Problem Set",
        # The sidebar opens with the name of the problem's group.
        footer=r"[A-Z][a-z]+ (?:Problems|Algorithms|Techniques|Queries|Programming|Operations)\b|"
        r"(?:Sorting and Searching|Mathematics|Geometry|Your submissions)$|"
        r"(?:Advanced Graph|Sliding Window) Problems",
    ),
    Site(
        home="https://open.kattis.com/",
        sign=".problembody",
        bodies=(".problembody",),
        title=".book-page-heading",
        phrases=r"CPU Time limit|Sample Input 1\tSample Output 1|summary=\"sample data\"",
        footer=r"Edit & Submit|Please log in to submit",
    ),
)
PROBLEM_URL = re.compile(
    r"https?://(?:[\w-]{1,63}\.){0,2}"
    r"(?:(?:atcoder\.jp|codeforces\.com|acmicpc\.net|cses\.fi|kattis\.com|leetcode\.com)"
    r"(?:/[\w-]{1,63}){0,4}/(?:problem|task)s?/[\w/-]+|boj\.kr/\d+"
    r"|programmers\.co\.kr/learn/courses/\d+/lessons/\d+)",
    re.ASCII,
)


def site_by_style(text: str) -> Site | None:
    return next((site for site in SITES if re.search(site.phrases, text, re.MULTILINE)), None)


def home_by_style(text: str) -> str:
    return site.home if (site := site_by_style(text)) else ""
