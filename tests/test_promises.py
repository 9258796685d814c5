"""What was made with release 27f8607 keeps working. That release wrote released/corpus."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.support import EXAMPLES

RELEASED = Path(__file__).with_name("released")


def test_a_program_of_the_release_runs(write):
    done = subprocess.run(
        [sys.executable, RELEASED / "program.py"], capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()


def test_a_corpus_of_the_release_opens_whole_and_stays_as_it_is(banrye, hunt):
    shutil.copytree(RELEASED / "corpus", "counterexamples")
    before = {path: path.read_bytes() for path in Path("counterexamples").glob("*/*")}
    stories = [path for path in before if path.suffix == ".toml"]
    assert len(stories) == 3
    for path in stories:
        story = tomllib.loads(path.read_text("utf-8"))
        shown = banrye("corpus", "show", path.parent.name, path.stem)
        assert (shown.status, shown.err) == (0, "")
        parts = [path.with_suffix(suffix).read_text("utf-8") for suffix in (".in", ".ans")]
        parts += [story["why"], story["source"]]
        parts += [text for defeat in story.get("defeats", ()) for text in defeat.values()]
        assert [part for part in parts if part not in shown.out] == []
    result = hunt(EXAMPLES / "loose/solution.py", "-p", RELEASED / "max_run.py", cases=1)
    assert (result["verdict"], result["input"]) == ("wrong-answer", "1\n-1\n")
    assert {path: path.read_bytes() for path in Path("counterexamples").glob("*/*")} == before
