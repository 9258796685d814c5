"""Writes a problem's files into a folder, hunts there, and checks what the hunt reports.

It uses only the command line and `Problem`, so that it can measure any version of the engine.
"""

import inspect
import io
import json
import re
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from banrye import Problem
from banrye.cli import run
from banrye.testing import BanryeError

from . import PROBLEMS

# What a user may have besides the reference. "both" is a validator together with a generator.
ROUTES = ("read", "validator", "generator", "both", "samples", "statement")
CASES = 200
NO_CLOCK = 120  # Seconds of shrinking. A pin needs a few, so a slow machine ends at the same input.


class Hunt(NamedTuple):
    problem: str
    program: str
    route: str


class Outcome(NamedTuple):
    verdict: str | None  # None if the hunt could not run.
    cases: int
    seconds: float
    notes: list[str]
    input: str | None = None
    doubt: str | None = None
    cells: int | None = None
    is_valid: bool = False  # The problem's `read` accepts the input, and the program fails on it.


def routes_of(problem):
    """Only a weak validator is also tried with its generator, which keeps the missing rule."""
    if hasattr(problem, "UNCHECKED"):
        return ROUTES
    if hasattr(problem, "generate"):
        return ("read", "validator", "generator", "samples", "statement")
    return ("read", "samples", "statement")


WRONG_HUNTS = [
    Hunt(name, program.__name__, route)
    for name, problem in PROBLEMS.items()
    for program in problem.WRONG
    for route in routes_of(problem)
]
RIGHT_HUNTS = [
    Hunt(name, "alternative", route)
    for name, problem in PROBLEMS.items()
    for route in routes_of(problem)
]


def hunted(hunt, *, seed, cases=CASES, shrink_budget=NO_CLOCK):
    problem = PROBLEMS[hunt.problem]
    program = getattr(problem, hunt.program)
    bounds = ("--seed", seed, "--cases", cases, "--jobs", 1, "--shrink-budget", shrink_budget)
    with TemporaryDirectory() as folder:
        files = write_files(Path(folder), problem, program, hunt.route)
        result = command("hunt", *files, *bounds, "--no-replay")
    outcome = Outcome(result["verdict"], result["cases"], result["seconds"], result["notes"])
    if (text := result["input"]) is None:
        return outcome
    is_valid = fails_on_valid_input(problem, program, text)
    return outcome._replace(input=text, doubt=result["doubt"], cells=cells(text), is_valid=is_valid)


def command(*words):
    """The line of JSON that a command prints."""
    with redirect_stdout(io.StringIO()) as printed:
        run([*map(str, words), "--json", "--no-save", "--python", sys.executable])
    return json.loads(printed.getvalue())


def write_files(folder, problem, program, route):
    """Write the solution and what the route gives, and return the arguments that name them."""

    def write(name, text):
        (folder / name).write_text(text, "utf-8")
        return folder / name

    solution = write("solution.py", script(program))
    reference = write("right.py", script(problem.reference))
    if route == "samples":
        for number, (text, answer) in enumerate(problem.SAMPLES.items(), 1):
            write(f"{number}.in", text)
            write(f"{number}.out", answer + "\n")
        # A guessed input can send a program into an endless loop, which is costly to wait for.
        return [solution, "--reference", reference, "--samples", folder, "--time-limit", 1]
    if route == "statement":
        page = write("statement.md", statement(problem))
        return [solution, "--reference", reference, "-p", page, "--time-limit", 1]
    if route == "read":
        source = f"from banrye import Problem\n\n{inspect.getsource(problem.read)}\n"
        source += 'problem = Problem("zoo", read=read, reference="right.py")\n'
        return [solution, "-p", write("problem.py", source), "--no-samples"]
    arguments = [solution, "--reference", reference, "--no-samples"]
    if route in ("validator", "both"):
        arguments += ["--validator", Path(problem.__file__).with_suffix(".cpp")]
    if route in ("generator", "both"):
        source = f"import random\nimport sys\n\n{inspect.getsource(problem.generate)}\n"
        source += "generate(random.Random(int(sys.argv[1])))\n"
        arguments += ["--generator", write("generator.py", source)]
    return arguments


def statement(problem):
    """The page beside the problem's file, and then its samples."""
    page = Path(problem.__file__).with_suffix(".md").read_text("utf-8")
    for number, (text, answer) in enumerate(problem.SAMPLES.items(), 1):
        page += f"\n## Sample Input {number}\n\n```\n{text}```\n"
        page += f"\n## Sample Output {number}\n\n```\n{answer}\n```\n"
    return page


def script(program):
    return f"{inspect.getsource(program)}\n{program.__name__}()\n"


def tidied(problem, text):
    """The input as solutions get it, or None if it breaks the statement's rules."""
    try:
        return Problem("zoo", read=problem.read).canonical(text)
    except BanryeError:
        return None


def answer(program, text):
    """The words that a program prints in a plain Python process, or None if it crashes."""
    python = [sys.executable, "-I", "-S", "-c", script(program)]
    done = subprocess.run(python, input=text, capture_output=True, text=True, check=False)
    return None if done.returncode else done.stdout.split()


def fails_on_valid_input(problem, program, text):
    if (text := tidied(problem, text)) is None:
        return False
    return answer(program, text) != answer(problem.reference, text)


def cells(text):
    """A cell is a number, or any other character that is not blank."""
    return len(re.findall(r"-?\d+|\S", text))
