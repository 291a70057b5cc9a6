import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def compile_cpp(tmp_path):
    """Runs a compiler in the test's folder, as a user of the headers would."""

    def run(*arguments, compiler="g++", check=True):
        command = [compiler, "-std=c++20", f"-I{ROOT}/include", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stderr
        return done

    return run
