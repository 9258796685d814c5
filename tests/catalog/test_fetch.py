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
    Path("origin/testcase/koi/2020/mid").mkdir()
    Path("origin/testcase/koi/2020/mid/2").symlink_to("../elem/1")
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


def test_a_link_that_leaves_the_repository_is_refused(banrye):
    Path("origin/testcase/boj/1000/sample.in").symlink_to(Path("wrong.py").absolute())
    commit()
    ran = banrye("fetch", 1000)
    assert (ran.status, cached()) == (2, [])
    assert "sample.in in origin links to" in ran.err


@pytest.mark.parametrize("spec", ["3000", "koi/2020"])
def test_a_problem_with_no_folder_leads_on_to_the_samples(banrye, spec):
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
    ) as fetching:
        while not Path("stalled").exists() and fetching.poll() is None:
            time.sleep(0.05)
        fetching.send_signal(stop)
    assert fetching.returncode == (130 if stop == signal.SIGINT else -stop)
    assert cached() == before
    assert banrye("fetch", 2000).status == 0
    assert "testcase/boj/2000/correct.py" in cached()
