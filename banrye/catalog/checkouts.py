"""Where the folders of testcase.ac are on this machine, and what people call them."""

import os
import re
from pathlib import Path

from ..errors import BanryeError
from ..programs.cache import cache_folder

Place = tuple[str, ...]  # ("boj", "1753") for testcase/boj/1753.

CHECKOUT = "BANRYE_TESTCASE_AC"
PROBLEMS = "testcase"
TESTLIB = Path("third_party", "testlib")


def place_of(spec: str) -> Place | None:
    """From a number, an id or a URL."""
    site = r"(?:https?://)?(?:www\.)?"
    testcase_ac = r"testcase\.ac/(?:problems?/)?"
    baekjoon = rf"{site}(?:acmicpc\.net/problem/|boj\.kr/|{testcase_ac}(?:boj/)?)|boj[-_/]?"
    end = r"/?(?:[?#].*)?"
    if match := re.fullmatch(rf"(?:{baekjoon})?(\d+){end}", spec, re.IGNORECASE):
        return "boj", match[1].lstrip("0") or "0"
    match = re.fullmatch(rf"(?:{site}{testcase_ac})?(koi(?:[-/]\w+)+){end}", spec)
    return tuple(re.split("[-/]", match[1])) if match else None


def spec_of(place: Place) -> str:
    return place[1] if place[0] == "boj" else "/".join(place)


def fetched() -> Path:
    """It is laid out as the repository is, and has only what `banrye fetch` got."""
    return cache_folder() / "testcase-ac"


def folder_of(place: Place) -> Path | None:
    folders = (home.joinpath(*place) for home in _homes())
    return next(filter(os.path.isdir, folders), None)


def testlibs() -> list[Path]:
    """The folders with testlib.h, for the user's own generators and checkers."""
    return [path for home in _homes() if (path := home.absolute().parent / TESTLIB).is_dir()]


def missing(spec: str, place: Place) -> BanryeError:
    own = f", nor in the checkout that {CHECKOUT} names" if os.environ.get(CHECKOUT) else ""
    command = f"banrye fetch {spec_of(place)}"
    return BanryeError(f"{spec} is not built in{own}. Get it from testcase.ac with `{command}`.")


def _homes() -> list[Path]:
    """The folders that hold boj/ and koi/. The user's own checkout comes first."""
    homes = [fetched() / PROBLEMS]
    if own := os.environ.get(CHECKOUT):
        root = Path(own).expanduser()
        homes.insert(0, root / PROBLEMS if (root / PROBLEMS).is_dir() else root)
    return homes
