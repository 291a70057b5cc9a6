import os
import pty
import re
import resource
import shlex
import signal
import subprocess
import sys

import flawed
import pytest

PATIENT = ["--time-limit", 200, "--shrink-limit", 200]
TINY = "1 1\n4\n"  # a ring case whose answer is 1


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return flawed.build(tmp_path_factory.mktemp("programs"))


@pytest.fixture
def on_tiny(rankring):
    """Tests a shell script as a solution, on one case that cannot be shrunk."""

    def run(script, *args, **options):
        words = [*(args or PATIENT), "--", "sh", "-c", script]
        return rankring("stress", "ring", "--input", "-", *words, stdin=TINY, **options)

    return run


def is_running(pid):
    return os.path.exists(f"/proc/{int(pid)}")


def neighbours(plain):
    """The cases with one operation less, or with n or an operand one closer to 0."""
    (n, m), *lines = ([*map(int, line.split())] for line in plain.splitlines())
    yield [[n - 1, m], *lines]
    for i, line in enumerate(lines):
        yield [[n, m - 1], *lines[:i], *lines[i + 1 :]]
        for j, number in enumerate(line[1:], 1):
            if number != 0:
                lowered = [*line[:j], number - number // abs(number), *line[j + 1 :]]
                yield [[n, m], *lines[:i], lowered, *lines[i + 1 :]]


def assert_minimal(rankring, problem, solution, case):
    def fails(text):
        legal = rankring("check", problem, stdin=text).returncode == 0
        return legal and not flawed.passes(solution, text, rankring(problem, stdin=text).stdout)

    assert fails(case)
    masked = problem == "ranking"
    for lines in neighbours(rankring("unmask", stdin=case).stdout if masked else case):
        text = "".join(" ".join(map(str, line)) + "\n" for line in lines)
        assert not fails(rankring("mask", stdin=text).stdout if masked else text), text


@pytest.mark.parametrize("problem", ["ranking", "ring"])
def test_a_right_solution_agrees_within_the_given_sizes(rankring, programs, problem, tmp_path):
    script = f"tee -a log | {shlex.quote(str(programs[problem]))}; echo >> log"
    options = ["--max-n", 30, "--max-m", 40, "--save", "case", *PATIENT]
    done = rankring("stress", problem, *options, "--", "sh", "-c", script, cwd=tmp_path)
    cases = (tmp_path / "log").read_text().strip().split("\n\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == f"All {len(cases)} cases agree.\n"
    ns, ms = zip(*(map(int, case.split()[:2]) for case in cases), strict=True)
    assert (max(ns), max(ms)) == (30, 40)
    sizes = [n + m for n, m in zip(ns, ms, strict=True)]
    assert sizes == sorted(sizes)
    assert not (tmp_path / "case").exists()


@pytest.mark.parametrize(("problem", "flaw"), [f for f in flawed.FLAWS if f[1] != "small-pool"])
def test_a_flaw_is_found_and_shrunk(rankring, programs, problem, flaw, tmp_path):
    solution, saved = [programs[problem], flaw], tmp_path / "case"
    done = rankring("stress", problem, "--save", saved, *PATIENT, "--", *solution)
    assert done.returncode == 1
    case = saved.read_text()
    assert f"minimal case.\n\nInput:\n{case}\n" in done.stdout
    expected = rankring(problem, saved).stdout or "(nothing)\n"
    assert f"Expected output:\n{expected}\nActual output:\n" in done.stdout
    assert_minimal(rankring, problem, solution, case)

    again = rankring(*re.search(r"rankring (generate .*)", done.stdout)[1].split()).stdout
    assert not flawed.passes(solution, again, rankring(problem, stdin=again).stdout)


@pytest.mark.parametrize(
    ("problem", "family", "flaw"),
    [("ranking", "reuse", "reused-ids"), ("ring", "laps", "negative-remainder")],
)
def test_a_full_size_case_is_shrunk(rankring, release, programs, problem, family, flaw, tmp_path):
    large, saved = tmp_path / "large", tmp_path / "small"
    large.write_bytes(subprocess.check_output([release, "generate", problem, "--family", family]))
    solution = [programs[problem], flaw]
    done = rankring("stress", problem, "--input", large, "--save", saved, *PATIENT, "--", *solution)
    assert done.returncode == 1
    assert max(abs(int(word)) for word in saved.read_text().split()) < 20
    assert_minimal(rankring, problem, solution, saved.read_text())


def test_the_wrong_answer_behind_a_crash_is_reported(rankring):
    solution = """
import sys
numbers = map(int, sys.stdin.read().split())
n, m, answers = next(numbers), next(numbers), [0]
for _ in range(m):
    _, rank = next(numbers), next(numbers) - answers[-1]
    assert 1 <= rank <= n
    answers.append(100 if rank == 3 else rank)
print(*answers[1:])
"""
    case = rankring("mask", stdin="5 5\n4 1\n4 2\n4 3\n4 4\n4 5\n").stdout
    words = ["--input", "-", *PATIENT, "--", sys.executable, "-S", "-c", solution]
    done = rankring("stress", "ranking", *words, stdin=case)
    lines = done.stdout.splitlines()
    assert done.returncode == 1
    assert lines[1] == 'Wrong answer at operation 3 (line 4, "4 3"): expected 3, got 100'
    assert "Input:\n3 1\n4 3\n" in done.stdout


@pytest.mark.parametrize("script", ["printf 1", r"printf '\n\t1 \r\n\n'", "echo 1; echo log >&2"])
def test_only_tokens_count(on_tiny, script):
    assert on_tiny(script).returncode == 0


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("echo 01", "expected 1, got 01"),
        ("true", "expected 1, got nothing"),
        ("echo 1 1", "expected the end of the output, got 1"),
        (r"printf '\033[2J'", r"got \x1B[2J"),
        ("echo 1; exit 3", "Crash (exit status 3) at operation 1"),
        ("kill -SEGV $$", "Crash (signal 11"),
        ("echo 2; exit 3", "got 2. Then: Crash"),
        ("yes ''", "Too much output"),
    ],
)
def test_verdicts(on_tiny, script, verdict):
    done = on_tiny(script)
    assert done.returncode == 1
    assert verdict in done.stdout.splitlines()[-1]
    assert "\x1b" not in done.stdout


def test_a_hang_is_shrunk(rankring):
    words = ["--input", "-", "--time-limit", 0.05, "--", "sleep", 1000]
    case = rankring("generate", "ring", "--m", 5000).stdout
    done = rankring("stress", "ring", *words, stdin=case)
    assert done.returncode == 1
    assert "Input:\n1 1\n" in done.stdout
    assert "Time-out (over 0.05 s)" in done.stdout


def test_closing_the_output_does_not_end_the_run(on_tiny):
    done = on_tiny("echo 1; exec sleep 1000 >&- 2>&-", "--time-limit", 0.2)
    assert "Time-out" in done.stdout


def test_shrinking_stops_at_its_limit(rankring):
    words = ["--input", "-", "--shrink-limit", 1e-12, "--", "false"]
    done = rankring("stress", "ring", *words, stdin="9 2\n1\n4\n")
    assert done.returncode == 1
    assert "stopped early" in done.stdout
    assert "Input:\n9 2\n1\n4\n" in done.stdout


def test_a_large_input_need_not_be_read(rankring):
    case = "1 100000\n" + "2 0\n" * 100_000
    assert rankring("stress", "ring", "--input", "-", "--", "true", stdin=case).returncode == 0


@pytest.mark.parametrize("script", ["yes", "cat /dev/zero", "head -c 300000000 /dev/zero >&2"])
def test_a_flood_takes_bounded_memory(release, script):
    done = subprocess.run(
        [release, "stress", "ring", *map(str, PATIENT), "--", "sh", "-c", f"{script}; exit 1"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20)),
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"minimal case" in done.stdout
    assert len(done.stdout) < 10_000


# Leaves a child, and a child and a grandchild in another session, and writes their ids to `pids`.
SPAWN = """
sleep 1000 & echo $! > pids
mkfifo ready
setsid sh -c 'sleep 1000 & echo $$ $! > ready; wait' &
cat ready >> pids
"""


def test_no_process_is_left(on_tiny, tmp_path):
    assert on_tiny(SPAWN + "echo 1", cwd=tmp_path).returncode == 0
    assert [is_running(pid) for pid in (tmp_path / "pids").read_text().split()] == [False] * 3


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_no_process_is_left_after_a_signal(on_tiny, tmp_path, number):
    script = SPAWN + f"echo $$ >> pids; kill -{int(number)} $PPID; wait"
    done = on_tiny(script, cwd=tmp_path, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    assert done.returncode == -number
    assert [is_running(pid) for pid in (tmp_path / "pids").read_text().split()] == [False] * 4


def test_a_signal_during_shrinking_keeps_the_case(rankring, tmp_path):
    script = "if [ -e seen ]; then kill -TERM $PPID; sleep 1000; fi; touch seen"
    words = ["--input", "-", "--save", "case", *PATIENT, "--", "sh", "-c", script]
    done = rankring("stress", "ring", *words, stdin="9 2\n4\n4\n", cwd=tmp_path)
    assert done.returncode == -signal.SIGTERM
    assert "stopped early" in done.stdout
    assert (tmp_path / "case").read_text() == "9 2\n4\n4\n"


def test_a_child_that_the_shell_handed_down_is_spared(command):
    script = 'sleep 1000 >&- 2>&- & echo $!; exec "$0" stress ring -- false'
    done = subprocess.run(["sh", "-c", script, command], capture_output=True, text=True)
    pid = int(done.stdout.split()[0])
    assert is_running(pid)
    os.kill(pid, signal.SIGKILL)
    assert "minimal case" in done.stdout


def test_arguments_arrive_untouched(rankring, tmp_path):
    words = ["[a,b]", "$HOME; *", "", "--", "--help", "ring"]
    solution = ["sh", "-c", r'printf "%s\n" "$@" > words; echo 1', "sh", *words]
    done = rankring("stress", "ring", "--input", "-", "--", *solution, stdin=TINY, cwd=tmp_path)
    assert done.returncode == 0
    assert (tmp_path / "words").read_text().splitlines() == words


def test_progress_shows_on_a_terminal(command):
    screen, terminal = pty.openpty()
    script = "sleep 0.4; exit 1"  # long enough for the progress line to appear
    words = ["stress", "ring", "--input", "-", "--", "sh", "-c", script]
    subprocess.run([command, *words], input=b"1 2\n4\n4\n", stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"shrinking: n = 1, m = 1" in shown.read(4096)


def test_a_case_that_cannot_be_saved_is_still_printed(on_tiny, tmp_path):
    done = on_tiny("true", "--save", tmp_path / "missing/case")
    assert done.returncode == 1
    assert "case: cannot write" in done.stderr
    assert f"Input:\n{TINY}" in done.stdout
    assert "Saved" not in done.stdout


def test_saving_writes_through_a_link(on_tiny, tmp_path):
    (tmp_path / "link").symlink_to("case")
    on_tiny("true", "--save", tmp_path / "link")
    assert (tmp_path / "case").read_text() == TINY


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--", "./missing"], "./missing: cannot start"),
        (["--", "./text"], "./text: cannot start"),
        (["--", "echo 1"], "echo 1: cannot start"),
        (["--"], "COMMAND"),
        ([], "COMMAND"),
        (["--input", "missing", "--", "true"], "missing: cannot open"),
        (["--input", "text", "--", "true"], "text:2: x = 501"),
        (["--max-n", 100_001, "--", "true"], "--max-n"),
        (["--max-m", 0, "--", "true"], "--max-m"),
        (["--time-limit", 0, "--", "true"], "--time-limit"),
        (["--time-limit", "nan", "--", "true"], "--time-limit"),
    ],
)
def test_nothing_can_run(rankring, tmp_path, args, message):
    (tmp_path / "text").write_text("2000 1\n2 501\n")
    done = rankring("stress", "ring", *args, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
