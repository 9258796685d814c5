"""Puts a package's parts together, and names whatever of it is not followed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve

from ...errors import ProblemError
from ...judging.interactive import Interactive
from ...problem.compare import Comparison
from ...problem.domain import Domain
from ...problem.layouts import Layout
from ...problem.limits import Limits
from ...problem.rules import Rules
from ...problem.solver import Solver
from ...problem.task import Additions, Task
from ...programs import bundle
from ...programs.languages import LANGUAGES
from ...programs.options import Options
from ...programs.program import Program
from .. import checkers, folders, interactors, tools
from ..validators import ValidatorProgram
from .config import Config, official_cases
from .judging import ACCEPTED, DefaultValidator, OutputValidators
from .partial import Vetted, gives_partial_credit
from .submissions import Submission, language_of, submissions
from .timing import Stopwatch

LAYOUT = Layout("data/secret/{name}.in", "data/secret/{name}.ans")
QUICKEST_FIRST = ("cpp", "c", "rust", "go", "python3", "java")
DEFAULT_MEGABYTES = 2048
NO_PROGRAMS = (*bundle.HEADERS, ".md", ".txt", ".yaml", "")


def recognises(folder: Path) -> bool:
    return (folder / "problem.yaml").is_file()


def load(folder: Path, options: Options) -> Task:
    folder = folder.resolve()
    config = Config(folder, folders.settings(folder / "problem.yaml"))
    if config.says("submit-answer"):
        raise folders.refuse_kind(folder, "a submit-answer")
    additions = Additions(folder / "include", config.constants())
    tool_options = evolve(options, additions=Additions(constants=additions.constants))
    checks = _programs(folder, "input_validators", "input_format_validators")
    validators = [_tool(config, path, tool_options) for path in checks if _is_runnable(path)]
    cases = official_cases(config, [validator.name for validator in validators])
    comparison = _comparison(config, tool_options)
    examples = list(submissions(config, evolve(options, additions=additions)))
    judged = [example for example in examples if _is_judged(config, example, comparison)]
    limits = _limits(config, Stopwatch(config, judged, cases))
    right = sorted((example for example in judged if example.is_right), key=_speed_rank)
    # A new input belongs to the first group that allows it, and the last is the most general.
    setups = {
        case.setup.official: case.setup
        for case in sorted(cases, key=lambda c: c.path, reverse=True)
    }
    seconds, partial_credit = max(10, 2 * limits.seconds + 2), gives_partial_credit(config)
    references: list[Solver] = [tools.reference(e.path, e.options, limits, e.name) for e in right]
    if partial_credit:
        references = [Vetted(solver, cases, comparison, seconds) for solver in references]
    rules = Rules(
        validators=tuple(ValidatorProgram(program, (ACCEPTED,)) for program in validators),
        incomplete=len(validators) < len(checks),
        setups=setups,
    )
    programs = tuple(Program(e.path, limits, e.options, e.name) for e in right)
    task = Task(
        name=folders.slug(folder.name),
        domain=Domain(rules=rules, stored=lambda rules: (case.load() for case in cases)),
        oracle=folders.oracle(references, comparison, seconds),
        limits=limits,
        additions=additions,
        layout=LAYOUT,
        right=programs,
        partial=programs if partial_credit else (),
        wrong=tuple(Program(e.path, limits, e.options, e.name) for e in judged if e.is_wrong),
        notes=tuple(_not_followed(config, checks)),
        unjudged=tuple(example.name for example in examples if example not in judged),
    )
    is_talk = config.says("interactive") or config.says("multi-pass")
    return _interactive(task, config, comparison) if is_talk else task


def _interactive(task: Task, config: Config, comparison: Comparison) -> Task:
    """Its submissions cannot be timed alone, so the limit is the stated one or an assumed one."""
    if not (isinstance(comparison, OutputValidators) and len(comparison.programs) == 1):
        raise ProblemError(f"{config.folder} needs one output validator, as its type says")
    timing = Stopwatch(config, [], []).timing("")
    limits = evolve(task.limits, seconds=timing.seconds, timing=None)
    kind = interactors.Icpc if config.says("interactive") else interactors.IcpcInTurn
    passes = folders.positive(config.limits.get("validation_passes", 2), "validation_passes")
    oracle = Interactive(interactor=kind(comparison.programs[0], int(passes)))
    task = evolve(task, oracle=oracle, limits=limits).noting(*filter(None, [timing.note]))
    return task.with_solvers(lambda x: x.within(lambda _: limits) if isinstance(x, Program) else x)


def _limits(config: Config, stopwatch: Stopwatch) -> Limits:
    return Limits(
        stopwatch.least,
        folders.positive(config.limits.get("memory", DEFAULT_MEGABYTES), "memory"),
        folders.positive(config.limits.get("output", Limits().output), "output"),
        allowance="none",
        timing=stopwatch.timing,
    )


def _programs(folder: Path, *homes: str) -> list[Path]:
    entries = [path for home in homes for path in sorted((folder / home).glob("[!._]*"))]
    return [path for path in entries if path.is_dir() or path.suffix not in NO_PROGRAMS]


def _is_runnable(path: Path) -> bool:
    return bundle.is_scripted(path) or bool(bundle.main_file(path))


def _tool(config: Config, path: Path, options: Options) -> Program:
    return tools.tool(path, evolve(options, language=language_of(config, path)))


def _comparison(config: Config, options: Options) -> Comparison:
    entries = [*config.folder.glob("output_validator")]
    if not entries and (config.says("custom") or not config.legacy):
        entries = _programs(config.folder, "output_validators")
    if not (entries or config.says("custom")):
        return DefaultValidator()
    if not (entries and all(map(_is_runnable, entries))):
        return checkers.Missing(f"{config.folder} has no output validator that banrye can run")
    return OutputValidators([_tool(config, path, options) for path in entries])


def _is_judged(config: Config, example: Submission, comparison: Comparison) -> bool:
    """A partial solution may pass every case with a low score, and banrye sees no scores."""
    scored = config.says("score") or (comparison.is_checker and not config.legacy)
    if example.name.startswith("partially_accepted/") and scored:
        return False
    known = example.options.language in LANGUAGES if example.options.language else example.code
    return bool(known) and (example.is_right or example.is_wrong)


def _speed_rank(example: Submission) -> int:
    return [*QUICKEST_FIRST, example.code].index(example.code)


def _not_followed(config: Config, validators: Sequence[Path]) -> Iterator[str]:
    if names := [path.name for path in validators if not _is_runnable(path)]:
        yield f"Left out, as banrye cannot run them: the input validators {', '.join(names)}."
    if config.says("scor"):
        yield "Scores and graders are not followed: an output passes if the validator accepts it."
    if (config.folder / "static_validator").exists():
        yield "The static validator is not run."
