"""`rankring submission`."""

import random
import re
import subprocess
from pathlib import Path

import pytest

PROBLEMS = ["ranking", "ring"]
SOLUTIONS = ["ranking", "ranking_simple", "ring", "ring_simple"]
SOURCE_LIMIT = 32_000
ROOT = Path(__file__).parents[2]


def run(*args, stdin=""):
    return subprocess.run(args, input=stdin, capture_output=True, text=True, timeout=300)


def problem_of(name):
    return name.removesuffix("_simple")


def build(compiler, source, program, *flags, standard=14):
    done = run(compiler, f"-std=c++{standard}", *flags, source, "-o", program)
    assert (done.returncode, done.stderr) == (0, "")
    return program


@pytest.fixture(scope="module")
def sources(rankring, tmp_path_factory):
    folder = tmp_path_factory.mktemp("submission")
    for name in SOLUTIONS:
        form = ["--simple"] if name.endswith("_simple") else []
        (folder / f"{name}.cpp").write_text(rankring("submission", problem_of(name), *form).stdout)
    return {name: folder / f"{name}.cpp" for name in SOLUTIONS}


@pytest.fixture(scope="module")
def solutions(sources):
    """Built as on Luogu."""
    flags = ["-O2", "-fno-asm", "-Wall", "-Wextra", "-pedantic"]
    return {
        name: build("g++", path, path.with_suffix(""), *flags) for name, path in sources.items()
    }


@pytest.fixture(scope="module")
def agree(solutions, command, release):
    """Holds a solution, also built with sanitizers, against the command. Returns its result."""

    def check(problem, case):
        data = case.encode() if isinstance(case, str) else case
        sanitized = Path(command).parent / f"judge/{problem}_solution"
        wanted, *results = (
            subprocess.run(program, input=data, capture_output=True, timeout=300)
            for program in ([release, problem], [solutions[problem]], [sanitized])
        )
        fault = re.match(rb"rankring: <stdin>:(\d+): (stray byte '.+?')?", wanted.stderr)
        message = rb"line %s: %s.*\n" % (fault[1], re.escape(fault[2] or b"")) if fault else b""
        for done in results:
            assert (done.returncode, done.stdout) == (wanted.returncode, wanted.stdout), data[:200]
            assert re.fullmatch(message, done.stderr), data[:200]
        return results[0]

    return check


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_solution_is_what_judges_allow(sources, name):
    text = sources[name].read_text(encoding="ascii")
    source = (ROOT / f"judge/solutions/{name}.cpp").read_text()
    assert text.startswith(source[: source.index("#include")])
    assert text.endswith(source[source.index("int main") :])
    assert len(text.replace("\n", "\r\n")) <= SOURCE_LIMIT
    assert all(re.fullmatch(r"\w+", header) for header in re.findall(r"#\s*include .(.*).", text))
    assert re.findall(r"[Pp]ragma|optimize|target\(|mmap|_mm256|\b_*asm_*\b", text) == []


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_fast_solution_shows_no_seams(sources, problem):
    text = sources[problem].read_text()
    assert len(re.findall(r"(?:^#include .*\n)+", text, re.MULTILINE)) == 1
    assert text.count("namespace solution {") == 1
    assert "\n\n// ---- Input\n\n" in text
    assert "\n\n\n" not in text
    assert ".hpp" not in text


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_simple_solution_is_short_and_plain(sources, problem):
    text = sources[f"{problem}_simple"].read_text()
    assert len(text.splitlines()) <= 120
    assert set(re.findall(r"\b(scanf|printf|fread|fwrite|stderr)\b", text)) == {"scanf", "printf"}


def assert_solves(program, cases):
    assert cases
    for case in cases:
        done = run(program, stdin=case.read_text())
        assert (done.returncode, done.stdout) == (0, case.with_suffix(".out").read_text()), case


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_solution_solves_the_samples(solutions, samples, name):
    assert_solves(solutions[name], list(samples.glob(f"{problem_of(name)}-*.in")))


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_solution_passes_the_generated_suite(suites, solutions, name):
    assert_solves(solutions[name], list(suites[problem_of(name)].glob("*.in")))


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("ranking", "scatter"),
        ("ranking_simple", "top"),
        ("ring", "grow"),
        ("ring_simple", "grow"),
    ],
)
def test_the_most_nodes_under_sanitizers(command, suites, name, family):
    largest = max(suites[problem_of(name)].glob(f"*-{family}-*.in"))
    assert_solves(Path(command).parent / f"judge/{name}_solution", [largest])


@pytest.mark.parametrize("n", [7, 10**8, 2 * 10**9 - 10_001, 2**31, 10**18])
def test_the_ranking_solution_beyond_the_statement(release, agree, n):
    rng = random.Random(n)
    lines = []
    for _ in range(1250):
        x, y = rng.randint(1, n), rng.randint(1, 10 ** rng.randint(1, 18))
        y = y if y > n else x + n if 2 * n <= 10**18 else None
        lines += [f"1 {x} {y}", f"1 {y} {x}"] if y else [f"4 {x}", "4 1"]
        lines += [f"{rng.choice('23')} {x}", f"4 {rng.choice([1, x, n])}"]
    case = run(release, "mask", stdin="\n".join([f"{n} {len(lines)}", *lines])).stdout
    assert agree("ranking", case).stdout.count(b"\n") == len(lines)


@pytest.mark.parametrize("n", [0, 1, 5000, 10**8])
@pytest.mark.parametrize("m", [24_000, 10**18])  # the second asks for 64-bit numbers
def test_the_ring_solution_beyond_the_statement(agree, n, m):
    rng = random.Random(n)
    lines = []
    for codes in ["1111124", "01234", "0000000034"] * 2:
        for code in rng.choices(codes, k=4000):
            far = rng.randint(-(2**63), 2**63 - 1) >> rng.randint(0, 63)
            lines.append(f"{code} {rng.choice([far, far, 1, -(2**63)])}" if code in "23" else code)
    done = agree("ring", "\n".join([f"{n} {m}", *lines]))
    assert done.stdout.count(b"\n") == lines.count("4")


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n\t"),
        (" ", "\xa0"),
        (" ", "\v\f "),
        (" 1", " +001"),
    ],
)
def test_a_solution_reads_input_as_people_save_it(rankring, agree, problem, old, new):
    clean = rankring("generate", problem, "--m", 8000).stdout
    saved = "\ufeff" + clean.strip().replace(old, new)
    assert agree(problem, saved).stdout == agree(problem, clean).stdout != b""
    assert agree(problem, f"{saved}{new}4").returncode == 1


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_solution_finds_the_same_faults_as_the_command(agree, problem):
    good = {"ranking": "9 4\n2 4\n4 6\n1 4 31\n3 34\n", "ring": "9 4\n2 4\n4\n\n3 -2\n4\n"}[problem]
    assert agree(problem, good).returncode == 0
    words = re.split(r"(\s+)", good)
    cases = [good[:size] for size in range(len(good))]
    cases += [good.encode("utf-16"), b"9 1\n2 \xc2\xa1", b"9 1\n2 4\xc2", b"\xef\xbb9 0"]
    cases += ["9,1\n2,4\n", "9 1\n2 +x\n", "9 1\n2 4%s\n", "9 1\n2 \x7f\n"]
    cases += ["9 1\n2 \u22124\n", "9\uff0c1\n", "9 1\n2 -\uff14\n", b"9 1\n2 \xfd", b"9 1\n2 \xfe"]
    for word in ["0", "3", "-1", "-", "1.5", "4\0", 10**18 + 1, 2**32 + 5, 2**63, -(2**63)]:
        cases += [
            "".join([*words[:i], str(word), *words[i + 1 :]]) for i in range(0, len(words), 2)
        ]
    assert sum(agree(problem, case).returncode for case in cases) > len(cases) / 2


@pytest.mark.parametrize(
    ("problem", "case"), [("ranking", "100000 100000000\n4 1\n"), ("ring", "1 100000000\n4\n")]
)
def test_a_mistyped_m_is_not_called_a_lack_of_memory(solutions, problem, case):
    done = run("sh", "-c", 'ulimit -v 131072; exec "$0"', solutions[problem], stdin=case)
    assert (done.returncode, done.stdout) == (1, "1\n")
    assert done.stderr == "line 2: the input ends too soon\n"


def test_a_solution_shows_a_masked_operand_both_ways(solutions):
    done = run(solutions["ranking"], stdin="5 2\n2 4\n2 13\n")
    assert (done.returncode, done.stdout) == (1, "4\n")
    assert done.stderr == "line 3: no user has id 9 (13 minus the previous answer 4)\n"


@pytest.mark.parametrize(("problem", "case"), [("ranking", "1 1 4 1"), ("ring", "1 1 4")])
def test_a_solution_reports_a_full_disk(solutions, problem, case):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [solutions[problem]], input=case, stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (1, "cannot write the answers\n")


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


@pytest.mark.parametrize("args", [[], ["tree"], ["--simple"], ["library", "--simple"]])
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
        script = ROOT / "cmake/single_header.cmake"
        where = [f"-Dfolder={tmp_path}", "-Droot=rankring/rankring.hpp", f"-Doutput={output}"]
        done = run("cmake", *where, "-P", script)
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
