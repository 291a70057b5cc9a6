"""What `rankring stress` finds, shrinks and reports."""

import os
import pty
import re
import shlex
import signal
import subprocess
import sys

import flawed
import pytest

PATIENT = ["--time-limit", 200, "--shrink-limit", 200]
TINY = "1 1\n4\n"  # a ring case whose answer is 1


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
    assert done.stdout.startswith(f"All {len(cases)} cases agree.\n")
    ns, ms = zip(*(map(int, case.split()[:2]) for case in cases), strict=True)
    assert (max(ns), max(ms)) == (30, 40)
    sizes = [n + m for n, m in zip(ns, ms, strict=True)]
    assert sizes == sorted(sizes)
    assert not (tmp_path / "case").exists()


@pytest.mark.parametrize(
    ("problem", "flaw"),
    [
        ("ranking", "reused-ids"),
        ("ranking", "one-user"),
        ("ring", "negative-remainder"),
        ("ring", "refill"),
        ("ring", "long-way"),
    ],
)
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
    words = ["stress", problem, "--input", large, "--save", saved, *PATIENT, "--", *solution]
    assert subprocess.run([release, *map(str, words)]).returncode == 1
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
        (r"printf '\357\273\2771'", r"got \xEF\xBB\xBF1"),
        ("echo 1 1", "expected the end of the output, got 1"),
        (r"printf '\033[2J'", r"got \x1B[2J"),
        ("echo 1; exit 3", "Crash (exit status 3) at operation 1"),
        ("kill -SEGV $$", "Crash (signal 11"),
        ("echo 2; exit 3", "got 2. Then: Crash"),
    ],
)
def test_verdicts(on_tiny, script, verdict):
    done = on_tiny(script)
    assert done.returncode == 1
    assert verdict in done.stdout.splitlines()[-1]
    assert "\x1b" not in done.stdout


def test_shrinking_stops_at_its_limit(rankring):
    words = ["--input", "-", "--shrink-limit", 1e-12, "--", "false"]
    done = rankring("stress", "ring", *words, stdin="9 2\n1\n4\n")
    assert done.returncode == 1
    assert "stopped early" in done.stdout
    assert "Input:\n9 2\n1\n4\n" in done.stdout


def test_a_large_input_need_not_be_read(rankring):
    case = "1 20000\n" + "2 0\n" * 20_000  # more than a pipe holds
    assert rankring("stress", "ring", "--input", "-", "--", "true", stdin=case).returncode == 0


@pytest.mark.parametrize("runs", [1, 2])
@pytest.mark.parametrize(
    ("obstacle", "status", "message"),
    [("kill -TERM $PPID; sleep 1000", -signal.SIGTERM, ""), ("rm solution", 1, "cannot start")],
)
def test_a_finding_outlives_what_stops_the_test(
    rankring, tmp_path, runs, obstacle, status, message
):
    solution = tmp_path / "solution"
    last = runs if status == 1 else runs + 1
    solution.write_text(
        f"#!/bin/sh\necho >> runs\nif [ $(wc -l < runs) = {last} ]; then {obstacle}; fi"
    )
    solution.chmod(0o755)
    words = ["--input", "-", "--save", "case", *PATIENT, "--", solution]
    done = rankring("stress", "ring", *words, stdin="9 2\n4\n4\n", cwd=tmp_path)
    assert done.returncode == status
    assert "stopped early" in done.stdout
    assert ("run again" in done.stdout) == (runs == 1)
    assert message in done.stderr
    assert (tmp_path / "case").read_text() == "9 2\n4\n4\n"


def test_a_failure_that_does_not_repeat_is_flaky(on_tiny, tmp_path):
    done = on_tiny("mkdir ran || echo 1", "--save", "case", cwd=tmp_path)
    assert done.returncode == 1
    assert "is flaky" in done.stdout
    assert "minimal" not in done.stdout
    assert (tmp_path / "case").read_text() == TINY


def test_shrinking_keeps_only_failures_that_repeat(rankring, command, tmp_path):
    script = 'echo >> runs; [ $(wc -l < runs) -le 3 ] || exec "$0" ring'
    words = ["--input", "-", *PATIENT, "--", "sh", "-c", script, command]
    done = rankring("stress", "ring", *words, stdin="1 2\n4\n4\n", cwd=tmp_path)
    assert done.returncode == 1
    assert "is flaky" in done.stdout
    assert "minimal" not in done.stdout
    assert "Input:\n1 2\n4\n4\n" in done.stdout


def test_min_n_holds_for_cases_and_for_shrinking(rankring, programs):
    sizes = ["--min-n", 2, "--max-n", 4, "--max-m", 5]
    solution = [programs["ranking"], "one-user"]
    assert rankring("stress", "ranking", *sizes, "--", *solution).returncode == 0
    done = rankring("stress", "ring", "--min-n", "1e3", *PATIENT, "--", "false")
    assert "minimal case.\n\nInput:\n1000 1\n" in done.stdout


def test_keep_going_gives_a_line_to_each_failing_family(rankring, programs, tmp_path):
    solution = [programs["ring"], "empty-ring"]
    options = ["--keep-going", "--max-n", 20, "--max-m", 50, "--save", "case", *PATIENT]
    done = rankring("stress", "ring", *options, "--", *solution, cwd=tmp_path)
    first, saved, *others, summary = done.stdout.splitlines()
    names = [line.split(":")[0] for line in [first, *others]]
    assert (done.returncode, summary) == (1, f"{len(set(names))} of 15 families failed.")
    assert len(names) == len(set(names))
    assert {"drain", "refill"} <= set(names)
    assert "far" not in names  # it never removes
    for name, line in zip(names, [first, *others], strict=True):
        case = rankring(*line.split("From: rankring ")[1].split()).stdout
        assert f"--family {name} " in line
        assert not flawed.passes(solution, case, rankring("ring", stdin=case).stdout)
    assert saved == "  Saved a failing input as case"
    assert_minimal(rankring, "ring", solution, (tmp_path / "case").read_text())


def test_zeros_from_a_buffer_are_shown_and_not_called_utf16(on_tiny):
    done = on_tiny(r"printf '1\0\0'")
    assert (done.returncode, done.stdout.split()[-1]) == (1, r"1\x00\x00")


def test_a_family_gets_just_its_cases_of_the_whole_test(release, tmp_path):
    def cases(*options):
        (tmp_path / "log").write_text("")
        sizes = ["--max-n", "30", "--max-m", "40"]
        solution = ["sh", "-c", 'tee -a log | "$0" ring; echo >> log', release]
        words = [release, "stress", "ring", *sizes, *options, "--", *solution]
        report = subprocess.check_output(words, cwd=tmp_path, text=True)
        return report, (tmp_path / "log").read_text().strip().split("\n\n")

    (report, silent), (_, everything) = cases("--family", "silent"), cases()
    assert report.startswith(f"All {len(silent)} cases agree.\n")
    assert 20 < len(silent) < len(everything) / 5
    assert set(silent) < set(everything)
    assert not any("4" in case.splitlines() for case in silent)


@pytest.mark.parametrize("end", ["top", "bottom"])
def test_too_little_capacity_at_an_end_is_found(release, programs, end, tmp_path):
    options = ["--family", end, "--keep-going", "--time-limit", "200"]
    words = [release, "stress", "ranking", *options, "--", programs["ranking_capacity"], end]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    line, summary = done.stdout.splitlines()
    assert (done.returncode, summary) == (1, "1 of 1 family failed.")
    assert line.startswith(f"{end}: Wrong answer at operation 99801 ")  # the first that reads back


@pytest.mark.parametrize("save", [[], ["--save", "missing/case"]])
def test_a_long_input_goes_to_a_new_file(rankring, tmp_path, save):
    (tmp_path / "failed-ranking.in").write_text("an earlier one")
    case = rankring("generate", "ranking", "--m", 500).stdout
    solution = ["sh", "-c", "seq 999 >&2; seq 999"]
    words = ["--input", "-", "--shrink-limit", 1e-12, *save, "--", *solution]
    done = rankring("stress", "ranking", *words, stdin=case, cwd=tmp_path)
    assert done.stdout.count("\n") < 130
    assert done.stdout.endswith("Saved the input as failed-ranking-2.in\n")
    assert (tmp_path / "failed-ranking-2.in").read_text() == case
    assert (tmp_path / "failed-ranking.in").read_text() == "an earlier one"


def test_arguments_arrive_untouched(rankring, tmp_path):
    words = ["[a,b]", "$HOME; *", "", "--", "--help", "ring"]
    solution = ["sh", "-c", r'printf "%s\n" "$@" > words; echo 1', "sh", *words]
    done = rankring("stress", "ring", "--input", "-", "--", *solution, stdin=TINY, cwd=tmp_path)
    assert done.returncode == 0
    assert (tmp_path / "words").read_text().splitlines() == words


def test_progress_shows_on_a_terminal(command):
    screen, terminal = pty.openpty()
    script = "sleep 0.2; exit 1"  # long enough for the progress line to appear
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


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--", "./missing"], "./missing: cannot start"),
        (["--", "./text"], "./text: cannot start"),
        (["--", "echo 1"], "echo 1: cannot start"),
        (["--", "sol.cpp"], "needs a built program"),
        (["--", "./sol.py"], "python3 ./sol.py"),
        (["--", "built"], "write ./built"),
        (["--min-n", 5, "--max-n", 4, "--", "true"], "--min-n"),
        (["--memory-limit", 0, "--", "true"], "--memory-limit"),
        (["--input", "text", "--keep-going", "--", "true"], "excludes"),
        (["--family", "top", "--", "true"], "unknown family 'top': ring has random, laps"),
        (["--family", "", "--", "true"], "--family"),
        (["--input", "text", "--family", "far", "--", "true"], "excludes"),
        (["--"], "COMMAND"),
        ([], "COMMAND"),
        (["./built"], "put -- before the COMMAND"),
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
    (tmp_path / "built").touch(mode=0o755)
    done = rankring("stress", "ring", *args, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
