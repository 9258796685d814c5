"""Makes a task from a statement's page."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from attrs import evolve, field, frozen

from ..errors import BanryeError
from ..judging.limits_alone import LimitsAlone
from ..problem import judges
from ..problem.compare import AnyAnswer, Comparison, Rule
from ..problem.domain import Domain
from ..problem.origins import PartlyStated, Stated
from ..problem.rules import Rules
from ..problem.task import About, Task
from ..reading.pages import NoStatementError, Page, read_page
from ..reading.statements import Answers, Reading, answers_of, read_statement
from ..text import counted, excerpt, tidy
from . import judging
from .sample_files.content import SampleFiles, sample
from .samples import Gathered

FEW_WORDS = 5  # A shorter passage is a heading or a score.
MOST_TOLD, LONGEST_TOLD = 6, 240  # Of the assumptions in a doubt or a note. JSON has them all.


@frozen(slots=False)
class Statement:
    page: Page
    path: Path
    label: str  # Its file or its address, as the user knows it.
    further: Gathered = field(factory=Gathered)  # The samples from elsewhere.

    @classmethod
    def at(cls, path: Path, url: str | None = None) -> "Statement":
        page = read_page(path, url)
        is_judge = url and judges.at_url(url)
        return cls(evolve(page, url=url) if url and is_judge else page, path, url or str(path))

    @cached_property
    def gathered(self) -> Gathered:
        """Its own samples and limits, and then the further ones."""
        page, further = self.page, self.further
        own = SampleFiles(
            place=self.path,
            cases=tuple(
                sample(f"{number} of {self.label}", *pair)
                for number, pair in enumerate(page.samples, 1)
            ),
            url=page.url,
            seconds=page.seconds,
            megabytes=page.megabytes,
            interactive=page.interactive,
            input_file=page.input_file,
            output_file=page.output_file,
        )
        is_sure = further.named or _spellings(further) <= _spellings(Gathered((own,)))
        return evolve(further, files=(own, *further.files), named=is_sure)

    @cached_property
    def answers(self) -> Answers:
        return answers_of(self.page)

    @cached_property
    def reading(self) -> Reading:
        """Samples that were only found may be another problem's, so its own are preferred."""
        texts = [text for text, _ in self.page.samples]
        if self.further.named or not texts:
            texts += [case.text for case in self.further.samples.cases]
        return read_statement(self.page, list(dict.fromkeys(map(tidy, texts))))

    @property
    def judge(self) -> judges.Judge | None:
        return judging.told_by(self.gathered.urls, [self.path])

    def task(self, judge: judges.Judge | None = None) -> Task:
        gathered, reading = self.gathered, self.reading
        gathered.require_one_output()
        rules = Rules()
        if reading.spec:
            doubt = self._doubt()
            origin = PartlyStated if reading.unread or reading.promises else Stated
            rules = Rules(read=reading.spec.read, doubt=doubt, origin=origin(doubt=doubt))
        return Task(
            name=self.name,
            about=self.about,
            domain=Domain(rules=rules, samples=gathered.samples),
            oracle=LimitsAlone(comparison=self._comparison()),
            limits=gathered.limits(judge or self.judge),
            notes=(self._note(),),
            assumptions=reading.assumptions,
        )

    def fits(self) -> bool:
        """Whether the samples from elsewhere leave room for it to be their problem's."""
        theirs = _spellings(self.further)
        if self.page.parameters:  # One call may be spelled in many ways.
            return True
        if theirs and self.page.samples:
            return any(tuple(text.split()) in theirs for text, _ in self.page.samples)
        return bool(self.reading.spec or self.page.samples)

    @property
    def name(self) -> str:
        """Two judges may have one title, so the description of the input counts too."""
        words = " ".join(passage.text for passage in (*self.page.input, *self.page.constraints))
        stem = re.sub(r"[\W_]+", "-", self.page.title.lower())[:40].strip("-") or "statement"
        return f"{stem}-{hashlib.sha256(words.encode()).hexdigest()[:6]}"

    @property
    def about(self) -> About:
        page = self.page
        story = next((x.text for x in page.story if len(x.text.split()) > FEW_WORDS), "")
        summary = excerpt(story.replace("$", "").replace("`", ""), LONGEST_TOLD)
        url = page.url if urlsplit(page.url).path.strip("/") else ""  # A home page tells nothing.
        return About(title=page.title, summary=summary, url=url, is_keyed=True)

    def _comparison(self) -> Comparison:
        answers = self.answers
        if answers.several:
            return AnyAnswer(excerpt(answers.several, LONGEST_TOLD), answers.refusals)
        tolerance = answers.tolerance or self.gathered.rule.tolerance
        return Rule("icpc" if answers.ignores_case else None, tolerance)

    def _doubt(self) -> str | None:
        if not (assumptions := self.reading.assumptions):
            return None
        return f"Check it against the statement. {told(assumptions)}"

    def _note(self) -> str:
        samples = counted(len(self.gathered.samples.cases), "sample")
        assumed = told(self.reading.assumptions) or "Every constraint was understood."
        return f"The problem was read from {self.label}, with {samples}. {assumed}"


def first_fitting(files: Sequence[tuple[Path, bool]], further: Gathered) -> Statement | str | None:
    """A file whose name does not say that it is a statement must be a judge's page."""
    note = None
    for path, is_named in files:
        try:
            statement = evolve(Statement.at(path), further=further)
        except NoStatementError:
            continue
        except BanryeError as error:
            note = note or f"A file was set aside: {error}."
            continue
        page = statement.page
        if (
            (page.input or page.parameters)
            and (is_named or judges.at_url(page.url))
            and statement.fits()
        ):
            return statement
    return note


def _spellings(gathered: Gathered) -> set[tuple[str, ...]]:
    return {tuple(case.text.split()) for case in gathered.samples.cases}


def told(assumptions: Sequence[str]) -> str:
    shown = [excerpt(sentence, LONGEST_TOLD) for sentence in assumptions[:MOST_TOLD]]
    if more := len(assumptions) - len(shown):
        shown.append(f"--json lists {more} more.")
    return " ".join(shown)
