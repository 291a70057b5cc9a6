"""Some warnings come from the optimiser, and so only from a build like a user's."""

from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("small_elements.cpp")
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow"]


@pytest.mark.parametrize("level", ["-O2", "-O3"])
@pytest.mark.parametrize("compiler", ["g++", "clang++-19"])
def test_small_elements_give_no_warning(compile_cpp, compiler, level):
    done = compile_cpp(level, "-DNDEBUG", *WARNINGS, "-c", SOURCE, compiler=compiler)
    assert done.stderr == ""
