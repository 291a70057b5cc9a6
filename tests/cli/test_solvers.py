"""The solvers as processes: files, pipes, terminals, exit statuses and memory."""

import os
import pty
import random
import re
import resource
import subprocess
from pathlib import Path

import pytest

SAMPLES = sorted((Path(__file__).parents[2] / "samples").glob("*.in"))
LONG_STREAM = 1_000_001  # the lowest m that runs on the library


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_samples(rankring, sample):
    problem = sample.stem.split("-")[0]
    expected = (0, sample.with_suffix(".out").read_text(), "")
    for done in (
        rankring(problem, sample),
        rankring(problem, stdin=sample.read_text()),
        rankring(problem, "-", stdin=sample.read_text()),
    ):
        assert (done.returncode, done.stdout, done.stderr) == expected


def test_plain_operands_and_the_largest_n(rankring):
    done = rankring("ranking", "--plain", stdin=f"{10**18} 2\n2 {10**18}\n4 2\n")
    assert done.stdout == f"{10**18}\n1\n"


@pytest.mark.parametrize("problem", ["ranking", "ring"])
def test_the_example_in_help_is_true(rankring, problem):
    text = rankring(problem, "--help").stdout
    case, answers = re.search(r"printf '(.*)' \| .*\n((?:  .*\n)+)", text).groups()
    assert rankring(problem, stdin=case.replace("\\n", "\n")).stdout.split() == answers.split()


def test_version(rankring):
    assert re.fullmatch(r"rankring \d+\.\d+\.\d+\n", rankring("--version").stdout)


@pytest.mark.parametrize("args", [[], ["rnaking"], ["ring", "--plain"], ["ring", "a", "b"]])
def test_a_wrong_command_line_exits_with_2(rankring, args):
    done = rankring(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"rankring: .*--help.*\n", done.stderr)


def test_bad_input_keeps_the_answers_before_it(rankring, tmp_path):
    (tmp_path / "two\nlines.in").write_text("7 2\n4 5\n2 13\n")
    done = rankring("ranking", "two\nlines.in", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "5\n")
    assert done.stderr == (
        "rankring: two\\x0Alines.in:3: no user has id 8 (13 minus the previous answer 5)\n"
    )


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("missing.in", "cannot open: No such file or directory"),
        (".", "cannot read: Is a directory"),
    ],
)
def test_a_failed_read(rankring, path, cause):
    done = rankring("ring", path)
    assert (done.returncode, done.stderr) == (1, f"rankring: {path}: {cause}\n")


@pytest.mark.parametrize("args", [["ring"], ["--help"]])
def test_a_full_disk(command, args):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [command, *args], input="1 1 4", stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert done.returncode == 1
    assert done.stderr == "rankring: <stdout>: cannot write: No space left on device\n"


def run_in_16_mb(release, problem, case):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (16 << 20, 16 << 20))

    return subprocess.run(
        [release, *problem.split()], input=case, capture_output=True, preexec_fn=limit
    )


def test_exhausted_memory(release):
    done = run_in_16_mb(release, "ring", b"1 9000000\n4\n" + b"1\n" * 8_999_999)
    assert (done.returncode, done.stdout, done.stderr) == (1, b"1\n", b"rankring: out of memory\n")


def test_memory_follows_the_state(release):
    ids = [1 + i * 377 % 1000 for i in range(1000)]
    lap = "".join(f"1 {x} {x + 5000}\n2 {x + 5000}\n1 {x + 5000} {x}\n4 {x}\n" for x in ids)
    done = run_in_16_mb(release, "ranking --plain", b"1000 10000000\n" + lap.encode() * 2500)
    assert (done.returncode, done.stdout.count(b"\n")) == (0, 10**7)
    done = run_in_16_mb(release, "ring", b"1000 10000000\n" + b"1\n2 377\n0\n4\n" * 2_500_000)
    assert (done.returncode, done.stdout.count(b"\n")) == (0, 2_500_000)
    assert run_in_16_mb(release, "ring", b"100000000 2\n3 1\n4\n").stdout == b"100000000\n"


def test_moves_that_thin_out_a_tree_of_64_bit_slots_take_little_memory(release):
    cluster = [*range(64), *(child << bits for bits in range(6, 46, 4) for child in range(1, 16))]
    moves = [f"2 {1 + (first << 50) + slot}" for first in range(300) for slot in cluster]
    case = "\n".join([f"{10**18} {len(moves)}", *moves])
    done = run_in_16_mb(release, "ranking --plain", case.encode())
    assert (done.returncode, done.stdout.count(b"\n")) == (0, len(moves))


@pytest.mark.parametrize("m", [3, LONG_STREAM - 1, LONG_STREAM])
def test_a_pipe_gets_each_answer_before_the_next_operation(command, m):
    pipe = subprocess.PIPE
    with subprocess.Popen([command, "ranking"], stdin=pipe, stdout=pipe, text=True) as solver:
        print(9, m, file=solver.stdin)
        answers = [0]
        for user in (5, 9, 5):
            print(2, user + answers[-1], file=solver.stdin, flush=True)
            answers.append(int(solver.stdout.readline()))
    assert (answers, solver.returncode) == ([0, 5, 9, 2], 0 if m == 3 else 1)


@pytest.mark.parametrize("m", [6, LONG_STREAM - 1, LONG_STREAM])
def test_a_pipe_gets_each_roboport_before_the_next_operation(command, m):
    pipe = subprocess.PIPE
    with subprocess.Popen([command, "ring"], stdin=pipe, stdout=pipe, text=True) as solver:
        print(9, m, file=solver.stdin)
        answers = [1]
        for _ in range(3):
            print(f"2 {answers[-1]}\n4", file=solver.stdin, flush=True)
            answers.append(int(solver.stdout.readline()))
    assert (answers, solver.returncode) == ([1, 2, 4, 8], 0 if m == 6 else 1)


def test_the_ring_engines_agree_across_the_switch(release):
    rng = random.Random(1)
    lap = [rng.choice(["0", "1", "1", "4", f"3 {rng.randrange(10**9)}"]) for _ in range(10_000)]
    lines = "\n".join(lap * (LONG_STREAM // len(lap)))

    def answers(m, more):
        return subprocess.check_output([release, "ring"], input=f"5000 {m}\n{lines}{more}".encode())

    assert answers(LONG_STREAM - 1, "") == answers(LONG_STREAM, "\n0") != b""


def test_the_ranking_engines_agree_across_the_switch(release):
    rng = random.Random(1)
    users = rng.sample(range(1, 10**8), LONG_STREAM // 4)
    lines = [
        f"1 {x} {x + 10**8}\n{2 + x % 2} {x + 10**8}\n4 {x}\n1 {x + 10**8} {x}\n" for x in users
    ]

    def answers(m, more):
        case = f"{10**8} {m}\n{''.join(lines)}{more}".encode()
        return subprocess.check_output([release, "ranking", "--plain"], input=case).splitlines()

    assert answers(LONG_STREAM - 1, "") == answers(LONG_STREAM, "4 1\n")[:-1]


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(command, tmp_path, on_terminal):
    case = tmp_path / "long.in"
    case.write_text("1 400000\n" + "4\n" * 400_000)
    ours, theirs = pty.openpty() if on_terminal else os.pipe()
    with subprocess.Popen([command, "ring", case], stdout=subprocess.PIPE, stderr=theirs) as solver:
        solver.stdout.read(1)
        with pytest.raises(subprocess.TimeoutExpired):
            solver.wait(0.5)  # the full pipe holds it up, which makes this a long run
        solver.stdout.read()
    os.write(theirs, b"end")
    shown = os.read(ours, 65536)
    assert (b"% read" in shown) == on_terminal
    assert on_terminal or shown == b"end"
