"""What stands in the place of a judgement, or of an input, where there is none."""

from attrs import frozen


@frozen
class Skip:
    """An input that says nothing about the solution, or one that could not be made."""

    reason: str  # Skips with the same reason are counted together.
    detail: str = ""
    counted: bool = True  # Otherwise the reason is a sentence that makes a note by itself.
    blocks_pass: bool = False  # If no failure is found, the hunt ends with this as its error.
    too_slow: bool = False  # The generator or the reference did not end in time.
    disputed: bool = False  # References that must agree do not, so nothing is run on the input.

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}" if self.detail else self.reason
