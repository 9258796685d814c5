"""Makes a task for a file that holds a function or a class, as LeetCode and Programmers take."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from ..errors import BanryeError, InputError
from ..inputs.calls import as_lines, from_lines
from ..inputs.declared.notation import Notated
from ..inputs.signatures import NODES, Method, Signature
from ..judging.limits_alone import LimitsAlone
from ..problem import judges
from ..problem.compare import AnyAnswer, Comparison
from ..problem.domain import Domain, Samples
from ..problem.origins import PartlyStated, Stated
from ..problem.rules import Rules
from ..problem.task import About, Task
from ..problem.values import TOLERANCE, Values
from ..programs.options import Options
from ..reading.pages import Page
from ..reading.pages.page import Passage
from ..reading.signatures.agreement import agreed, as_stated
from ..reading.signatures.entries import USUAL_FUNCTION
from ..reading.signatures.spec import FunctionReading, read_function
from ..reading.statements import answers_of
from ..text import counted, excerpt
from . import judging, lookup
from .overrides import Overrides
from .samples import Gathered
from .statements import LONGEST_TOLD, Statement, told

ANY_ORDER = re.compile(
    r"(?:any|arbitrary) order|order [^.]{0,80}does ?n.t matter|순서[는와에]? 상관 ?없", re.I
)
FITS_32_BITS = re.compile(r"(?:answer|result|output)[^.]{0,60} fits? [^.]{0,30}32[- ]bit", re.I)
NO_ANSWERS = ("[]", '""', "-1")
IN_NO_ORDER = "Any order is allowed, so the order of lists was not compared, at any depth."


@frozen
class Found:
    solution: Path
    files: Sequence[Sequence[Signature]]  # The entries of each reference, and of the solution.
    statement: Statement | None  # The one that the user named.
    gathered: Gathered

    def task(self, overrides: Overrides, options: Options) -> Task | None:
        """None if the statement is that of a program."""
        found = self.statement or lookup.statement_beside(self.solution, self.gathered)
        statement = evolve(found, further=self.gathered) if isinstance(found, Statement) else None
        if statement and statement.page.input and not statement.page.parameters:
            return None
        task = overrides.applied(self._task(statement, overrides), options)
        comparison, signature = task.oracle.comparison, task.signature
        assert signature
        if isinstance(comparison, AnyAnswer):
            task = task.noting(comparison.note)
        elif isinstance(comparison, Values) and comparison.any_order:
            task = task.noting(IN_NO_ORDER)
        task = task.noting(found) if isinstance(found, str) else task
        return judging.hinted(task, _judge(signature))

    def _task(self, statement: Statement | None, overrides: Overrides) -> Task:
        page = statement.page if statement else Page()
        gathered = statement.gathered if statement else self.gathered
        given = [case.text for case in gathered.samples.cases]
        signature = agreed([entries for entries in self.files if entries], page, given)
        samples, set_aside = _fitting(signature, gathered.samples, len(page.samples))
        title = "" if signature.first.name == USUAL_FUNCTION else signature.first.name
        task = Task(
            name=statement.name if statement else overrides.name() or _name(signature.first),
            about=statement.about if statement else About(title=title, is_keyed=True),
            domain=Domain(samples=samples),
            oracle=LimitsAlone(comparison=_comparison(signature, page)),
            limits=gathered.limits(_judge(signature)),
            signature=signature,
            notes=(*gathered.notes, *set_aside),
        )
        if not statement and (overrides.generator or overrides.validator):
            return task  # They know more than a guess does.
        texts = [case.text for case in samples.cases]
        reading = read_function(as_stated(signature, page), page, texts)
        note = told(reading.assumptions) or "Every constraint was understood."
        if statement:
            count = counted(len(texts), "sample")
            note = f"The problem was read from {statement.label}, with {count}. {note}"
        task = evolve(task, notes=(note, *task.notes), assumptions=reading.assumptions)
        return task.with_domain(rules=_rules(reading, has_constraints=bool(page.constraints)))


def _judge(signature: Signature) -> judges.Judge:
    return judges.JUDGES["programmers" if signature.first.name == USUAL_FUNCTION else "leetcode"]


def _name(function: Method) -> str:
    key = hashlib.sha256(" ".join(function.names).encode()).hexdigest()[:6]
    return f"{re.sub(r'[^0-9A-Za-z]+', '-', function.name).strip('-') or 'function'}-{key}"


def _fitting(signature: Signature, samples: Samples, own: int) -> tuple[Samples, list[str]]:
    """Those that are calls, as JSON lines, and notes on the others. The statement has `own`."""
    kept, notes = [], []
    for at, case in enumerate(samples.cases):
        try:
            _require_whole_nodes(signature.first, signature.calls(case.text)[0].arguments)
            kept.append(evolve(case, text=as_lines(from_lines(case.text))))
        except InputError as error:
            complaint = f"the sample {case.name} is no call of {signature.first.name}: {error}"
            if at < own or samples.named:
                raise BanryeError(complaint) from error
            notes.append(f"Set aside, since {complaint}.")
    return evolve(samples, cases=tuple(kept)), notes


def _require_whole_nodes(function: Method, arguments: Sequence[object]) -> None:
    for parameter, value in zip(function.parameters, arguments, strict=True):
        if parameter.type.item in NODES and not isinstance(value, list):
            raise InputError(f"{parameter.name} is a node of another argument, and not a list")


def _rules(found: FunctionReading, *, has_constraints: bool) -> Rules:
    reading, assumed = found.reading, told(found.assumptions)
    if not (reading.spec and found.notation):
        return Rules()
    reasons = assumed if has_constraints else " ".join(reading.guesses)
    doubt = f"Check it against the statement. {reasons}" if assumed else None
    is_whole = has_constraints and not (reading.unread or reading.promises)
    origin = (Stated if is_whole else PartlyStated)(doubt=doubt)
    return Rules(read=Notated(reading.spec.read, found.notation), doubt=doubt, origin=origin)


def _comparison(signature: Signature, page: Page) -> Comparison:
    passages = (*page.story, *page.constraints, *page.output)
    about_order = re.compile(rf"(?:^|(?<=\.))[^.]*(?:{ANY_ORDER.pattern})[^.]*", re.IGNORECASE)
    rest = tuple(evolve(passage, text=about_order.sub("", passage.text)) for passage in passages)
    text = " ".join(passage.text for passage in passages)
    any_order = bool(ANY_ORDER.search(text)) if text else None
    answers = answers_of(Page(output=rest, notes=_about_results(page, any_order=any_order)))
    if answers.several:
        return AnyAnswer(excerpt(answers.several, LONGEST_TOLD), NO_ANSWERS)
    return Values(
        tolerance=max(TOLERANCE, answers.tolerance or 0),
        any_order=any_order,
        is_in_turn=bool(signature.operations),
        fits_32_bits=bool(FITS_32_BITS.search(text)),
    )


def _about_results(page: Page, *, any_order: bool | None) -> tuple[Passage, ...]:
    """The sentences of the explanations that may offer another result.

    A function that returns a length may have several longest strings, and has one result still.
    """
    result = page.samples[0][1] if page.samples else ""
    is_list, is_plain = result.startswith("["), not result.startswith(("[", '"'))
    if is_list and any_order:
        return ()
    sentences = (x for note in page.notes for x in re.split(r"\n|\. ", note.text))
    return tuple(Passage(x) for x in sentences if not (is_plain and re.search(r'["\[]', x)))
