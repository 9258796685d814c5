"""The sources that a problem has before any input is invented from its format."""

from collections.abc import Iterator
from functools import cache

from ..problem.case import Case
from ..problem.domain import Domain
from ..problem.origins import Generated
from ..problem.source import Attempts, Generator, Team, in_turn, only_cases
from .drawn import Drawn

# Of the sizes of a small input, multiplied. One input at the limits costs as much as thousands.
SMALL_VOLUME = 10_000


def own_sources(domain: Domain, volume: int | None = None) -> tuple[Generator, ...]:
    """Its generators, or else what its `read` gives within the volume, or what its samples do."""
    if domain.generators:
        return domain.generators
    if read := domain.rules.read:
        from ..inputs.declared.derived import Derived

        derived = cache(lambda: Derived(read, domain.outline, volume))
        strategy = cache(lambda: derived().strategy())
        origin = domain.rules.origin or Generated(doubt=domain.rules.doubt)
        return (Drawn(strategy, lambda rng: derived().generate(rng), origin=origin),)
    if domain.guess:
        from .guessed import Guesswork

        return (Guesswork(domain.guess, domain.samples),)
    return ()


def small_teams(domain: Domain) -> tuple[Team, ...]:
    """Its own sources, and then the small inputs of its format, unless its own are those.

    With a guess, each team goes further beyond the samples than the one before.
    """
    teams: list[Team] = [own_sources(domain, SMALL_VOLUME)]
    if domain.format and (domain.generators or not domain.rules.read):
        from .invented import Small  # It is slow to import.

        teams.append((Small(domain),))
    if domain.guess:
        from .guessed import ever_further

        teams += [(source,) for source in ever_further(domain.guess, domain.samples)[1:]]
    return tuple(filter(None, teams))


def new_cases(domain: Domain, seed: object, *, hurried: bool = False) -> Attempts:
    return in_turn(own_sources(domain), domain.rules, seed, hurried=hurried)


def examples(domain: Domain, seed: object) -> Iterator[Case]:
    """Valid inputs as quickly as they come, for a look at what is usual."""
    if sources := own_sources(domain):
        return only_cases(in_turn(sources, domain.rules, seed, hurried=True))
    return only_cases(domain.given_cases())
