"""The inputs that are known before a search: samples, other hunts' finds, and stored cases."""

import shlex
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random

from attrs import evolve, frozen

from ..errors import InputError
from ..problem.case import Case
from ..problem.domain import Domain
from ..problem.origins import GIVEN, GUESSED, ONLY_VALIDATED, Declared, Origin, Validated
from ..problem.rules import Rules
from ..problem.skip import Skip
from ..problem.source import Attempts
from ..regressions.corpus import Corpus
from ..regressions.entry import Entry


@frozen
class Listed:
    """The samples, and then some cases that are given."""

    domain: Domain
    others: tuple[Case, ...] = ()
    name = "the samples"

    def prepare(self) -> None:
        """There is nothing to build."""

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        return chain(self.domain.samples.cases, _unlike_samples(self.domain, iter(self.others)))


@frozen
class Stored:
    """The user's cases, the shortest first, and then the problem's own."""

    domain: Domain
    corpus: Path | None
    problem: str
    name = "the stored cases"

    def prepare(self) -> None:
        """There is nothing to build."""

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        return _unlike_samples(self.domain, self._every(rules))

    def _every(self, rules: Rules) -> Iterator[Case | Skip]:
        entries = []
        for entry in Corpus(self.corpus).read(self.problem) if self.corpus else ():
            if isinstance(entry, Entry):
                entries.append(entry)
            else:
                yield Skip(str(entry), counted=False)
        for entry in sorted(entries, key=lambda entry: len(entry.input)):
            yield self._own(rules, entry)
        for case in self.domain.stored(rules):
            # A case with its answer needs no reference, so it is validated only if it fails.
            yield _restored(rules, case) if isinstance(case, Case) and case.answer is None else case

    def _own(self, rules: Rules, entry: Entry) -> Case | Skip:
        """One that was only guessed must fit what is now known of the format."""
        domain, restored = self.domain, _restored(rules, case_of(self.domain, entry))
        is_only_guessed = GUESSED in (entry.doubt or "") and not (rules.known or domain.guess)
        if is_only_guessed and domain.generated and not _fits(entry.input, domain.generated):
            why = "it was only guessed, and is unlike the generator's inputs"
            restored = Skip(f"The stored case {entry.name} was skipped: {why}", counted=False)
        if isinstance(restored, Case):
            return restored
        command = shlex.join(["banrye", "corpus", "remove", f"{self.problem}/{entry.name}"])
        return evolve(restored, reason=f"{restored.reason.rstrip('.')}. `{command}` deletes it.")


def _fits(text: str, examples: list[str]) -> bool:
    from ..reading.habits import habits_of  # It is slow to import.

    return habits_of(examples).accepts(text)


def case_of(domain: Domain, entry: Entry) -> Case:
    setup = domain.rules.setups.get(entry.like or "", domain.setup)
    return Case(entry.input, setup, entry.name, origin=_origin_of(domain, entry))


def _origin_of(domain: Domain, entry: Entry) -> Origin:
    """A corpus keeps only the doubt, so a doubtful case is held to what a new one would be."""
    if not entry.doubt:
        return GIVEN
    if domain.rules.read and not domain.rules.doubt and GUESSED in entry.doubt:
        return domain.rules.origin or Declared()  # The user has since given the real format.
    if domain.rules.validators and GUESSED in entry.doubt:
        return domain.rules.origin or Validated()
    if entry.doubt == ONLY_VALIDATED and isinstance(domain.rules.origin, Validated):
        return domain.rules.origin  # The user has since vouched for the validator.
    if domain.guess:
        from .guessed import guessed_from

        return guessed_from(domain.samples, frozenset(domain.guess.steps), entry.doubt)
    return Validated(doubt=entry.doubt)


def _unlike_samples(domain: Domain, cases: Iterator[Case | Skip]) -> Attempts:
    """A copy of a sample lacks its other spelling, and could accuse where the sample does not."""
    return (case for case in cases if isinstance(case, Skip) or not domain.samples.spell(case.text))


def _restored(rules: Rules, case: Case) -> Case | Skip:
    try:
        return rules.restore(case, fresh=False)
    except InputError as error:
        return Skip(f"The stored case {case.name} was skipped: {error}", counted=False)
