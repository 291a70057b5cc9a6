"""Some warnings come from the optimiser, and so only from a build like a user's."""

from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("small_elements.cpp")


@pytest.mark.parametrize("level", ["-O2", "-O3"])
@pytest.mark.parametrize("compiler", ["g++", "clang++-19"])
def test_small_elements_give_no_warning(compile_cpp, compiler, level):
    done = compile_cpp(level, "-DNDEBUG", "-Wall", "-Wextra", "-c", SOURCE, compiler=compiler)
    assert done.stderr == ""
