"""Nothing in a corpus folder is ever lost."""

import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path

import pytest

from banrye.errors import BanryeError
from banrye.regressions.corpus import Corpus
from banrye.regressions.entry import Defeat, Entry

CORPUS = Corpus(Path("counterexamples"))


def entry(number, name=""):
    defeats = (Defeat('a "b"\udcff.py', "wrong-answer", "\x1b\0"),)
    text = f"1\n{number} 5\n"
    return Entry(
        problem="paper", name=name, input=text, answer="40\n", why="왜", source="", defeats=defeats
    )


def contents():
    return {path: path.read_bytes() for path in CORPUS.root.rglob("*.*")}


def save_many(root):
    return [Corpus(root).save(entry(number)) for number in range(1, 16)]


def test_writers_that_race_make_no_duplicate(tmp_path):
    with ProcessPoolExecutor(4) as pool:
        paths = list(pool.map(save_many, [tmp_path] * 4))
    assert paths == [paths[0]] * 4
    assert len(os.listdir(tmp_path / "paper")) == 3 * 15
    assert {e.input for e in Corpus(tmp_path).read("paper")} == {
        entry(n).input for n in range(1, 16)
    }


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_in_mid_write_leaves_no_entry_and_blocks_no_save(write, monkeypatch, renames):
    def replace(draft, target, done=[]):  # noqa: B006
        if len(done) == renames:
            raise SystemExit
        done.append(os.replace(draft, target))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        with pytest.raises(SystemExit):
            CORPUS.save(entry(1))
    assert list(CORPUS.read("paper")) == []
    CORPUS.save(entry(1))
    assert [(found.input, found.why) for found in CORPUS.read("paper")] == [("1\n1 5\n", "왜")]
    assert len(contents()) == 3


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".toml", b"format = "),
        (".toml", b"format = 1"),
        (".toml", b'format = 1\nwhy = 2\nsource = ""'),
        (".toml", None),
        (".ans", None),
        (".ans", b""),
        (".in", b"1\n"),
    ],
)
def test_a_damaged_entry_is_named_skipped_and_kept(banrye, suffix, content):
    bad, good = CORPUS.save(entry(1)), CORPUS.save(entry(2))
    bad.with_suffix(suffix).unlink()
    if content is not None:
        bad.with_suffix(suffix).write_bytes(content)
    before = contents()
    ran = banrye("corpus", "list", "paper")
    assert ran.status == 0
    assert f"{bad.stem} is damaged" in ran.err
    assert good.stem in ran.out
    assert bad.stem not in ran.out
    CORPUS.save(entry(1))
    assert before.items() <= contents().items()


def test_a_newer_format_is_refused(banrye):
    CORPUS.save(entry(1, "new")).with_suffix(".toml").write_text("format = 2")
    ran = banrye("corpus", "list")
    assert ran.status == 2
    assert "new has format 2, and this banrye reads up to 1: upgrade banrye" in ran.err


def test_a_name_that_is_taken_is_refused(write):
    assert CORPUS.save(entry(1, "case")) == CORPUS.save(entry(1, "case"))
    with pytest.raises(BanryeError, match="the name is taken"):
        CORPUS.save(entry(2, "case"))
    assert [found.input for found in CORPUS.read("paper")] == ["1\n1 5\n"]


def save_under_shared_names(root, number):
    saved = []
    for name in range(10):
        with suppress(BanryeError):
            Corpus(root).save(case := entry(10 * number + name, f"case{name}"))
            saved.append((case.name, case.input))
    return saved


def test_of_writers_that_race_for_a_name_one_wins_and_the_rest_are_told(tmp_path):
    with ProcessPoolExecutor(4) as pool:
        told = [*chain(*pool.map(save_under_shared_names, [tmp_path] * 4, range(4)))]
    assert sorted(told) == [(e.name, e.input) for e in Corpus(tmp_path).read("paper")]
    assert len(told) == 10
