"""The table of online judges. One more judge is one more entry; docs/judges.md has the sources.

Where a judge's rule could not be checked, its entry keeps the choice that accuses less.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from attrs import field, frozen


class Allowance(NamedTuple):
    """What a slow language gets on top of a problem's limits."""

    time_factor: float = 1
    extra_seconds: float = 0
    memory_factor: float = 1
    extra_megabytes: float = 0


Allowances = Mapping[str, Allowance]  # By the family of a language, as in programs/languages.py.

BAEKJOON_ALLOWANCES: Allowances = {
    "python": Allowance(3, 2, 2, 32),
    "pypy": Allowance(3, 2, 2, 128),
    "jvm": Allowance(2, 1, 2, 16),
    "node": Allowance(3, 2, 2, 0),
    "csharp": Allowance(2, 1, 2, 16),
    "go": Allowance(1, 2, 1, 512),
    "rust": Allowance(1, 0, 1, 16),
}
ALLOWANCES: Mapping[str, Allowances] = {"baekjoon": BAEKJOON_ALLOWANCES, "none": {}}

USUAL_FLAGS = {"c": "-DONLINE_JUDGE", "jvm": "-DONLINE_JUDGE=1"}
AMPLE_STACK, AMPLE_JVM_STACK = 512, 256  # Megabytes, where a judge sets no limit of its own.


@frozen(kw_only=True, eq=False)
class Judge:
    name: str | None  # As --judge takes it.
    rules: str  # How a result names its rules.
    hosts: tuple[str, ...] = ()  # With all their subdomains.
    folders: str = "(?!)"  # A pattern for the words by which people and tools name its folders.
    # For the compiler or the runtime, by the family of a language.
    flags: Mapping[str, str] = USUAL_FLAGS
    arguments: Mapping[str, str] = field(factory=dict)  # For the program itself, likewise.
    environment: Mapping[str, str] = field(factory=dict)
    stack: int = AMPLE_STACK  # For C, C++ and Rust.
    jvm_stack: int = AMPLE_JVM_STACK
    seconds: float = 2  # For a problem that states no limits.
    memory: int = 256  # Megabytes, likewise.
    allowances: Allowances = field(factory=dict)
    compare: str | None = "tokens"  # The name of a `Rule`.
    libraries: tuple[str, ...] = ()  # The folders of its headers, and its Python modules.


# These rules hold where nothing tells whose should.
UNKNOWN = Judge(
    name=None,
    rules="the default rules",
    flags={**USUAL_FLAGS, "c": "-DONLINE_JUDGE -DBOJ"},
    allowances=BAEKJOON_ALLOWANCES,
    compare=None,
)

_TABLE = (
    Judge(
        name="baekjoon",
        rules="Baekjoon's rules",
        hosts=("acmicpc.net", "boj.kr"),
        folders="boj|baekjoon|acmicpc|백준",
        flags={"c": "-DONLINE_JUDGE -DBOJ", "jvm": "-DONLINE_JUDGE=1 -DBOJ=1"},
        jvm_stack=512,
        allowances=BAEKJOON_ALLOWANCES,
        compare="baekjoon",
    ),
    Judge(
        name="codeforces",
        rules="Codeforces's rules",
        hosts=("codeforces.com", "codeforces.ml", "codeforces.net", "codeforc.es"),
        folders="code ?forces|cf",
        flags={"c": "-DONLINE_JUDGE", "jvm": "-DONLINE_JUDGE=true", "rust": "--cfg ONLINE_JUDGE"},
        stack=256,
        jvm_stack=64,
        compare="codeforces",
    ),
    Judge(
        name="atcoder",
        rules="AtCoder's rules",
        hosts=("atcoder.jp",),
        folders=r"at ?coder|a[brg]c \d{3}",
        flags={
            "c": "-DONLINE_JUDGE -DATCODER",
            "jvm": "-DONLINE_JUDGE=true",
            "python": "-X int_max_str_digits=0",
            "pypy": "-X int_max_str_digits=0",
            "node": "--stack-size=500000",
            "rust": "--cfg atcoder",
            "csharp": "-define:ONLINE_JUDGE;ATCODER",
        },
        arguments={"node": "ONLINE_JUDGE ATCODER"},
        environment={"ATCODER": "1"},
        stack=1024,
        jvm_stack=1024,
        memory=1024,
        libraries=(
            *("atcoder", "boost", "Eigen", "numpy", "scipy", "networkx", "sympy", "numba"),
            *("sortedcontainers", "more_itertools", "bitarray", "gmpy2"),
        ),
    ),
    Judge(
        name="kattis",
        rules="Kattis's rules",
        hosts=("kattis.com",),
        folders="kattis",
        flags={},
        stack=1024,
        jvm_stack=64,
        memory=1024,
        compare="icpc",
    ),
    Judge(name="cses", rules="CSES's rules", hosts=("cses.fi",), folders="cses", memory=512),
    Judge(
        name="usaco",
        rules="USACO's rules",
        hosts=("usaco.org", "usaco.training"),
        folders="usaco",
        allowances=dict.fromkeys(("jvm", "python", "pypy"), Allowance(time_factor=2)),
        compare="usaco",
    ),
    Judge(
        name="leetcode",
        rules="LeetCode's rules",
        hosts=("leetcode.com", "leetcode.cn"),
        flags={},
        memory=1024,
        allowances=BAEKJOON_ALLOWANCES,  # It states no limits, and gives slow languages more time.
        libraries=("sortedcontainers", "numpy"),
    ),
    Judge(
        name="programmers",
        rules="Programmers' rules",
        hosts=("programmers.co.kr",),
        flags={},
        seconds=10,
        memory=2048,
        libraries=("numpy",),
    ),
    Judge(
        name="swea",
        rules="SW Expert Academy's rules",
        hosts=("swexpertacademy.com",),
        folders="swea|sw ?expert(?: ?academy)?",
        stack=1,
        allowances=BAEKJOON_ALLOWANCES,  # It states each language's time for each problem.
    ),
)
JUDGES = {str(judge.name): judge for judge in _TABLE}


def at_url(url: str) -> Judge | None:
    host = re.split(r"[/:?#]", url.strip().lower().split("://")[-1])[0]
    return next((j for j in _TABLE for own in j.hosts if f".{host}".endswith(f".{own}")), None)


def named_in(name: str) -> Judge | None:
    """The one judge that a file's or a folder's name mentions, as in `boj1018` or `MyAtCoder`."""
    words = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|백준", name)).lower()
    found = [judge for judge in _TABLE if re.search(rf"\b(?:{judge.folders})\b", words)]
    return found[0] if len(found) == 1 else None
