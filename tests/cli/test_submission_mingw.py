"""The solutions build for Windows, as on Codeforces. This needs MinGW."""

import subprocess

import pytest


@pytest.mark.parametrize("form", [[], ["--simple"]], ids=["fast", "simple"])
@pytest.mark.parametrize("problem", ["ranking", "ring"])
def test_a_solution_builds_for_windows(rankring, problem, form, tmp_path):
    source, program = tmp_path / "solution.cpp", tmp_path / "solution.exe"
    source.write_text(rankring("submission", problem, *form).stdout)
    words = ["x86_64-w64-mingw32-g++", "-std=c++14", source, "-o", program]
    done = subprocess.run(words, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    assert program.read_bytes().startswith(b"MZ")
