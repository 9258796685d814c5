"""The short cuts for C and C++: the fork server, and the lean <bits/stdc++.h>."""

import sys

import pytest

from banrye.problem.limits import Limits
from banrye.problem.solver import Verdict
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


@pytest.mark.parametrize(
    ("body", "output"),
    [
        ("cout << fixed << setprecision(1) << abs(-1.5) << bitset<2>(1);", "1.501"),
        ("forward_list<int> one{7}; cout << one.front();", "7"),  # The lean header lacks it.
    ],
)
def test_all_of_the_standard_library_is_there(write, body, output):
    source = f"#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ {body} }}"
    with workspace():
        outcome = Program(write("a.cpp", source), Limits()).run("")
    assert (outcome.output, outcome.notes) == (output, ())
