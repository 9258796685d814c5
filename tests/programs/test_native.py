"""The short cuts for C and C++ change neither what a program means nor whether it compiles."""

import subprocess
import sys

import pytest

from banrye.errors import CompileError
from banrye.problem.limits import Limits
from banrye.problem.solver import Verdict
from banrye.programs import native
from banrye.programs.adapt import Draft
from banrye.programs.languages import LANGUAGES
from banrye.programs.options import Options
from banrye.programs.program import Program
from banrye.programs.scratch import workspace
from tests.support import needs

pytestmark = needs("g++")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the fork server is for Linux")

STATEFUL = r"""
#include <iostream>
int read, wait, runs;
int first = [] { int value; std::cin >> value; return value; }();
struct Last { ~Last() { std::cout << "end\n"; } } last;
int main(int count, char **words) {
  std::cout << first << ' ' << ++runs << ' ';
  for (int i = 1; i < count; i++) std::cout << '[' << words[i] << ']';
}
"""
FAULTY = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char *volatile block;
int main() {
  switch (getchar()) {
    case 'a': abort();
    case 'e': return 3;
    case 'l': for (;;);
    case 'm': memset(block = malloc(80 << 20), 1, 80 << 20); break;
    case 'o': for (int i = 0; i < 300000; i++) puts("flooding");
  }
  puts("ok");
}
"""


@on_linux
def test_each_forked_run_starts_afresh_with_its_own_input_and_arguments(write):
    program = Program(write("a.cpp", STATEFUL), Limits())
    with workspace():
        runs = [program.call("123\n", ["x y", "한"]), program.call("4"), program.call("5", ["z"])]
    assert [run.output for run in runs] == ["123 1 [x y][한]end\n", "4 1 end\n", "5 1 [z]end\n"]
    assert all(run.warm for run in runs)


ENDINGS = {
    "unsynchronized": 'ios::sync_with_stdio(false); cin.tie(0); cout << 1 << "\\n";',
    "exit": 'ios::sync_with_stdio(false); cout << 1 << "\\n"; exit(0);',
    "both kinds": 'ios::sync_with_stdio(false); cout << 1; printf("2"); wclog << 3;',
    "own buffer": "static char own[99]; setvbuf(stdout, own, _IOFBF, 99); cout << 1;",
    "at exit": "ios::sync_with_stdio(false); atexit([] { cout << 1; });",
    "dynamic": "ios::sync_with_stdio(false); thread([] { cout << 1; }).join();",
}


@on_linux
@pytest.mark.parametrize("body", ENDINGS.values(), ids=ENDINGS)
@pytest.mark.slow
def test_a_forked_run_flushes_what_a_fresh_one_does(write, body):
    headers = ["cstdio", "cstdlib", "iostream", *(["thread"] if "thread" in body else [])]
    source = "".join(f"#include <{header}>\n" for header in headers)
    program = Program(
        write("a.cpp", f"{source}using namespace std; int main() {{ {body} }}"), Limits()
    )
    with workspace():
        warm, fresh = program.run(""), program.run("", fresh=True)
    assert warm.warm
    assert "1" in fresh.output
    assert (warm.output, warm.errors) == (fresh.output, fresh.errors)


@on_linux
def test_a_forked_run_ends_as_a_fresh_one_does(write):
    program = Program(write("a.c", FAULTY), Limits(seconds=0.5, memory=32, output=1))
    with workspace():
        warm, fresh = (
            [(run.fault, run.status) for run in (program.run(t, fresh=how) for t in "ae.lmo.")]
            for how in (False, True)
        )
    assert warm[:3] == fresh[:3] == [("runtime-error", -6), ("runtime-error", 3), (None, 0)]
    limits = [Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT, None]
    assert [fault for fault, _ in warm[3:]] == [fault for fault, _ in fresh[3:]] == limits


EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;\n"
OWN_START = """
#include <unistd.h>
int main;
int __libc_start_main() { write(1, "own", 3); _exit(0); }
"""
OWN_NAMES = """
int printf(const char *, ...), syscall = 1, getenv = 2, dlsym = 3;
int main() { printf("%d", syscall + getenv + dlsym); }
"""
MACRO_FIRST = """
#define _GLIBCXX_USE_CXX11_ABI 0
#include <cstdio>
#include <string>
int main() { freopen("in.txt", "r", stdin); printf("%d", sizeof(std::string) == sizeof(void *)); }
"""


@pytest.mark.parametrize(
    ("name", "source", "output"),
    [
        pytest.param(
            "a.cpp",
            EVERYTHING + "long norm(long x) { return 4; } int main() { cout << norm(-3); }",
            "9",
            id="overload",
            marks=pytest.mark.slow,
        ),
        pytest.param("a.c", OWN_START, "own", id="start", marks=on_linux),
        pytest.param("a.c", OWN_NAMES, "6", id="names"),
        pytest.param("a.cpp", MACRO_FIRST, "1", id="macro", marks=on_linux),
    ],
)
def test_a_program_means_what_it_does_on_the_judge(write, name, source, output):
    program = Program(write(name, source), Limits())
    with workspace():
        assert [program.run("1\n", fresh=how).output for how in (False, True)] == [output] * 2


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        pytest.param(
            EVERYTHING + "int ratio; int main() { ratio = 1; }", "ambiguous", marks=pytest.mark.slow
        ),
        ("int a[] = {1e9}; int main() {}", "narrowing"),
        pytest.param('int main() { freopen("in", "r", stdin); }', "stdin", marks=on_linux),
    ],
    ids=["name", "narrowing", "include"],
)
def test_what_the_compiler_refuses_is_refused(write, source, complaint):
    with workspace(), pytest.raises(CompileError, match=complaint):
        Program(write("a.cpp", source), Limits(), Options(language="cpp17")).prepare()


@pytest.mark.slow
def test_the_real_header_is_precompiled_and_taken(write):
    with workspace():
        flags = native.precompiled(LANGUAGES["cpp"], Draft(EVERYTHING))
        assert native.precompiled(LANGUAGES["cpp"], Draft("#define int long\n" + EVERYTHING)) == ()
    command = ["g++", "-std=gnu++20", "-O2", "-pthread", "-DATCODER", *flags, "-H", "-fsyntax-only"]
    done = subprocess.run(
        [*command, write("a.cpp", EVERYTHING * 2)], capture_output=True, check=True
    )
    assert done.stderr.startswith(b"! ")  # With this, GCC marks a precompiled header that it takes.


def test_flags_that_only_save_time_are_dropped_if_the_build_needs_more(write):
    source = """struct A { static const int N = 7; };
    __attribute__((noinline)) static int id(const int &n) { return n; }
    int main() { return id(A::N); }"""
    with workspace():
        options = Options(language="cpp17", hasty_flags=("-O0",))
        assert Program(write("a.cpp", source), Limits(), options).run("").status == 7
