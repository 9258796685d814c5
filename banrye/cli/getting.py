"""`new` and `fetch`, which get a problem to hunt in."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from attrs import evolve

from ..catalog import checkouts, drafts, fetching, kept_pages, lookup, samples
from ..errors import BanryeError
from ..reading.pages import SUFFIXES
from ..report import terminal, text


def new(args: Namespace) -> int:
    if args.statement:
        return _new_from_a_statement(args)
    if args.reference and not args.samples:
        raise BanryeError(
            "--reference goes with --samples or --statement: the template has its own"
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


def _new_from_a_statement(args: Namespace) -> int:
    if not (statement := lookup.statement_at(args.statement)):
        is_there = os.path.exists(args.statement)
        why = f"give a file that ends in {', '.join(SUFFIXES)}" if is_there else "no such file"
        advice = lookup.how_to_keep(args.statement)
        raise BanryeError(advice or f"--statement {args.statement}: {why}")
    if args.samples:
        statement = evolve(statement, further=samples.gather(args.samples, [Path(args.name)]))
    path = drafts.write_stated(args.name, statement, args.reference)
    words = ["banrye", "hunt", "SOLUTION", "-p", str(path)]
    words += [] if args.reference else ["--reference", "BRUTE_FORCE"]
    is_marked = statement.reading.assumptions or statement.answers.several
    step = "Settle the lines that are marked" if is_marked else "Every constraint was understood"
    _say(f"Wrote {path}. {step}{', then' if is_marked else '. Now'} run:")
    _say(shlex.join(words))
    return 0


def fetch(args: Namespace) -> int:
    """testcase.ac comes first, since its folders have validators and accepted programs."""
    places = {spec: checkouts.place_of(spec) for spec in args.problems}
    for spec, place in places.items():
        if not (place or lookup.is_url(spec)):
            raise BanryeError(
                f"cannot fetch {spec!r}: give a Baekjoon number, a statement's URL, or a place "
                "such as koi/2023/1/elem/1"
            )
    found = _fetch_folders(list(dict.fromkeys(filter(None, places.values()))))
    are_kept = [_keep_page(spec, place) for spec, place in places.items() if place not in found]
    return 0 if all(are_kept) else 2


def _keep_page(url: str, place: checkouts.Place | None) -> bool:
    if place and not lookup.is_url(url):
        terminal.warn(
            f"testcase.ac has no folder for {checkouts.spec_of(place)}. Save its page from your "
            "browser, take a brute force or an accepted program, and run "
            "`banrye hunt SOLUTION -p PAGE.html --reference PROGRAM`."
        )
        return False
    try:
        kept_pages.fetch_page(url)
    except BanryeError as error:
        terminal.warn(str(error))
        return False
    _say(f"Fetched the page. Now run: banrye hunt SOLUTION -p {shlex.quote(url)} --reference FILE")
    return True


def _fetch_folders(places: list[checkouts.Place]) -> list[checkouts.Place]:
    """Those that testcase.ac has."""
    if not places:
        return []
    terminal.show([text.plain(f"Fetching from {fetching.source()}", "dim")], error=True)
    found = fetching.fetch(places)
    for place in found:
        spec = checkouts.spec_of(place)
        if lookup.builtin_name(spec):  # The built-in problem would win over its number.
            spec = str(checkouts.fetched().joinpath(checkouts.PROBLEMS, *place))
        _say(f"Fetched {'-'.join(place)}. Now run: banrye hunt SOLUTION -p {shlex.quote(spec)}")
    return list(found)


def _say(line: str) -> None:
    terminal.show([text.plain(line)])
