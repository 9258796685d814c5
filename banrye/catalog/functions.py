"""Makes a task for a file that holds a function or a class, as LeetCode and Programmers take."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from attrs import evolve

from ..errors import BanryeError, InputError
from ..inputs.calls import as_lines, from_lines
from ..inputs.declared.notation import Notated
from ..inputs.signatures import CHAR, NODES, STRING, SUPPORTED, Method, Signature, Type, type_of
from ..judging.limits_alone import LimitsAlone
from ..problem import judges
from ..problem.compare import AnyAnswer, Comparison
from ..problem.domain import Domain, Samples
from ..problem.origins import PartlyStated, Stated
from ..problem.rules import Rules
from ..problem.task import Task
from ..problem.values import TOLERANCE, Values
from ..reading.pages import Page
from ..reading.signatures.entries import USUAL_FUNCTION, likeness
from ..reading.signatures.spec import FunctionReading, read_function
from ..reading.statements import answers_of
from ..text import counted, excerpt
from . import judging
from .samples import Gathered
from .statements import LONGEST_TOLD, Statement, told

ANY_ORDER = re.compile(
    r"(?:any|arbitrary) order|order [^.]{0,80}does ?n.t matter|순서[는와에]? 상관 ?없",
    re.I,
)
NO_ANSWERS = ("[]", '""', "-1", "[-1]", "[-1,-1]")
SUPPORTED_TYPES = "numbers, booleans, characters, strings, lists, ListNode and TreeNode"


def task_of(
    files: Sequence[Sequence[Signature]],
    statement: Statement | None,
    gathered: Gathered,
    name: str | None,
) -> Task:
    """`files` has the entries of each file, the solution's last. `name` is the reference's."""
    page = statement.page if statement else Page()
    gathered = statement.gathered if statement else gathered
    signature = _agreed([entries for entries in files if entries], page, gathered.samples)
    samples, notes = _fitting(signature, gathered.samples, len(page.samples))
    texts = [case.text for case in samples.cases]
    signature = _typed(signature, texts)
    reading = read_function(_as_stated(signature, page), page, texts)
    source = f"read from {statement.label}" if statement else "guessed"
    assumed = told(reading.assumptions) or "Every constraint was understood."
    first = signature.first
    return Task(
        name=statement.name if statement else name or _name(first),
        domain=Domain(rules=_rules(reading, has_statement=bool(statement)), samples=samples),
        oracle=LimitsAlone(comparison=_comparison(signature, page)),
        limits=gathered.limits(_judge_of(signature)),
        signature=signature,
        notes=(
            f"The arguments of {first.name} were {source}, with "
            f"{counted(len(texts), 'sample')}. {assumed}",
            *gathered.notes,
            *notes,
        ),
        assumptions=reading.assumptions,
    )


def judged(task: Task) -> Task:
    """With its judge's rules, and a note on how its results are compared."""
    comparison, signature = task.oracle.comparison, task.signature
    assert signature
    if isinstance(comparison, AnyAnswer):
        task = task.noting(comparison.note)
    elif isinstance(comparison, Values) and comparison.any_order:
        task = task.noting("Any order is allowed, so lists were compared in none, at every depth.")
    return judging.hinted(task, _judge_of(signature))


def _judge_of(signature: Signature) -> judges.Judge:
    return judges.JUDGES["programmers" if signature.first.name == USUAL_FUNCTION else "leetcode"]


def _agreed(files: Sequence[Sequence[Signature]], page: Page, samples: Samples) -> Signature:
    """The entry that fits the samples and that the files share, with all that they say of it."""
    texts = [case.text for case in samples.cases]

    def fit(one: Signature) -> tuple[bool | int, ...]:
        shared = sum(any(all(likeness(one, x)[:2]) for x in entries) for entries in files)
        is_named = tuple(one.first.names) == page.parameters
        return any(_takes(one, text) for text in texts), not one.first.is_helper, is_named, shared

    signature = max(files[0], key=fit)
    called = {
        call.function for text in texts if _takes(signature, text) for call in signature.calls(text)
    }
    words = set(re.findall(r"\w+", " ".join(passage.text for passage in page.story)))
    operations = [
        x
        for x in signature.operations
        if x.name in called or (x.name in words if words else not x.is_helper)
    ]
    for entries in files[1:]:
        other = max(entries, key=partial(likeness, signature))
        offered = {method.name for method in other.operations} | called | words
        operations = [method for method in operations if method.name in offered]
        signature = evolve(signature, operations=tuple(operations)).merged(other)
        operations = list(signature.operations)
    signature = evolve(signature, operations=tuple(operations))
    for method in signature.methods:
        _require_plain_types(method)
    return signature


def _takes(signature: Signature, text: str) -> bool:
    with suppress(InputError):
        return bool(signature.calls(text))
    return False


def _require_plain_types(method: Method) -> None:
    roles = [(f"takes {x.name}", x.type) for x in method.parameters] + [("returns", method.result)]
    for role, type in roles:
        if type.item not in SUPPORTED:
            raise BanryeError(
                f"{method.name} {role} of the type {type.item}, which banrye cannot handle. "
                f"It takes {SUPPORTED_TYPES}."
            )


def _fitting(signature: Signature, samples: Samples, own: int) -> tuple[Samples, list[str]]:
    """Those that are calls of the function, as JSON lines. The first few are the statement's own."""
    kept, notes = [], []
    for at, case in enumerate(samples.cases):
        try:
            _require_nodes_as_lists(signature, case.text)
            kept.append(evolve(case, text=as_lines(from_lines(case.text))))
        except InputError as error:
            complaint = f"sample {case.name} is no call of {signature.first.name}: {error}"
            if at < own or samples.named:
                raise BanryeError(f"the {complaint}") from error
            notes.append(f"Set aside, since the {complaint}.")
    return evolve(samples, cases=tuple(kept)), notes


def _require_nodes_as_lists(signature: Signature, text: str) -> None:
    for parameter, value in zip(
        signature.first.parameters, signature.calls(text)[0].arguments, strict=True
    ):
        if parameter.type.item in NODES and not isinstance(value, list):
            raise InputError(
                f"{parameter.name} is a node within another argument, which banrye cannot make"
            )


def _typed(signature: Signature, texts: Sequence[str]) -> Signature:
    """With the types that only the samples show."""
    calls = [call for text in texts for call in signature.calls(text)]

    def typed(method: Method) -> Method:
        own = [call.arguments for call in calls if call.function == method.name]
        parameters = []
        for at, parameter in enumerate(method.parameters):
            values = [arguments[at] for arguments in own]
            item, depth = type_of(values)
            is_a_grid = item == STRING and depth > 2 and set(map(len, _strings(values))) == {1}
            shown = Type(CHAR if is_a_grid else item, depth - 1)
            parameters.append(parameter._replace(type=parameter.type.merged(shown)))
        _require_plain_types(result := evolve(method, parameters=tuple(parameters)))
        return result

    return signature.changed(typed)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        yield from (text for item in value for text in _strings(item))


def _as_stated(signature: Signature, page: Page) -> Signature:
    """People rename parameters, and the constraints have the statement's names."""
    story = " ".join(passage.text for passage in page.story)

    def renamed(method: Method) -> Method:
        heading = re.search(rf"\b{method.name}\(([^()]*)\)`", story)
        stated = re.findall(r"(\w+)\s*(?:,|$)", heading[1]) if heading else []
        names = stated if signature.operations else page.parameters
        if len(names) != len(method.parameters):
            return method
        pairs = zip(method.parameters, names, strict=True)
        return evolve(method, parameters=tuple(x._replace(name=name or x.name) for x, name in pairs))

    return signature.changed(renamed)


def _name(function: Method) -> str:
    key = hashlib.sha256(" ".join(function.names).encode()).hexdigest()[:6]
    return f"{re.sub(r'[^0-9A-Za-z]+', '-', function.name).strip('-') or 'function'}-{key}"


def _rules(found: FunctionReading, *, has_statement: bool) -> Rules:
    reading = found.reading
    if not (reading.spec and found.notation):
        return Rules()
    doubt = (
        f"Check it against the statement. {told(found.assumptions)}" if found.assumptions else None
    )
    is_whole = has_statement and not (reading.unread or reading.promises)
    origin = (Stated if is_whole else PartlyStated)(doubt=doubt)
    return Rules(read=Notated(reading.spec.read, found.notation), doubt=doubt, origin=origin)


def _comparison(signature: Signature, page: Page) -> Comparison:
    passages = (*page.story, *page.constraints)
    rest = [
        evolve(x, text=re.sub(rf"[^.]*(?:{ANY_ORDER.pattern})[^.]*", "", x.text)) for x in passages
    ]
    answers = answers_of(Page(output=tuple(rest)))
    if answers.several:
        return AnyAnswer(excerpt(answers.several, LONGEST_TOLD), NO_ANSWERS)
    any_order = any(ANY_ORDER.search(x.text) for x in passages) if passages else None
    return Values(max(TOLERANCE, answers.tolerance or 0), any_order, bool(signature.operations))
