"""Which inputs a problem allows: those that its `read` function and every validator accept."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from attrs import evolve, field, frozen

from ..errors import InputError
from ..inputs.declared.reader import Reader, parse
from ..inputs.plans import Whole
from ..text import single_spaced, tidy
from .case import PLAIN, Case, Setup
from .origins import Origin


class Validator(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def required(self) -> bool:
        """Whether a hunt must end if this does not build, as when the user named it."""

    def prepare(self) -> None:
        """Build whatever it needs, or raise BanryeError."""

    def objection(self, case: Case, *, fresh: bool) -> str | None:
        """Why the case is not valid. Raises ProblemError if the validator itself fails."""

    def format(self, setup: Setup) -> Whole | None:
        """The validator as a format, if it can tell what it reads."""


@frozen(kw_only=True)
class Rules:
    read: Callable[[Reader], Any] | None = None
    validators: tuple[Validator, ...] = ()
    incomplete: bool = False  # One of the problem's validators cannot be run.
    doubt: str | None = None  # Why they may allow more than the statement does.
    origin: Origin | None = None  # Of the inputs that `read` gives, unless the user wrote it.
    setups: Mapping[str, Setup] = field(factory=dict)  # By the name of each official case.

    @property
    def known(self) -> bool:
        """Whether these rules can be trusted to refuse an input that breaks the format."""
        return bool(self.read or (self.validators and not self.incomplete))

    def parse(self, text: str) -> Any:
        """What `read` returns for this input; without `read`, the text itself."""
        return parse(self.read, text)[0] if self.read else text

    def objection(self, case: Case, *, fresh: bool = True) -> str | None:
        """Why the case is not valid exactly as it stands. Unless `fresh`, validators run warm."""
        try:
            if self.read and parse(self.read, case.text)[1] != case.text:
                return "it is not spaced as the format says"
        except InputError as error:
            return str(error)
        return self._validators_objection(case, fresh)

    def admit(self, text: str, setup: Setup | None = None) -> Case:
        """The input as solutions get it, with its spacing repaired. Raises InputError."""
        # Tidy text is preferred, but a format may insist on its odd spaces or blank lines.
        return self.place(self._spellings(text, [tidy(text), text]), setup)

    def as_given(self, text: str, *, fresh: bool = True) -> Case:
        """The same, but its spacing is repaired only if a rule asks for that."""
        return self.place(self._spellings(text, [text, tidy(text)]), fresh=fresh)

    def restore(self, case: Case, *, fresh: bool = True) -> Case:
        """A case that was stored: as it is if that is valid, or else repaired. Raises InputError.

        An official answer belongs to the official bytes, so a repair drops it.
        """
        if not self.objection(case, fresh=fresh):
            return case
        return evolve(case, text=self.admit(case.text, case.setup).text, answer=None)

    def place(
        self, spellings: list[str], setup: Setup | None = None, *, fresh: bool = True
    ) -> Case:
        """The first spelling that every validator accepts, in the first setup that allows it."""
        setups = [setup] if setup else list(dict.fromkeys(self.setups.values())) or [PLAIN]
        objections = []
        for text in dict.fromkeys(spellings):
            for case in (Case(text, candidate) for candidate in setups):
                if not (objection := self._validators_objection(case, fresh)):
                    return case
                objections.append(objection)
        raise InputError(objections[0])

    def _spellings(self, text: str, preferred: list[str]) -> list[str]:
        if self.read:
            return [parse(self.read, text)[1]]
        return [*preferred, single_spaced(text)] if self.validators else preferred

    def _validators_objection(self, case: Case, fresh: bool) -> str | None:
        objections = (validator.objection(case, fresh=fresh) for validator in self.validators)
        return next(filter(None, objections), None)
