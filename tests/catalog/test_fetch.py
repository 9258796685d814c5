"""`banrye fetch`, against a repository that each test makes."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from banrye.catalog import kept_pages, lookup
from banrye.problem.locks import locked
from tests.support import BANRYE, needs

pytestmark = needs("git")

RIGHT = "print(2 * int(input()))\n"
WRONG = "n = int(input())\nprint(2 * n + (n == 7))\n"
GENERATOR = "import sys\nprint(int(sys.argv[1]) % 10)\n"


def git(*arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    subprocess.run(["git", "-C", "origin", *identity, *arguments], check=True, capture_output=True)


def commit():
    git("add", "-A")
    git("commit", "-m", "Change")


def link(name, target):
    (path := Path("origin/testcase", name)).parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def cached():
    home = Path("cache/testcase-ac")
    return sorted(p.relative_to(home).as_posix() for p in home.rglob("*") if not p.is_dir())


@pytest.fixture(autouse=True)
def origin(write, monkeypatch):
    for place in "boj/1000", "boj/2000", "koi/2020/elem/1":
        write(f"origin/testcase/{place}/correct.py", RIGHT)
        write(f"origin/testcase/{place}/generator.py", GENERATOR)
    write("origin/third_party/testlib/testlib.h", "// A stand-in.\n")
    write("origin/backend/large.txt", "Not wanted.\n")
    write("wrong.py", WRONG)
    git("init")
    git("config", "uploadpack.allowFilter", "true")
    commit()
    monkeypatch.setenv("BANRYE_TESTCASE_AC_URL", "origin")
    monkeypatch.setenv("BANRYE_CACHE", "cache")


@pytest.fixture(params=["true", "false"], ids=["real links", "no links"])
def symlinks(request, monkeypatch):
    """Git's setting. Without links, as on Windows, it writes each one as a file with its target."""
    for key, value in {"COUNT": "1", "KEY_0": "core.symlinks", "VALUE_0": request.param}.items():
        monkeypatch.setenv(f"GIT_CONFIG_{key}", value)


def check_out(monkeypatch):
    git("clone", ".", "../own")
    monkeypatch.setenv("BANRYE_TESTCASE_AC", "own")


def test_an_address_without_a_folder_gets_its_page(banrye, monkeypatch):
    asked = []
    monkeypatch.setattr(kept_pages, "fetch_page", asked.append)
    known, other = (f"https://www.acmicpc.net/problem/{number}" for number in (1000, 3000))
    assert banrye("fetch", known, other).status == 0
    assert asked == [other]


def test_a_hunt_names_the_command_and_then_finds_the_folder(banrye, hunt, write):
    write("1000.py", WRONG)
    for arguments in ("wrong.py", "-p", "1000"), ("1000.py",):
        assert "`banrye fetch 1000`" in banrye("hunt", *arguments).err
    assert cached() == []
    assert banrye("fetch", "https://www.acmicpc.net/problem/1000").status == 0
    assert cached() == [
        "testcase/boj/1000/correct.py",
        "testcase/boj/1000/generator.py",
        "third_party/testlib/testlib.h",
    ]
    result = hunt("1000.py")
    assert (result["problem"], result["input"]) == ("boj-1000", "7\n")


def test_fetching_again_updates_and_keeps_the_others(banrye, write):
    banrye("fetch", 1000, 2000)
    git("mv", "testcase/boj/1000/correct.py", "testcase/boj/1000/correct_new.py")
    commit()
    assert banrye("fetch", 1000).status == 0
    assert [name for name in cached() if "correct" in name] == [
        "testcase/boj/1000/correct_new.py",
        "testcase/boj/2000/correct.py",
    ]


def test_links_and_includes_come_along(banrye, hunt, write):
    link("koi/2020/mid/2", "../elem/1")
    write("origin/testcase/koi/2020/elem/1/rejected.cpp", '#include "../../../../lib/a [1].h"\n')
    write("origin/testcase/lib/a [1].h", '#include "b.h"\n#include "absent.h"\n')
    write("origin/testcase/lib/b.h", "\n")
    write("origin/testcase/lib/c.h", "\n")
    commit()
    assert banrye("fetch", "koi/2020/mid/2").status == 0
    assert [name for name in cached() if name.startswith("testcase/lib")] == [
        "testcase/lib/a [1].h",
        "testcase/lib/b.h",
    ]
    assert hunt("wrong.py", "-p", "koi-2020-mid-2")["input"] == "7\n"


@pytest.mark.parametrize("home", ["cache", "own checkout"])
def test_every_kind_of_link_is_followed(banrye, write, monkeypatch, symlinks, home):
    link("koi/2020/mid/2", "../elem/1/")
    link("koi/2020/high/3", "../mid/2")
    link("koi/2021", "2020")
    link("boj/3000/correct.py", "../../koi/2021/high/3/correct.py")
    link("boj/3000/1.in", "../2000/1.in")
    link("boj/3000/rejected.cpp", "../2000/rejected.cpp")
    link("boj/3000/lib", "../../lib")
    write("origin/testcase/boj/2000/1.in", "77\n")
    write("origin/testcase/boj/3000/2.in", "../only/an/input")
    write("origin/testcase/boj/2000/rejected.cpp", '#include "lib/a.h"\n')
    write("origin/testcase/lib/a.h", '#include "b.h"\n')
    write("origin/testcase/lib/b.h", "// Reached.\n")
    commit()
    if home == "cache":
        assert banrye("fetch", "koi/2021/high/3", 3000).status == 0
    else:
        check_out(monkeypatch)
    assert lookup.find("koi/2021/high/3").name == "koi-2020-elem-1"
    assert lookup.find(
        "2000"
    ).oracle.references  # It is whole, though only two of its files were needed.
    task = lookup.find("3000")
    assert task.name == "boj-3000"
    assert [case.text for case in task.domain.stored(task.rules)] == ["77\n", "../only/an/input"]
    assert task.oracle.references[0].path.read_text() == RIGHT
    assert (task.wrong[0].path.parent / "lib/b.h").read_text() == "// Reached.\n"


def test_a_linked_file_follows_its_target_when_that_changes(write, monkeypatch, symlinks):
    link("boj/3000/correct.py", "../1000/correct.py")
    commit()
    check_out(monkeypatch)
    Path("own/testcase/boj/3000/.#correct.py").symlink_to("an editor's lock")
    for source in RIGHT, WRONG:
        write("own/testcase/boj/1000/correct.py", source)
        assert lookup.find("3000").oracle.references[0].path.read_text() == source


def test_a_link_that_has_become_a_folder_is_replaced(banrye, write, symlinks):
    link("koi/2021", "2020")
    commit()
    banrye("fetch", "koi/2021/elem/1")
    Path("origin/testcase/koi/2021").unlink()
    write("origin/testcase/koi/2021/elem/1/correct.py", WRONG)
    commit()
    assert banrye("fetch", "koi/2021/elem/1").status == 0
    tasks = [lookup.find(f"koi/{year}/elem/1") for year in (2020, 2021)]
    assert [task.oracle.references[0].path.read_text() for task in tasks] == [RIGHT, WRONG]


def test_a_link_that_leads_nowhere_is_refused(banrye, monkeypatch, symlinks):
    refused = {
        "3001": ("../../../absent", "is outside the repository"),
        "3002/correct.py": ("/absent/correct.py", "is outside the repository"),
        "3003": ("3004", "makes a loop"),
        "3004": ("../boj/3003", "makes a loop"),
        "3006": ("../koi/1999", "does not exist"),
    }
    for name, (target, _) in refused.items():
        link(f"boj/{name}", target)
    link("boj/1000/all", "..")
    commit()
    check_out(monkeypatch)
    for name, (target, reason) in refused.items():
        for ran in banrye("fetch", name[:4]), banrye("solve", name[:4]):
            assert ran.status == 2
            assert f"testcase/boj/{name} in " in ran.err
            assert f"links to {target}, which {reason}" in ran.err
    assert "links to .., which makes a loop" in banrye("fetch", 1000).err
    assert cached() == []


def test_the_draft_of_a_killed_fetch_is_cleared(banrye, write):
    write("cache/testcase-ac/.draft-a/testcase/boj/2000/correct.py", "")
    write("cache/testcase-ac/testcase/koi/.draft-b/new/correct.py", "")
    assert banrye("fetch", 1000).status == 0
    assert list(Path("cache").rglob(".draft-*")) == []


def test_a_fetch_touches_drafts_only_while_no_other_can(banrye, write, monkeypatch):
    def watched(action):
        def watching(path, *arguments, **options):
            if ".draft-" in str((path, arguments)):
                with locked(Path("cache/testcase-ac"), wait=False) as was_free:
                    seen.add((action.__name__, was_free))
            return action(path, *arguments, **options)

        return watching

    seen = set()
    write("cache/testcase-ac/.draft-a/correct.py", "")
    monkeypatch.setattr(Path, "unlink", watched(Path.unlink))
    monkeypatch.setattr(shutil, "copy", watched(shutil.copy))
    assert banrye("fetch", 1000).status == 0
    assert seen == {("unlink", False), ("copy", False)}


@pytest.mark.parametrize("spec", ["3000", "koi/2020"])
def test_a_problem_with_no_folder_leads_on_to_its_page(banrye, spec):
    ran = banrye("fetch", spec, 1000)
    assert ran.status == 2
    assert f"no folder for {spec}" in ran.err
    assert "--reference" in ran.err
    assert "testcase/boj/1000/correct.py" in cached()


def test_what_is_no_problem_is_refused(banrye):
    ran = banrye("fetch", "../1000")
    assert ran.status == 2
    assert "give a Baekjoon number" in ran.err


def test_no_git(banrye, monkeypatch):
    monkeypatch.setenv("PATH", "")
    ran = banrye("fetch", 1000)
    assert ran.status == 2
    assert "git was not found" in ran.err


def test_no_network_loses_nothing(banrye, monkeypatch):
    banrye("fetch", 1000)
    before = cached()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("BANRYE_TESTCASE_AC_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/x")
        ran = banrye("fetch", 1000)
    assert (ran.status, cached()) == (2, before)
    assert "Check the network" in ran.err


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_fetch_loses_nothing_and_can_be_repeated(banrye, write, stop):
    banrye("fetch", 1000)
    before = cached()
    stalling = f"""
        #!{sys.executable}
        import os, sys, time
        if "read-tree" in sys.argv:
            open("stalled", "w").close()
            time.sleep(600)
        os.execv({shutil.which("git")!r}, sys.argv)
        """
    write("bin/git", stalling).chmod(0o755)
    environment = os.environ | {"PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}"}
    with subprocess.Popen(
        [*BANRYE, "fetch", "1000", "2000"],
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        while not Path("stalled").exists() and running.poll() is None:
            time.sleep(0.05)
        running.send_signal(stop)
    assert running.returncode == (130 if stop == signal.SIGINT else -stop)
    assert cached() == before
    assert banrye("fetch", 2000).status == 0
    assert "testcase/boj/2000/correct.py" in cached()
