"""What every fact can do."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from attrs import asdict, field, frozen

from ..expressions import Expression, Scope, Variable, apply, code

Items = Sequence[Any]  # The values of a list, the letters of a word, or the rows of a table.

LEAST_STEPS = 2  # From one item to the next, in all samples. One step is sorted half of the time.
TELLING = 6  # Of so many pairs, some would be equal if the statement let them be.


class Example(NamedTuple):
    """The items that one part of an input had, and what was read before them."""

    items: Items
    scope: Scope


Examples = Sequence[Example]


@frozen
class Fact:
    # The line of the statement that says so. Without one, the fact is a guess.
    stated: str | None = field(default=None, kw_only=True, eq=False)

    # A generator may keep a range just to keep its inputs small. Any other habit is a rule.
    is_range: ClassVar[bool] = False

    def holds(self, items: Items, scope: Scope) -> bool:
        raise NotImplementedError

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        """The facts of this kind that are worth testing."""
        yield cls()


class Condition(Fact):
    """A fact that `r.require` can state. Any other gets into a Spec only as a call's argument."""

    # The source of `holds`, and the words after "must". Both may name fields in braces.
    test: ClassVar[str]
    demand: ClassVar[str]

    def source(self, items: str) -> str:
        fields = {key: code(value) for key, value in asdict(self).items() if key != "stated"}
        return self.test.format(items=items, **fields)

    def sentence(self, name: str) -> str:
        return f"{name} must {self.demand.format(**asdict(self))}"

    def is_telling(self, examples: Examples) -> bool:
        """Whether a few samples that all obey it are unlikely to do so by chance."""
        return False


def earlier(examples: Examples) -> list[Expression]:
    """The numbers, and the lengths of the words, that were read before every example."""
    return [
        apply("len", Variable(name)) if isinstance(value, str) else Variable(name)
        for name, value in examples[0].scope.items()
        if all(name in scope for _, scope in examples)
    ]
