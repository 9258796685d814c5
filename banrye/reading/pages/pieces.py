"""What every kind of file is first cut into: headings, passages and preformatted text."""

import re
from enum import Enum, auto

from attrs import frozen

from banrye.errors import BanryeError

from .page import Passage


class PageError(BanryeError):
    """A file cannot be read as one statement."""


class NoStatementError(PageError):
    """A file is something else, such as a project's README or a login page."""


class Part(Enum):
    STORY = auto()
    INPUT = auto()
    CONSTRAINTS = auto()
    OUTPUT = auto()
    NOTES = auto()
    INTERACTION = auto()
    EXAMPLES = auto()
    SAMPLE_INPUT = auto()
    SAMPLE_OUTPUT = auto()
    ASIDE = auto()  # Credits, tags, or the solver's own notes.
    MANUAL = auto()  # What a project's README has, and a statement does not.


SAMPLE_OF = {Part.INPUT: Part.SAMPLE_INPUT, Part.OUTPUT: Part.SAMPLE_OUTPUT}
LOWEST_LEVEL = 7  # Of a line that only its words make a heading. HTML's levels are 1 to 6.


@frozen
class Heading:
    text: str
    part: Part | None
    level: int = LOWEST_LEVEL


@frozen
class Verbatim:
    """Preformatted text: exact if it is a sample, and else a passage."""

    exact: str
    passage: Passage


Piece = Heading | Passage | Verbatim

# Headings are compared in lower case, and without spaces, digits or punctuation.
_WORDS = {
    Part.STORY: "problem, problem statement, statement, description, problem description, task, "
    "story, 문제, 문제 설명, 問題文, 問題, ストーリー",
    Part.INPUT: "input, inputs, the input, input format, input specification, input description, "
    "input data, input and output, input output, 입력, 입력 형식, 입력 설명, 入力, 入力形式, "
    "入出力, входные данные",
    Part.CONSTRAINTS: "constraints, constraint, constrains, limits, input constraints, "
    "input limits, restrictions, bounds, "
    "제한, 제한 사항, 제한 조건, 제약 조건, 制約, 制限, 入力制約",
    Part.OUTPUT: "output, outputs, the output, output format, output specification, "
    "output description, output data, 출력, 출력 형식, 출력 설명, 出力, 出力形式, выходные данные",
    Part.NOTES: "note, notes, hint, hints, notice, explanation, sample explanation, "
    "explanation of sample, explanation of sample input, subtask, subtasks, scoring, grading, "
    "partial score, partial scores, partial points, 힌트, 노트, 서브태스크, 점수, 배점, "
    "follow up, 입출력 예 설명, 테스트 케이스 구성 안내, 제한시간 안내, "
    "예제 설명, 注意, 注記, 部分点, 小課題, 配点, примечание",
    Part.INTERACTION: "interaction, interaction protocol, sample interaction, "
    "read sample interaction write, 인터랙션, 상호작용, протокол взаимодействия",
    Part.EXAMPLES: "example, examples, sample, samples, sample tests, sample test, test case, "
    "sample input and output, sample input output, 예제, 예시, 예제 입출력, "
    "입출력 예, 입출력 예제, 입출력 예시, 入出力例, "
    "пример, примеры",
    Part.SAMPLE_INPUT: "sample input, example input, input example, input sample, 예제 입력, "
    "입력 예시, 입력 예제, 예시 입력, 入力例",
    Part.SAMPLE_OUTPUT: "sample output, example output, output example, output sample, "
    "expected output, output for sample input, output for the sample input, 예제 출력, "
    "출력 예시, 출력 예제, 예시 출력, 出力例",
    Part.ASIDE: "source, tags, solution, solutions, my solution, approach, code, editorial, "
    "complexity, 구분, 채점결과, "
    "출처, 분류, 알고리즘 분류, 성능 요약, 제출 일자, 채점 및 기타 정보, 비슷한 문제, 메모, 풀이, "
    "코드, 시간 제한, 메모리 제한, 出典",
    Part.MANUAL: "install, installation, installing, usage, example usage, basic usage, "
    "getting started, quick start, features, running the tests, development, changelog, license, "
    "licence, contributing, requirements, dependencies, prerequisites, setup, building, "
    "exit status, exit codes, environment variables, "
    "configuration, options, how to run, how to use, api, 설치, 설치 방법, 사용법, 사용 방법, "
    "실행 방법, 라이선스",
}
_LONGEST_HEADING = 60


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text.lower())


_PARTS = {_letters(word): part for part, words in _WORDS.items() for word in words.split(",")}


def part_named(text: str) -> Part | None:
    if len(text) > _LONGEST_HEADING:
        return None
    return _PARTS.get(re.sub("(copy|복사|stdin|stdout)$", "", _letters(text)))


def as_heading(line: str) -> Heading | None:
    """The heading that a line is, though nothing but its words marks it as one."""
    part = part_named(line)
    # "Output $0$." is a sentence, and a sample's line may well be "code" or "install".
    if part in (None, Part.MANUAL) or re.search(r"[$`\"]|\w\.$|[-+]\d", line):
        return None
    if part in (Part.ASIDE, Part.STORY, Part.NOTES) and line.islower() and ":" not in line:
        return None
    return Heading(line, part)
