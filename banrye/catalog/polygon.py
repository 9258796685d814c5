"""Polygon's packages, standard or full."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from attrs import evolve

from ..errors import ProblemError
from ..judging.interactive import Interactive, Interactor
from ..problem.compare import Comparison, Rule
from ..problem.domain import Domain
from ..problem.judges import JUDGES
from ..problem.layouts import Layout
from ..problem.limits import Limits, Streams
from ..problem.rules import Rules
from ..problem.task import Task
from ..programs.options import Options, Role, split_words
from ..programs.program import Program
from ..text import MEGABYTE
from . import checkers, folders, interactors, scripted, tools
from .validators import ValidatorProgram

RIGHT = ("main", "accepted")
WRONG = re.compile(r"rejected|wrong-answer|presentation-error|.*-limit-exceeded")
OUTPUT_MEGABYTES = 128
MOST_RUNS = 100
ADD_THEM = "Add the inputs as manual tests, on the problem's page at Polygon."


def recognises(folder: Path) -> bool:
    return (folder / "problem.xml").is_file()


def load(folder: Path, options: Options) -> Task:
    package = _Package(folder.resolve(), options)
    root, limits = package.root, package.limits()
    tagged = [(x.get("tag", ""), x) for x in root.iterfind("assets/solutions/solution")]
    tagged.sort(key=lambda pair: pair[0] != "main")
    right = tuple(package.solution(x, limits) for tag, x in tagged if tag in RIGHT)
    wrong = tuple(package.solution(x, limits) for tag, x in tagged if WRONG.fullmatch(tag))
    others = (x for tag, x in tagged if not (tag in RIGHT or WRONG.fullmatch(tag)))
    comparison: Comparison = next(map(checkers.Testlib, package.tools("checker")), Rule())
    references = [tools.reference(main.path, main.options, limits) for main in right[:1]]
    oracle = folders.oracle(references, comparison, 2 * limits.seconds + 2)
    if interactor := package.interactor():
        model = next(iter(references), None)
        oracle = Interactive(interactor=interactor, comparison=comparison, model=model)
    validators = tuple(map(ValidatorProgram, package.tools("validators/validator")))
    tests = list(package.tests())
    return Task(
        name=folders.slug(root.get("short-name") or folder.name),
        domain=Domain(rules=Rules(validators=validators), stored=partial(scripted.cases, tests)),
        oracle=oracle,
        limits=limits,
        layout=Layout("tests/{number:02}", "tests/{number:02}.a", len(tests) + 1, ADD_THEM),
        right=right,
        wrong=wrong,
        unjudged=tuple(package.source(x)[0].name for x in others),
    )


class _Package:
    def __init__(self, folder: Path, options: Options) -> None:
        self._folder, self._label = folder, folder / "problem.xml"
        self._options = evolve(options, includes=(folder / "files", *options.includes))
        try:
            self.root = ElementTree.parse(self._label).getroot()
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise ProblemError(f"{self._label} is not valid XML: {error}") from error
        if (testset := self.root.find("judging/testset[@name='tests']")) is None:
            raise ProblemError(f"{self._label} has no testset that is called tests")
        self._testset = testset

    def setting(self, key: str) -> str | None:
        return next((x.get(key) or None for x in self.root.iterfind("judging")), None)

    def limits(self) -> Limits:
        milliseconds, memory = (
            folders.positive(self._testset.findtext(key), key)
            for key in ("time-limit", "memory-limit")
        )
        return Limits(
            milliseconds / 1000,
            memory / MEGABYTE,
            OUTPUT_MEGABYTES,
            judge=JUDGES["codeforces"],
            streams=Streams(self.setting("input-file"), self.setting("output-file")),
        )

    def source(self, holder: Element) -> tuple[Path, Options]:
        if (source := holder.find("source")) is None:
            raise ProblemError(f"{self._label} has a {holder.tag} with no source")
        is_python_2 = source.get("type") in ("python.2", "python.pypy2")
        options = evolve(self._options, language="python2" if is_python_2 else None)
        return self._folder / source.get("path", ""), options

    def solution(self, holder: Element, limits: Limits) -> Program:
        path, options = self.source(holder)
        return Program(path, limits, options, path.name)

    def tools(self, role: str) -> list[Program]:
        return [tools.tool(*self.source(x)) for x in self.root.iterfind(f"assets/{role}")]

    def interactor(self) -> Interactor | None:
        """With several runs, it takes part in those that are listed, or else in the first."""
        count = min(MOST_RUNS, int(folders.positive(self.setting("run-count") or 1, "run-count")))
        if not (programs := self.tools("interactor")):
            if count > 1:
                raise ProblemError(f"{self._label} has several runs, and no interactor for them")
            return None
        listed = {(x.text or "").strip() for x in self.root.iterfind("assets/interactor/runs/run")}
        talks, silent = interactors.Testlib(programs[0]), interactors.Silent()
        if count <= 1:
            return talks
        is_talk = (str(run) in (listed or {"1"}) for run in range(1, count + 1))
        return interactors.Chain(tuple(talks if one else silent for one in is_talk))

    def tests(self) -> Iterator[scripted.Test]:
        sources = map(self.source, self.root.iterfind("files/executables/executable"))
        programs = {path.stem: tools.tool(path, own, Role.GENERATOR) for path, own in sources}
        for number, test in enumerate(self._testset.iterfind("tests/test"), 1):
            name, *arguments = split_words(test.get("cmd", "")) or [""]
            # A generator that writes several tests into files has printed none.
            program = None if test.get("from-file") else programs.get(name)
            generator = tools.Generator(program, tuple(arguments)) if program else None
            given, answer = (self._numbered(kind, number) for kind in ("input", "answer"))
            yield scripted.Test(given.name, given, answer, generator)

    def _numbered(self, kind: str, number: int) -> Path:
        pattern = self._testset.findtext(f"{kind}-path-pattern", "")
        return self._folder / re.sub(r"%0?(\d?)d", lambda x: f"{number:0{x[1] or 1}}", pattern)
