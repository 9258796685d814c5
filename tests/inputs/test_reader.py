"""Input as people bring it, and the errors for anything else."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye.catalog import lookup
from banrye.errors import InputError
from banrye.inputs.declared.bulk import BulkScanner
from banrye.inputs.declared.reader import Reader, parse, run_read
from banrye.problem.case import Case
from banrye.problem.compare import Rule
from banrye.text import decode, read_text
from tests.support import BOARD_MINIMUM, RAMPS_MINIMUM

CLEAN = {
    "chessboard": BOARD_MINIMUM,
    "paper": "2\n1 1\n12 1\n",
    "ramps": RAMPS_MINIMUM,
    "words": "2\n" + ("5 2\n" + "0 1 1 0 0\n" * 5) * 2,
}
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "latin-1-spaces": lambda text: text.replace(" ", "\xa0").encode("latin-1"),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "spaced-lower-case": lambda text: text.replace("B", "b ").replace("W", "w").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_untidy_input_becomes_the_clean_text(form):
    for name, text in CLEAN.items():
        assert lookup.find(name).rules.admit(decode(FORMS[form](text))).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize(
    "text", ["가\n", "print(1)  # 똠방각하\n", "0 1\n" * 9999 + "→\n"], ids=len
)
def test_korean_text_is_read_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("ramps", "", "line 1: N is missing: the input ends here"),
        ("ramps", "My map\n2 1\n", "line 1, column 1: N must be a plain integer, .*got 'My'"),
        ("ramps", "1000000000 1\n", "column 1: N must be from 2 to 100, got '1000000000'"),
        ("ramps", "2 3\n", "line 1, column 3: L must be from 1 to 2, got '3'"),
        ("ramps", "2 1\n1 1\n1 11\n", r"line 3, column 3: height\[2\]\[2\] must be from 1 to 10"),
        ("ramps", "2 1\n1\n1 1 1\n", r"line 2: height\[1\]\[2\] is missing: .*2 values, got 1"),
        ("ramps", "2 1\n1 1 7\n1 1\n", r"line 2, column 5: the line must end after .*got '7'"),
        ("ramps", "2 1\n1 1\n1 1\n\n9\n", "line 5, column 1: the input must end after .*got '9'"),
        ("ramps", "2 1\n1 1\n", r"line 3: height\[2\]\[1\] is missing"),
        ("ramps", "2 1\n1 1\n1 1_0\n", "plain integer, from 1 to 10, got '1_0'"),
        ("ramps", "9" * 5000, r"N must be a plain integer, from 2 to 100, got '9{40}\.\.\.'"),
        ("paper", "1\n0 5\n", r"line 2, column 1: x\[1\] must be from 1 to 90, got '0'"),
        ("chessboard", "8 8\nBBBXBBBB\n", "line 2: board row 1 must hold only B, W, got 'X'"),
        ("chessboard", "8 8\nBBB\n", "line 2: board row 1 must have 8 letters, got 3"),
        ("words", "1001\n", "T must be from 1 to 1000, got '1001'"),
    ],
)
def test_an_error_names_the_line_the_field_the_rule_and_the_value(name, text, message):
    with pytest.raises(InputError, match=message):
        lookup.find(name).rules.admit(text)


@pytest.mark.parametrize(
    ("read", "good", "bad", "message"),
    [
        (lambda r: r.integers("A", 3, 1, 9, sorted=True), "1 1 2", "1 3 2", r"A\[3\].*at least 3"),
        (lambda r: r.permutation("P", 3), "3 1 2", "1 2 1", r"P\[3\] must differ"),
        (lambda r: r.string("S", 1, 3, "ab"), "aba", "abc", "only characters of 'ab'"),
        (lambda r: r.string("S", 2, 2), "ab", "abc", "S must have 2 characters"),
        (lambda r: r.choice("C", ["up", 7]), "7", "down", "C must be one of up, 7"),
        (lambda r: r.tree("E", 3), "1 2\n3 2", "1 2\n2 1", "not be a loop or repeat"),
        (lambda r: r.graph("E", 3, 1, connected=False), "1 3", "1 4", "from 1 to 3"),
        (lambda r: r.tree("E", 4), "1 2\n2 3\n3 4", "1 2\n2 3\n3 1", "2 separate parts"),
        (lambda r: r.require(r.integer("N", 1, 9) % 2, "N must be odd"), "3", "4", "be odd"),
    ],
)
def test_rules(read, good, bad, message):
    assert parse(read, good)[1] == good + "\n"
    with pytest.raises(InputError, match=message):
        parse(read, bad)


def test_an_empty_list_keeps_its_blank_line():
    def read(r):
        count = r.integer("N", 0, 3)
        r.end_line()
        values = r.integers("A", count, 1, 9)
        r.end_line()
        return values, r.integer("K", 1, 9)

    assert parse(read, "0\n5") == (([], 5), "0\n\n5\n")


def test_a_file_past_the_limit_is_refused(write):
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        read_text(write("big.in", b"1" * (2**20 + 1)), 2**20)


TOKENS = st.integers(-(10**9), 10**9).map(str) | st.sampled_from(
    ["0", "1", "7", "07", "-0", "-", "x", "1-1", "1e3"]
)


@given(
    st.lists(st.lists(st.sampled_from("019") | TOKENS, min_size=2, max_size=2), min_size=2),
    st.sampled_from([" ", "  ", "\t"]),
    st.sampled_from(["\n", " \n", "\n\n"]),
)
def test_the_bulk_reader_agrees_with_the_plain_one(rows, gap, end):
    text = "".join(gap.join(row) + end for row in rows)

    def outcome(reading):
        try:
            return np.array(reading(lambda r: r.grid("g", len(rows), 2, -(10**9), 10**9))).tolist()
        except InputError as error:
            return str(error)

    bulk = outcome(lambda read: run_read(read, Reader(BulkScanner(text)))[0])
    assert bulk == outcome(lambda read: parse(read, text)[0])


@pytest.mark.parametrize(
    ("expected", "actual", "tolerance", "same"),
    [
        ("1 2\n", " 1\r\n2", 0, True),
        ("1", "1.0", 0, False),
        ("1 2", "1 2 3", 0.1, False),
        ("0.3", "0.4", 0.1, True),
        ("0.3", "0.41", 0.1, False),
        ("1000", "1.05e3", 0.1, True),
        ("1", "nan", 0.1, False),
        ("1", "1e999", 0.1, False),
    ],
)
def test_outputs_are_compared_by_tokens(expected, actual, tolerance, same):
    assert (not Rule("tokens", tolerance or None).mismatch(Case(""), expected, actual)) is same
