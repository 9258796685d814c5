"""What a statement's page says, whichever judge it is from and however it was saved."""

from attrs import frozen


@frozen
class Passage:
    """A paragraph, an item of a list, or a preformatted block.

    Its text is plain, but for TeX between dollar signs, literal text between backticks, and
    `_{...}` or `^{...}` for what the page lowers or raises. A picture is the character PICTURE.
    """

    text: str
    depth: int = 0  # An item of a list has 1, and an item of a list within that has 2.
    is_block: bool = False  # Only a block has line breaks.


PICTURE = "\ufffc"
Section = tuple[Passage, ...]


@frozen(kw_only=True)
class Page:
    title: str = ""
    url: str = ""  # Its own address, or else the home page of the judge whose style it has.
    seconds: float | None = None
    megabytes: float | None = None
    story: Section = ()
    input: Section = ()
    constraints: Section = ()  # Where they have a section of their own.
    output: Section = ()
    notes: Section = ()  # Hints, and what it says of its samples.
    samples: tuple[tuple[str, str], ...] = ()  # Each is an input and its answer.
    # Where a function is called, the names of its parameters. Its samples are then JSON lines.
    parameters: tuple[str, ...] = ()
    interactive: bool = False
    has_checker: bool = False  # The judge marks it as having several right answers.
    input_file: str | None = None  # Where the judge wants files and not the standard streams.
    output_file: str | None = None
    guesses: tuple[str, ...] = ()  # A sentence on each thing that pasting lost, and was put back.
