"""Runs the reducer on its own."""

from banrye.errors import InputError
from banrye.inputs.declared.format import Declared
from banrye.inputs.declared.reader import parse
from banrye.reduce import Reduction, reduce


def lines(*rows):
    return "".join(
        (" ".join(map(str, r)) if isinstance(r, list | tuple) else str(r)) + "\n" for r in rows
    )


def reduced(format, text, fails):
    reduction = Reduction(format, format.parse(text), fails)
    reduce(reduction)
    return reduction.best.text


def reduced_by(read, text, fails):
    """`fails` takes what `read` returns. Every candidate must be valid as it stands."""

    def judge(candidate):
        value, canonical = parse(read, candidate)
        assert canonical == candidate
        return fails(value)

    assert judge(text)
    return reduced(Declared(read), text, judge)


def validator_of(read):
    def valid(text):
        try:
            return parse(read, text)[1] == text
        except InputError:
            return False

    return valid
