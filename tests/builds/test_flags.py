"""The headers work under other people's flags and macros."""

import signal
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
AVX2 = ["-mavx2"] if " avx2" in Path("/proc/cpuinfo").read_text() else []
PARTS = {
    "plain_part": [],
    "wide_part": [*AVX2, "-DNDEBUG"],
    "bare_part": ["-DRANKRING_NO_VECTORS", "-fno-exceptions"],
    "sanitized_part": ["-fsanitize=address"],
}


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_files_with_different_flags_share_containers(compile_cpp, tmp_path, level):
    compile_cpp(level, "-c", HERE / "mixed_main.cpp")
    for part, flags in PARTS.items():
        compile_cpp(level, *flags, f"-DPART={part}", "-c", HERE / "mixed_part.cpp", "-o", part)
    for first in PARTS:  # the linker keeps the first copy of each inline function
        others = [part for part in PARTS if part != first]
        compile_cpp("-fsanitize=address", first, "mixed_main.o", *others)
        # An exception that passes through code without exceptions runs none of its destructors.
        leaks_pass = {"ASAN_OPTIONS": "detect_leaks=0"}
        assert subprocess.check_output(tmp_path / "a.out", env=leaks_pass) == b"0 wrong\n", first


def test_without_exceptions_an_error_prints_and_aborts(compile_cpp, tmp_path):
    source = "#include <rankring/rankring.hpp>\nint main() { rankring::sequence{1}.at(3); }"
    (tmp_path / "a.cpp").write_text(source)
    compile_cpp("-fno-exceptions", "-fno-rtti", "-Wall", "-Wextra", "-Werror", "a.cpp")
    done = subprocess.run(tmp_path / "a.out", capture_output=True, text=True)
    assert done.returncode == -signal.SIGABRT
    assert done.stderr == "rankring::sequence::at: position 3 is out of range (size is 1)\n"


def test_after_the_macros_of_windows(compile_cpp, tmp_path):
    # libstdc++ undefines min and max, which other libraries do not. So they are defined again.
    headers = (HERE.parents[1] / "include").rglob("*.hpp")
    lines = {line for header in headers for line in header.read_text().splitlines()}
    standard = sorted(line for line in lines if line.startswith("#include <"))
    macros = ["#include <windows.h>", "#define min(a, b) @", "#define max(a, b) @"]
    small = ["#define small char", "#include <rankring/rankring.hpp>"]
    (tmp_path / "a.cpp").write_text("\n".join([*standard, *macros, *small, ""]))
    compile_cpp("-fsyntax-only", "a.cpp", compiler="x86_64-w64-mingw32-g++-posix")
