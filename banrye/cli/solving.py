"""`solve` and `generate`."""

from argparse import Namespace
from itertools import islice

from ..catalog import lookup
from ..catalog.builtin_tasks import solve_large
from ..errors import BanryeError
from ..problem.case import Case
from ..problem.compare import Rule
from ..problem.task import Task
from ..programs.scratch import workspace
from ..text import MEGABYTE, counted, read_text

MAX_LARGE_BYTES = 512 * MEGABYTE
SOLVE_SECONDS = 60


def solve(args: Namespace) -> int:
    spec, path, name, explain = args.problem, args.input, args.solver, args.explain
    if args.no_limits:
        if explain or not (builtin := lookup.builtin_name(spec)):
            raise BanryeError(
                "--no-limits is for built-in problems, and does not go with --explain"
            )
        print(solve_large(builtin, read_text(path, MAX_LARGE_BYTES), name or "optimized").strip())
        return 0
    problem = lookup.find(spec)
    solvers = problem.solvers()
    if not (solver := solvers.get(name or next(iter(solvers), ""))):
        known = ", ".join(solvers) or "none"
        raise BanryeError(f"{problem.name} has no solver {name or 'at all'}: it has {known}")
    if explain and not problem.explain:
        raise BanryeError(f"{problem.name} has no explanation: see `explain` in docs/problems.md")
    with workspace():
        given = _admitted(problem, read_text(path))
        outcome = solver.run(given.text, given.setup, fresh=True, seconds=SOLVE_SECONDS)
    if outcome.fault:
        reason = outcome.errors.strip().rpartition("\n")[2]
        raise BanryeError(f"{solver.name} gets {outcome.fault} on this input. {reason}".strip())
    if not explain and outcome.output.replace("\n", "").isprintable():
        print(outcome.output.removesuffix("\n"))  # Spares the import of Rich.
        return 0
    from ..report import terminal, text

    terminal.show([text.plain(outcome.output.removesuffix("\n"))])
    if explain and problem.explain:
        terminal.show(text.explanation(problem.explain(given.text)))
    return 0


def _admitted(task: Task, text: str) -> Case:
    if task.rules.validators:  # Most problems have none, and are spared the import.
        from ..search.building import built

        task = built(
            task.with_domain(generators=()).with_oracle(comparison=Rule()), [], lambda _: None
        )
    return task.rules.admit(text)


def generate(args: Namespace) -> int:
    from ..regressions.export import Exported, write_cases
    from ..report import terminal, text
    from ..search.answered import answered
    from ..search.building import built
    from .hunting import start
    from .subjects import problem_alone

    spec, count, out, seed = args.problem, args.count, args.out, start(args.seed)
    made = 0
    with workspace():
        with terminal.progress(spec or "generate") as listen:
            problem = built(problem_alone(args, spec), [], listen)
        cases = enumerate(islice(answered(problem, seed), count), 1)

        def exported(number: int, given: str, answer: str | None) -> Exported:
            if answer is None:
                raise BanryeError(f"{problem.name} has no reference: leave out --out")
            return Exported(f"{number:0{len(str(count))}}", given, answer)

        if out:
            made = write_cases(out, (exported(number, *case) for number, case in cases))
        else:
            for made, (given, _) in cases:
                gap = "\n" if made > 1 else ""
                terminal.show([text.plain(gap + given.removesuffix("\n"))])
    if not made:
        raise BanryeError(f"{problem.name} has no generator, or its reference answers no input")
    if made < count:
        terminal.warn(f"only {counted(made, 'distinct input')} came up")
    if out:
        terminal.show([text.plain(f"Wrote {counted(made, 'case')} to {out} (seed {seed})")])
    return 0
