"""How `rankring stress` runs a solution: limits, scratch files, signals and stray processes."""

import os
import re
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

SPIN = "while :; do :; done"


def is_running(pid):
    return os.path.exists(f"/proc/{int(pid)}")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def start(program, folder, script, *options):
    """Starts a test of a script on a case whose answer is 1."""
    (folder / "case").write_text("1 1\n4\n")
    words = [program, "stress", "ring", "--input", "case", *map(str, options)]
    return subprocess.Popen(
        [*words, "--", "sh", "-c", script], cwd=folder, stdout=subprocess.PIPE, text=True
    )


def test_an_endless_loop_is_shrunk(rankring):
    words = ["--input", "-", "--time-limit", 0.02, "--shrink-limit", 200, "--", "sh", "-c", SPIN]
    done = rankring("stress", "ring", *words, stdin=rankring("generate", "ring", "--m", 500).stdout)
    assert done.returncode == 1
    assert "Input:\n1 1\n" in done.stdout
    assert "Time-out (over 0.02 s of CPU time)" in done.stdout
    assert "The problem allows 0.5 s" in done.stdout


@pytest.mark.parametrize("script", [f"({SPIN}); echo 1", f"(setsid sh -c '{SPIN}' &); sleep 1000"])
def test_the_cpu_time_of_descendants_counts(on_tiny, script):
    assert "of CPU time) at operation 1" in on_tiny(script, "--time-limit", 0.1).stdout


def test_a_child_that_nobody_waits_for_counts_while_it_runs(on_tiny):
    script = f"""exec {sys.executable} -S -c 'if True:
        import os, signal, time
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        if os.fork(): time.sleep(1000)
        while True: pass'"""
    assert "of CPU time) at operation 1" in on_tiny(script, "--time-limit", 0.1).stdout


def test_the_ring_has_its_own_time_limit(on_tiny):
    assert "Time-out (over 0.5 s of CPU time)" in on_tiny(SPIN, "--seed", 1).stdout


def test_the_ranking_has_its_own_time_limit(rankring):
    burn = "import time\nwhile time.process_time() < 2.1: pass\nprint(1)"
    words = ["--input", "-", "--", sys.executable, "-S", "-c", burn]
    done = rankring("stress", "ranking", *words, stdin="1 1\n4 1\n")
    assert done.returncode == 0
    assert re.match(r"The answers .* agree.\nSlowest case: 2\.\d+ s .* within the 6 s", done.stdout)


def test_waiting_is_not_cpu_time(on_tiny):
    done = on_tiny("sleep 0.4; echo 1", "--time-limit", 0.2)
    assert (done.returncode, "flaky" in done.stdout) == (0, False)


def test_a_run_that_sleeps_for_ever_times_out_even_with_its_output_closed(on_tiny):
    done = on_tiny("echo 1; exec sleep 1000 >&- 2>&-", "--time-limit", 0.02)
    assert "Time-out (asleep for over 1.1 s of wall time)" in done.stdout


def test_one_slow_run_is_not_held_against_a_solution(on_tiny, tmp_path):
    done = on_tiny(f"if mkdir ran; then {SPIN}; fi; echo 1", "--time-limit", 0.1, cwd=tmp_path)
    assert done.returncode == 0
    assert done.stdout.startswith("Not counted, as it is flaky: Time-out")


def test_a_wrong_answer_is_not_excused_by_the_time_out_after_it(on_tiny, tmp_path):
    script = f"if mkdir ran; then echo 7; {SPIN}; fi; echo 1"
    done = on_tiny(script, "--time-limit", 0.1, cwd=tmp_path)
    assert done.returncode == 1
    assert "The failure is flaky" in done.stdout


def test_keep_going_says_once_that_the_problem_allows_more_time(rankring):
    words = ["--keep-going", "--max-n", 1, "--max-m", 1, "--time-limit", 0.01]
    assert rankring("stress", "ranking", *words, "--", "sh", "-c", SPIN).stdout.endswith(
        "13 of 13 families failed.\nThe problem allows 6 s; --time-limit sets the limit.\n"
    )


def test_shrinking_to_the_edge_of_a_limit_does_not_make_a_solution_flaky(release, tmp_path):
    script = f'echo >> runs; if [ $(wc -l < runs) -le 3 ]; then {SPIN}; fi; exec "$0" ring'
    words = ["ring", "--input", "-", "--time-limit", "0.1", "--", "sh", "-c", script, release]
    done = subprocess.run(
        [release, "stress", *words], input=b"1 2\n4\n4\n", cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 1
    assert b"edge of the limit" in done.stdout
    assert b"flaky" not in done.stdout


@pytest.mark.parametrize("stopped", ["command", "warden"])
def test_time_spent_suspended_does_not_count(command, tmp_path, stopped):
    os.mkfifo(tmp_path / "gate")
    script = "echo $PPID > warden; read line < gate; echo 1"
    with start(command, tmp_path, script, "--time-limit", 0.05) as stress:
        with (tmp_path / "gate").open("w"):
            pid = stress.pid if stopped == "command" else int((tmp_path / "warden").read_text())
            os.kill(pid, signal.SIGSTOP)
            time.sleep(1.5)  # past the 1.25 s that it may sleep
            os.kill(pid, signal.SIGCONT)
            time.sleep(0.1)
        assert stress.stdout.read().startswith("The answers to case agree.")


@pytest.mark.parametrize(
    "prepare",
    [
        lambda: signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD]),
        lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
    ],
    ids=["blocked", "ignored"],
)
def test_sigchld_may_be(rankring, prepare):
    # It prints 1 only if it has no signal blocked, and its exit status must be seen.
    awk = "/^SigBlk/ { print ($2 ~ /^0+$/); exit 3 }"
    words = ["--input", "-", "--", "awk", awk, "/proc/self/status"]
    done = rankring("stress", "ring", *words, stdin="1 1\n4\n", preexec_fn=prepare)
    assert done.stdout.splitlines()[-1].startswith("Crash (exit status 3)")


def filling(megabytes, then="print(1)"):
    return f"{sys.executable} -S -c 'held = b\"x\" * ({megabytes} << 20); {then}'"


@pytest.mark.parametrize("then", ["print(1)", "import time; time.sleep(1000)"])
def test_the_memory_limit(release, tmp_path, then):
    options = ["--memory-limit", 50, "--time-limit", 200]
    with start(release, tmp_path, filling(60, then), *options) as stress:
        assert "Too much memory (over 50 MB)" in stress.stdout.read()
    assert stress.returncode == 1


def peak_of(report):
    return float(re.search(r"Peak memory: ([\d.]+) MB", report)[1])


@pytest.mark.parametrize(
    ("problem", "case", "limit"), [("ranking", "1 1\n4 1\n", 256), ("ring", "1 1\n4\n", 128)]
)
def test_each_problem_has_its_own_memory_limit(rankring, problem, case, limit):
    words = ["--input", "-", "--time-limit", 200, "--", "sh", "-c", filling(limit)]
    done = rankring("stress", problem, *words, stdin=case)
    assert done.returncode == 1
    assert f"Too much memory (over {limit} MB)" in done.stdout
    assert done.stdout.endswith(
        f"The problem allows {limit} MB, stack included; "
        "--memory-limit raises the limit for a build with sanitizers.\n"
    )


@pytest.mark.parametrize(("hard", "expected"), [(200, 128), (16, 16)])
def test_the_stack_may_take_the_problems_memory(on_tiny, tmp_path, hard, expected):
    def prepare():
        resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, hard << 20))

    assert on_tiny("ulimit -s > seen; echo 1", cwd=tmp_path, preexec_fn=prepare).returncode == 0
    assert int((tmp_path / "seen").read_text()) == expected << 10


def test_a_pass_says_when_the_problem_allows_less(release, tmp_path):
    options = ["--memory-limit", 200, "--time-limit", 200]
    with start(release, tmp_path, filling(130), *options) as stress:
        report = stress.stdout.read()
    assert stress.returncode == 0
    assert 130 < peak_of(report) < 160
    assert "over the 128 MB that the problem allows" in report


def test_the_cases_in_memory_are_not_counted_against_the_solution(release):
    case = subprocess.check_output([release, "generate", "ring", "--family", "silent"], text=True)
    words = [release, "stress", "ring", "--input", "-", "--memory-limit", "6", "--", "true"]
    assert 0 < peak_of(subprocess.check_output(words, input=case, text=True)) <= 6


def test_a_pass_names_the_slowest_case(release, tmp_path):
    burn = "import time\nwhile time.process_time() < 0.2: pass"
    script = f"""tee case | "$0" ring; read n m < case
        if [ $m = 2 ] && mkdir burnt; then mv case slowest; "$1" -S -c '{burn}'; fi"""
    solution = ["sh", "-c", script, release, sys.executable]
    words = [release, "stress", "ring", "--max-n", "9", "--max-m", "9", "--", *solution]
    report = subprocess.check_output(words, cwd=tmp_path, text=True)
    took, origin = re.search(
        r"Slowest case: ([\d.]+) s of CPU time, \w+ the 0.5 s .*\n  rankring (.*)", report
    ).groups()
    assert float(took) >= 0.2
    assert (
        subprocess.check_output([release, *origin.split()]) == (tmp_path / "slowest").read_bytes()
    )


@pytest.mark.parametrize("script", ["yes ''", "cat /dev/zero", "head -c 120000000 /dev/zero >&2"])
def test_a_flood_takes_bounded_memory(release, script):
    words = ["--input", "-", "--time-limit", "200", "--", "sh", "-c", f"{script}; exit 1"]
    done = subprocess.run(
        [release, "stress", "ring", *words],
        input=b"1 1\n4\n",
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (110 << 20, 110 << 20)),
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"minimal case" in done.stdout
    assert (b"Too much output" in done.stdout) == (">&2" not in script)
    assert len(done.stdout) < 10_000


@pytest.mark.skipif(resource.getrlimit(resource.RLIMIT_CORE)[1] == 0, reason="it cannot be raised")
def test_the_core_limit_is_the_one_that_also_stops_a_dump_to_a_pipe(on_tiny, tmp_path):
    assert on_tiny("grep core /proc/self/limits > seen; echo 1", cwd=tmp_path).returncode == 0
    assert (tmp_path / "seen").read_text().split()[-3:] == ["1", "1", "bytes"]


@pytest.mark.parametrize("name", ["scratch", "missing", "a-file", "/proc", ""])
def test_scratch_files_follow_tmpdir_if_it_can_be_used(on_tiny, tmp_path, name):
    (tmp_path / "scratch").mkdir()
    (tmp_path / "a-file").touch()
    script = "readlink /proc/self/fd/0 > seen; echo 1"
    assert on_tiny(script, cwd=tmp_path, env={**os.environ, "TMPDIR": name}).returncode == 0
    folder = tmp_path / name if name == "scratch" else Path("/tmp")
    assert Path((tmp_path / "seen").read_text()).parent == folder.resolve()
    assert list((tmp_path / "scratch").iterdir()) == []


def test_a_long_input_goes_to_tmpdir_from_a_folder_that_takes_no_file(rankring, tmp_path):
    case = "1 50\n" + "4\n" * 50
    words = ["--input", "-", "--shrink-limit", 1e-12, "--", "false"]
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    assert rankring("stress", "ring", *words, stdin=case, cwd="/proc", env=env).returncode == 1
    assert (tmp_path / "failed-ring.in").read_text() == case


@pytest.mark.parametrize(
    ("prepare", "script", "message"),
    [
        ("trap '' XFSZ; ulimit -f 0", "true", "a scratch file in .*: cannot write: File too large"),
        ("ulimit -n 5", "true", ".*: Too many open files"),
        ("ulimit -d 2000", "true", "out of memory"),
        ("exec > /dev/full", "true", "<stdout>: cannot write: No space left on device"),
        (":", "kill -KILL $PPID", "the process that runs the solution was killed"),
    ],
)
def test_a_failure_of_the_test_is_not_blamed_on_the_solution(release, prepare, script, message):
    case = "1 100000\n" + "1\n" * 100_000  # it prints nothing, so `true` is right
    line = f'{prepare}; exec "$0" stress ring --input - -- sh -c "$1"'
    words = ["sh", "-c", line, release, script]
    done = subprocess.run(words, input=case, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(f"rankring: {message}\n", done.stderr)


# Leaves a child, and a child and a grandchild in another session, and writes their ids to `pids`.
SPAWN = """
sleep 1000 & echo $! > pids
mkfifo ready
setsid sh -c 'sleep 1000 & echo $$ $! > ready; wait' &
cat ready >> pids
"""


def left_running(folder):
    return [is_running(pid) for pid in Path(folder, "pids").read_text().split()]


def test_no_process_is_left(on_tiny, tmp_path):
    assert on_tiny(SPAWN + "echo 1", cwd=tmp_path).returncode == 0
    assert left_running(tmp_path) == [False] * 3


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "target", ["$PPID", "$(cut -d ' ' -f 4 /proc/$PPID/stat)"], ids=["warden", "command"]
)
def test_no_process_is_left_after_a_signal(on_tiny, tmp_path, number, target):
    script = SPAWN + f"echo $$ >> pids; kill -{int(number)} {target}; wait"
    done = on_tiny(script, cwd=tmp_path, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    assert done.returncode == -number
    assert left_running(tmp_path) == [False] * 4


def test_no_process_is_left_after_a_kill(command, tmp_path):
    with start(command, tmp_path, SPAWN + "touch spawned; wait", "--time-limit", 200) as stress:
        wait_until((tmp_path / "spawned").exists)
        stress.kill()
        assert stress.stdout.read() == ""  # the warden holds it open until it is done
    assert left_running(tmp_path) == [False] * 3


def test_a_child_that_the_shell_handed_down_is_spared(command):
    script = 'sleep 1000 >&- 2>&- & echo $!; exec "$0" stress ring -- false'
    done = subprocess.run(["sh", "-c", script, command], capture_output=True, text=True)
    pid = int(done.stdout.split()[0])
    assert is_running(pid)
    os.kill(pid, signal.SIGKILL)
    assert "minimal case" in done.stdout


def test_a_closed_standard_input_is_an_error(rankring):
    done = rankring("stress", "ring", "--input", "-", "--", "true", preexec_fn=lambda: os.close(0))
    assert done.returncode == 2
    assert "<stdin>: cannot read" in done.stderr
