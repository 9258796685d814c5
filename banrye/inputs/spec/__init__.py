"""What is known about a problem's inputs, as a value that reads them and prints as source."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from ..declared.reader import Reader
from ..expressions import code, evaluate
from .parts import Part, Variables, read_all, result_of, write_all
from .script import Script


@frozen
class Spec:
    parts: Sequence[Part]

    def read(self, r: Reader) -> Any:
        """The `read` function that `source` defines."""
        scope: Variables = {}
        try:
            read_all(self.parts, r, scope)
        except (LookupError, ArithmeticError) as error:  # Such as a cell outside its grid.
            r.require(False, f"a bound or a rule cannot be worked out ({error})")
        return evaluate(result_of(self.parts), scope)

    def source(self) -> str:
        return self._script().text()

    def sentences(self) -> tuple[str, ...]:
        """What is assumed: a phrase for each line of the source that is marked as a guess."""
        return tuple(self._script().assumptions)

    def _script(self) -> Script:
        script = Script()
        with script.block("def read(r):"):
            write_all(self.parts, script)
            script.add(f"return {code(result_of(self.parts)).strip('()') or '()'}")
        return script
