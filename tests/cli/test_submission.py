"""`rankring submission`."""

import random
import re
import subprocess
from pathlib import Path

import pytest

PROBLEMS = ["ranking", "ring"]
SOURCE_LIMIT = 16_000


def run(*args, stdin=""):
    return subprocess.run(args, input=stdin, capture_output=True, text=True, timeout=300)


def build(compiler, source, program, *flags, standard=14):
    done = run(compiler, f"-std=c++{standard}", *flags, source, "-o", program)
    assert (done.returncode, done.stderr) == (0, "")
    return program


def full_size_case(problem, rankring):
    rng = random.Random(1)
    if problem == "ring":
        choices = ["0", "1", "4", "2 {}", "3 {}"]
        lines = [rng.choice(choices).format(rng.randint(-(10**9), 10**9)) for _ in range(10**5)]
        return "\n".join(["100000 100000", *lines])
    ids = rng.sample(range(1, 10**8), 10**5)
    rows = [rng.choice([(1, x, x + 10**8), (2, x), (3, x), (4, x)]) for x in ids]

    def written(masks):
        masked = (
            [code, *(value + mask for value in operands)]
            for (code, *operands), mask in zip(rows, masks, strict=True)
        )
        return "\n".join(["100000000 100000", *(" ".join(map(str, row)) for row in masked)])

    answers = rankring("ranking", "--plain", stdin=written([0] * len(rows))).stdout.split()
    return written([0, *map(int, answers[:-1])])


@pytest.fixture(scope="module")
def sources(rankring, tmp_path_factory):
    folder = tmp_path_factory.mktemp("submission")
    for problem in PROBLEMS:
        (folder / f"{problem}.cpp").write_text(rankring("submission", problem).stdout)
    return {problem: folder / f"{problem}.cpp" for problem in PROBLEMS}


@pytest.fixture(scope="module")
def programs(sources):
    return {name: build("g++", path, path.with_suffix(""), "-O2") for name, path in sources.items()}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_solution_is_what_judges_allow(sources, problem):
    text = sources[problem].read_text(encoding="ascii")
    assert len(text.replace("\n", "\r\n")) <= SOURCE_LIMIT
    assert all(re.fullmatch(r"\w+", name) for name in re.findall(r"#\s*include .(.*).", text))
    assert re.findall(r"[Pp]ragma|optimize|target\(|mmap|_mm256|\b_*asm_*\b", text) == []


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_solution_solves_the_samples_with_and_without_asm(sources, programs, samples, problem):
    flags = ["-O2", "-fno-asm", "-Wall", "-Wextra", "-DNDEBUG"]
    strict = build("g++", sources[problem], sources[problem].with_suffix(".strict"), *flags)
    cases = list(samples.glob(f"{problem}-*.in"))
    assert cases
    for program in programs[problem], strict:
        for case in cases:
            done = run(program, stdin=case.read_text())
            assert (done.returncode, done.stdout) == (0, case.with_suffix(".out").read_text())


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_solution_agrees_with_the_command_at_full_size(rankring, programs, problem):
    case = full_size_case(problem, rankring)
    done = run(programs[problem], stdin=case)
    assert done.returncode == 0
    assert done.stdout.split() == rankring(problem, stdin=case).stdout.split()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_solution_builds_for_windows(sources, problem):
    source = sources[problem]
    program = build("x86_64-w64-mingw32-g++", source, source.with_suffix(".exe"), "-O2")
    assert program.read_bytes().startswith(b"MZ")


@pytest.mark.parametrize(
    ("problem", "case", "answers"),
    [
        ("ranking", f"{10**18} 1\n2 {10**18}\n", f"{10**18}\n"),
        ("ring", "2000000 4\n3 1\n1\n2 1\n4\n", "2000001\n"),
    ],
)
def test_a_solution_is_right_beyond_the_statement(programs, problem, case, answers):
    assert run(programs[problem], stdin=case).stdout == answers


def test_a_solution_reports_bad_input_after_the_answers_before_it(programs):
    done = run(programs["ranking"], stdin="5 2\n2 4\n2 13\n")
    assert (done.returncode, done.stdout) == (1, "4\n")
    assert done.stderr == "line 3: no user has id 9\n"


def test_the_library_is_one_header_with_comments_and_a_guard(rankring, tmp_path):
    header = rankring("submission", "library").stdout
    assert "\n  /// " in header
    assert "#pragma once" not in header
    (tmp_path / "rankring.hpp").write_text(header, encoding="utf-8")
    (tmp_path / "main.cpp").write_text("""
        #include "rankring.hpp"
        #include "rankring.hpp"
        int main() {
          rankring::keyed_ring<int> turns{5, 6, 7};
          turns.advance(-1);
          return turns.current() + rankring::sequence<int>{10, 20}[1] +
                 rankring::interval_ranking<int>::iota(1, 1000)[99];
        }""")
    program = build("g++", tmp_path / "main.cpp", tmp_path / "main", standard=20)
    assert run(program).returncode == 127


@pytest.mark.parametrize("args", [[], ["tree"]])
def test_a_wrong_command_line(rankring, args):
    done = rankring("submission", *args)
    assert (done.returncode, done.stdout) == (2, "")


@pytest.fixture
def join(tmp_path):
    """Joins a made-up library, and returns the lines inside the guard, or else the error."""

    def joined(headers):
        for name, text in headers.items():
            path = tmp_path / "rankring" / f"{name}.hpp"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        output = tmp_path / "out"
        script = Path(__file__).parents[2] / "cmake/single_header.cmake"
        done = run("cmake", f"-Dfolder={tmp_path}", f"-Doutput={output}", "-P", script)
        assert output.exists() == (done.returncode == 0)
        return done.stderr or [line for line in output.read_text().splitlines() if line][3:-1]

    return joined


def test_each_header_is_joined_once_and_unchanged(join):
    code = ["#if A", "#define B \\", '  "a;b[${c}" @d@', "#endif"]
    headers = {
        "rankring": '#include "rankring/b.hpp"\n#include "rankring/x/y/a.hpp"\n',
        "b": '// b; [\n#pragma once\n#include <bit>\n\n#include "rankring/x/y/a.hpp"\nint b;\n',
        "x/y/a": "\r\n".join(["#pragma once", "#include <bit>  // why", *code, ""]),
    }
    assert join(headers) == [
        "#include <bit>",
        "// ---- rankring/x/y/a.hpp",
        *code,
        "// ---- rankring/b.hpp",
        "// b; [",
        "int b;",
        "// ---- rankring/rankring.hpp",
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('#include "absent.hpp"', "cannot resolve"),
        ("#include <unistd.h>", "cannot resolve"),
        ("#include HEADER", "cannot resolve"),
        ("#if A\n#include <bit>\n#endif", "an include must be unconditional"),
        ("#  include <bit>", "an include must be unconditional"),
        ("/*\n#include <bit>\n*/", "an include must be unconditional"),
    ],
)
def test_joining_stops_on_what_it_cannot_resolve(join, source, message):
    assert f"rankring.hpp: {message}" in join({"rankring": source + "\n"})
