"""Where another tool, or a setter's package, keeps its tests."""

from attrs import frozen


@frozen
class Layout:
    """A path may have the case's {name}, or its {number}."""

    input: str
    answer: str | None = None  # None where the package makes its own answers.
    first: int = 0  # The number that the first new test gets.
    advice: str = ""  # What is left to do once they are written. {end} is the next free number.


OJ = Layout("test/{name}.in", "test/{name}.out")
PAIRS = Layout("{name}.in", "{name}.ans")
