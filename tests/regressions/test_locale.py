"""A problem's name may have letters that the locale cannot put in a file's name."""

import os
import subprocess
import sys

import pytest

PROBLEM = """
    from banrye import Problem

    problem = Problem("등불", lambda r: r.integer("N", 1, 3), lambda n: n)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, file names are always Unicode.")
def test_the_find_is_shown_with_the_way_to_save_it(write):
    files = write("sol.py", "print(1)\n"), "-p", write("problem.py", PROBLEM)
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "banrye", "hunt", *files, "--seed", "1"]
    ran = subprocess.run(command, env=os.environ | plain, capture_output=True, check=False)
    assert (ran.returncode, b"Traceback" in ran.stderr) == (1, False)
    assert b"set PYTHONUTF8=1" in ran.stdout
