"""Short ways to write a statement, and to ask what was read from it."""

import re
from itertools import islice

from banrye import Problem
from banrye.catalog import lookup
from banrye.errors import InputError
from banrye.inputs.declared.reader import parse
from tests.support import texts


def lines(text):
    """A slash stands for the end of a line."""
    return text.replace(" / ", "\n") + "\n"


def page(section, constraints=(), samples=(), story="", output="Print the answer."):
    parts = ["# Lanterns", story, "## Input", section, "## Output", output]
    if constraints:
        parts += ["## Constraints", "\n".join(f"- {line}" for line in constraints)]
    for number, sample in enumerate(samples, 1):
        parts += [f"## Sample Input {number}", f"```\n{lines(sample)}```"]
        parts += [f"## Sample Output {number}", "```\n1\n```"]
    return "\n\n".join(parts)


def block(layout):
    """As AtCoder draws an input."""
    return "```\n" + re.sub(r"\S+", r"$\g<0>$", lines(layout)) + "```"


def drawn(read, count=15):
    return set(islice(texts(lookup.find(Problem("lanterns", read=read))), count))


def allows(reading, text):
    try:
        parse(reading.spec.read, lines(text))
    except InputError:
        return False
    return True
