"""What a statement says of its outputs."""

import pytest

from banrye.reading.pages import read_page
from banrye.reading.statements import answers_of
from tests.reading.statements.support import page


@pytest.fixture
def answers(write):
    def answers(output):
        text = page("One integer $n$.", samples=["1"], output=output)
        return answers_of(read_page(write("statement.md", text.encode())))

    return answers


@pytest.mark.parametrize(
    "sentence",
    [
        "If there are several routes, print any of them.",
        "You may print the lanterns in any order.",
        "Any valid arrangement will be accepted.",
        "Print one such sequence.",
        "If such a way exists, print it.",
        "답이 여러 가지라면 아무거나 출력한다.",
    ],
)
def test_several_answers(answers, sentence):
    assert answers(sentence).several == sentence


@pytest.mark.parametrize(
    "sentence",
    [
        "If there are several routes, print the lexicographically smallest.",
        "You can print each letter in any case.",
        "Any answer with an error of at most $10^{-6}$ is accepted.",
        "답이 여러 가지라면 사전순으로 가장 앞서는 것을 출력한다.",
    ],
)
def test_one_answer(answers, sentence):
    assert answers(sentence).several is None


@pytest.mark.parametrize(
    ("sentence", "tolerance"),
    [
        ("Its absolute or relative error must not exceed $10^{-6}$.", 1e-6),
        ("절대/상대 오차는 0.001까지 허용한다.", 1e-3),
        ("Print it modulo $10^9 + 7$.", None),
    ],
)
def test_the_tolerance(answers, sentence, tolerance):
    assert answers(sentence).tolerance == tolerance


def test_the_words_for_no_answer(answers):
    assert answers("Print any route. If there is none, print `-1`.").refusals == ("-1",)


def test_capitals(answers):
    assert answers("You can print each letter in any case.").ignores_case
    assert not answers("Print `Yes` or `No`.").ignores_case
