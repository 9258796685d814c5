"""The files of a shell loop as a problem, or as replacements for parts of one."""

import hashlib
import re
from pathlib import Path

from attrs import evolve, frozen

from ..problem.model import Problem
from ..problem.text import read_text
from ..programs.program import Options
from . import tools


@frozen
class LooseFiles:
    reference: Path | None = None
    generator: Path | None = None
    validator: Path | None = None
    checker: Path | None = None

    def bare_problem(self) -> Problem:
        """Named after the reference's content, since one brute.cpp serves problem after problem."""
        assert self.reference
        key = hashlib.sha256(read_text(self.reference).encode()).hexdigest()[:8]
        stem = re.sub(r"\W+", "-", self.reference.stem).strip("-")[:40] or "loose"
        return Problem(f"{stem}-{key}")

    def applied(self, problem: Problem, options: Options) -> Problem:
        parts = problem.parts
        if self.reference:
            references = (tools.reference(self.reference, options),)
            parts = evolve(parts, references=references, quick=None, explain=None)
        if self.validator:
            program = tools.tool(self.validator, options)
            validator = tools.exit_status_validator(program)
            parts = evolve(parts, validator=validator, tools=(*parts.tools, program))
        if self.checker:
            program = tools.tool(self.checker, options)
            parts = evolve(
                parts, check=tools.testlib_checker(program), tools=(*parts.tools, program)
            )
        if self.generator:
            program = tools.tool(self.generator, options, redirect=True)
            generate = tools.generator([program], evolve(problem, parts=parts).canonical)
            parts = evolve(parts, generate=generate, strategy=None, tools=(*parts.tools, program))
        return evolve(problem, parts=parts)
