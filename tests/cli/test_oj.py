"""online-judge-tools takes the generated suites as they are."""

import shlex
import subprocess
import sys

import pytest

# The real oj, but for its look on the network for a newer version.
OJ = (
    "from onlinejudge_command import main, update_checking;"
    "update_checking.run = lambda: True;"
    "main.main()"
)


def oj_test(folder, *command):
    words = ["test", "--silent", "--directory", folder, "--command", shlex.join(map(str, command))]
    return subprocess.run([sys.executable, "-c", OJ, *words], capture_output=True, text=True)


@pytest.mark.parametrize("problem", ["ranking", "ring"])
def test_oj_accepts_an_independent_solution(suites, programs, problem):
    done = oj_test(suites[problem], programs[problem])
    assert done.returncode == 0, done.stdout
    assert f"success: {len(list(suites[problem].glob('*.in')))} cases" in done.stdout


def test_oj_rejects_a_wrong_solution(suites):
    done = oj_test(suites["ring"], "echo", "0")
    assert done.returncode == 1
    assert "WA" in done.stdout
