"""`new` and `fetch`, which get a problem to hunt in."""

import shlex
from argparse import Namespace
from pathlib import Path

from ..catalog import checkouts, drafts, fetching, lookup, samples
from ..errors import BanryeError
from ..report import terminal, text


def new(args: Namespace) -> int:
    if args.reference and not args.samples:
        raise BanryeError(
            "--reference goes with --samples: the template has a reference of its own"
        )
    if not args.samples:
        path = drafts.write_template(args.name)
        _say(f"Wrote {path}. Edit it, then run: banrye hunt SOLUTION -p {shlex.quote(str(path))}")
        return 0
    gathered = samples.gather(args.samples, [Path(args.name)])
    path = drafts.write_draft(args.name, gathered, args.reference)
    words = ["banrye", "hunt", "SOLUTION", "-p", str(path), "--samples", str(args.samples)]
    words += [] if args.reference else ["--reference", "BRUTE_FORCE"]
    _say(f"Wrote {path}. Correct the lines that are marked as guesses, then run:")
    _say(shlex.join(words))
    return 0


def fetch(args: Namespace) -> int:
    places = []
    for spec in args.problems:
        if not (place := checkouts.place_of(spec)):
            raise BanryeError(
                f"cannot fetch {spec!r}: give a Baekjoon number or URL, or a place such as "
                "koi/2023/1/elem/1"
            )
        places.append(place)
    terminal.show([text.plain(f"Fetching from {fetching.source()}", "dim")], error=True)
    found = fetching.fetch(places)
    for place in dict.fromkeys(places):
        spec = checkouts.spec_of(place)
        if place not in found:
            terminal.warn(
                f"testcase.ac has no folder for {spec}. Go on from its samples: save them beside "
                "your solution as test/1.in and test/1.out, take a brute force or an accepted "
                "program, and run `banrye hunt SOLUTION --reference PROGRAM`."
            )
            continue
        if lookup.builtin_name(spec):  # The built-in problem would win over its number.
            spec = str(checkouts.fetched().joinpath(checkouts.PROBLEMS, *place))
        _say(f"Fetched {'-'.join(place)}. Now run: banrye hunt SOLUTION -p {shlex.quote(spec)}")
    return 0 if set(found) == set(places) else 2


def _say(line: str) -> None:
    terminal.show([text.plain(line)])
