"""`rankring explain` on the terminal."""

import random
import re
import subprocess

import pytest

# Its answers are 1, 2, ... 20.
COUNTING = "20 20\n" + "".join(f"4 {2 * rank - 1}\n" for rank in range(1, 21))
COUNTED = [str(rank) for rank in range(1, 21)]


def field(name, text):
    return re.findall(rf"^  {name} +(.*)", text, re.MULTILINE)


def step_numbers(text):
    return [int(number) for number in re.findall(r"^Step (\d+)", text, re.MULTILINE)]


def assert_shows(state, ids, marked):
    """Every id that `state` shows is in its right place, and it accounts for all the others."""
    shown = []
    for hidden, first, last in re.findall(r"\((\d+) more\)|(\d+)(?:…(\d+))?", state):
        shown += [None] * int(hidden) if hidden else range(int(first), int(last or first) + 1)
    assert all(seen in (None, actual) for seen, actual in zip(shown, ids, strict=True))
    assert re.findall(r"\[(\d+)\]", state) == [str(id_) for id_ in marked]
    assert len(state.split()) <= 40


def test_the_ranking_in_words(rankring):
    done = rankring(
        "explain", "ranking", stdin="100000000 4\n2 3\n3 100000001\n1 99999999 200000000\n4 5\n"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (
        "Start (line 1): 100000000 4\n"
        "  The case has 100000000 users and 4 operations.\n"
        "  state   1…100000000\n\n"
        "Step 1 (line 2): 2 3\n"
        "  User 3 goes from rank 3 to the top.\n"
        "  answer  3\n"
        "  state   [3] 1 2 4…100000000\n\n"
        "Step 2 (line 3): 3 99999998, masked as 3 100000001\n"
        "  User 99999998 goes from rank 99999998 to the bottom.\n"
        "  answer  99999998\n"
        "  state   3 1 2 4…99999997 99999999 100000000 [99999998]\n\n"
        "Step 3 (line 4): 1 1 100000002, masked as 1 99999999 200000000\n"
        "  User 1 takes the id 100000002 and keeps rank 2.\n"
        "  answer  2\n"
        "  state   3 [100000002] 2 4…99999997 99999999 100000000 99999998\n\n"
        "Step 4 (line 5): 4 3, masked as 4 5\n"
        "  Rank 3 belongs to user 2.\n"
        "  answer  2\n"
        "  state   3 100000002 [2] 4…99999997 99999999 100000000 99999998\n\n"
    )


def test_the_ring_in_words(rankring):
    done = rankring("explain", "ring", stdin=f"1 11 0 0 2 5 4 1 1 1 3 -1 2 {-(2**63)} 0 4")
    assert re.findall(r"^  ([A-Z].*)", done.stdout, re.MULTILINE) == [
        "The case has 1 roboport and 11 operations.",
        "Remove roboport 1; the ring is now empty.",
        "The ring is empty, so there is nothing to remove.",
        "The ring is empty, so there is nowhere to move.",
        "The ring is empty, so no roboport is current.",
        "Insert roboport 2 into the empty ring; it becomes current.",
        "Insert roboport 3 after 2, which stays current.",
        "Insert roboport 4 after 2, which stays current.",
        "Move 1 step forward, from 2 to 4.",
        f"Move {2**63} steps backward ({2**63 // 3} laps and 2 steps), from 4 to 3.",
        "Remove roboport 3; 2 becomes current.",
        "The current roboport is 2.",
    ]
    assert field("answer", done.stdout) == ["-1", "2"]
    assert field("state", done.stdout)[:2] == ["[1]", "empty"]


@pytest.mark.parametrize("n", [1, 9, 300])
def test_ranking_states_match_a_list(rankring, n):
    rng = random.Random(n)
    ids, case, states = list(range(1, n + 1)), f"{n} 300\n", []
    for step in range(300):
        code, at = rng.randint(1, 4), rng.randrange(n)
        user = ids[at]
        if code == 1:
            new_id = n + 1 + step + (10**17 if step > 150 else 0)
            case += f"1 {user} {new_id}\n"
            user = ids[at] = new_id
        elif code == 4:
            case += f"4 {at + 1}\n"
        else:
            case += f"{code} {user}\n"
            ids.insert(0 if code == 2 else n, ids.pop(at))
        states.append((ids.copy(), [user]))
    text = rankring("explain", "ranking", "--plain", stdin=case).stdout
    for state, expected in zip(field("state", text)[1:], states, strict=True):
        assert_shows(state, *expected)
    assert ("more)" in text) == (n == 300)
    assert field("answer", text) == rankring("ranking", "--plain", stdin=case).stdout.split()


@pytest.mark.parametrize("n", [0, 9, 300])
def test_ring_states_match_a_list(rankring, n):
    rng = random.Random(n)
    ports, at, case, states = list(range(1, n + 1)), 0, f"{n} 300\n", []
    for _ in range(300):
        code, x = rng.randint(0, 3), rng.randint(-999, 999)
        case += f"{code} {x}\n" if code > 1 else f"{code}\n"
        if code == 0:
            del ports[at : at + 1]
        elif code == 1:
            n += 1
            ports.insert(at + 1, n)
        else:
            at += x if code == 2 else -x
        at %= len(ports) or 1
        states.append((ports.copy(), ports[at : at + 1]))
    text = rankring("explain", "ring", stdin=case).stdout
    for state, expected in zip(field("state", text)[1:], states, strict=True):
        assert_shows(state, *expected)


def test_a_full_size_case_has_short_states(release):
    ids = random.Random(1).sample(range(1, 10**8), 10**5)
    case = "100000000 100000\n" + "".join(f"2 {id_}\n" for id_ in ids)
    words = [release, "explain", "ranking", "--plain", "--from", "99001"]
    text = subprocess.check_output(words, input=case, text=True)
    states = field("state", text)
    assert len(states) == 1000
    assert max(map(len, states)) < 400
    assert states[-1].startswith(f"[{ids[-1]}] {ids[-2]} ")


@pytest.mark.parametrize(
    ("args", "first", "last"),
    [(["--from", 5, "--to", 7], 5, 7), (["--from", 20], 20, 20), (["--to", 99], 1, 20)],
)
def test_from_and_to_pick_steps(rankring, args, first, last):
    text = rankring("explain", "ranking", *args, stdin=COUNTING).stdout
    assert step_numbers(text) == list(range(first, last + 1))
    assert text.startswith("Start") == (first == 1)


@pytest.mark.parametrize(
    ("tokens", "last", "verdict"),
    [
        (COUNTED, 20, "The output agrees: 20 answers, no difference."),
        ([*COUNTED, "0"], 20, 'The output should end after 20 answers, but goes on with "0".'),
        (COUNTED[:8], 9, "Answer 9 differs, at step 9: expected 9, but the output has ended."),
        ([*COUNTED[:8], "09", "x"], 9, 'at step 9: expected 9, but the output has "09".'),
        (
            [*COUNTED[:8], "\x1b[2J\x9b"],
            9,
            r'has "\x1B[2J\xC2\x9B" (not ASCII, as in a pasted minus sign or a full-width comma).',
        ),
        ([*COUNTED[:8], "9" * 10**5], 9, f'has "{"9" * 40}" (cut short).'),
    ],
    ids=["same", "longer", "shorter", "wrong", "control bytes", "endless token"],
)
def test_output_goes_to_the_first_difference(rankring, tmp_path, tokens, last, verdict):
    (tmp_path / "theirs").write_text(" \r\n".join(tokens), encoding="utf-8")
    done = rankring("explain", "ranking", "--output", tmp_path / "theirs", stdin=COUNTING)
    assert done.returncode == 0
    assert step_numbers(done.stdout) == list(range(last - 3, last + 1))
    assert done.stdout.endswith(verdict + "\n")


@pytest.mark.parametrize(
    ("saved", "verdict"),
    [
        ("\ufeff1\r\n2\r\n".encode(), "The output agrees"),
        ("\ufeff\r\n1\xa02\xa0".encode(), "The output agrees"),
        (b" " * 4094 + "1\xa02".encode(), "The output agrees"),
        (
            "1 \ufeff2".encode(),
            r'has "\xEF\xBB\xBF2" (not ASCII, as in a pasted minus sign or a full-width comma).',
        ),
        ("1\n2\n".encode("utf-16"), "(UTF-16 is not read)."),
        ("1\n2\n".encode("utf-16-be"), "(UTF-16 is not read)."),
    ],
    ids=["Notepad", "pasted", "across a read", "late mark", "PowerShell", "no mark"],
)
def test_output_as_people_save_it(rankring, tmp_path, saved, verdict):
    (tmp_path / "theirs").write_bytes(saved)
    done = rankring("explain", "ring", "--output", tmp_path / "theirs", stdin="2 3 4 0 4")
    assert verdict in done.stdout.splitlines()[-1]


def test_output_counts_only_the_steps_that_print_and_keeps_a_given_range(rankring, tmp_path):
    (tmp_path / "case").write_text("3 4\n4\n0\n0\n4\n")
    done = rankring("explain", "ring", tmp_path / "case", "--output", "-", "--to", 1, stdin="1 2")
    assert step_numbers(done.stdout) == [1]
    assert 'Answer 2 differs, at step 4: expected 3, but the output has "2".' in done.stdout


@pytest.mark.parametrize(
    ("problem", "case", "steps"),
    [("ranking", "5 3\n2 4\n2 13\n", [1]), ("ring", "5 3\n1\n4\n7\n", [1, 2]), ("ring", "", [])],
)
def test_bad_input_is_reported_as_the_solver_does(rankring, problem, case, steps):
    done = rankring("explain", problem, stdin=case)
    assert (done.returncode, step_numbers(done.stdout)) == (1, steps)
    assert done.stderr == rankring(problem, stdin=case).stderr


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["tree"], 2, "tree"),
        (["ring", "--plain"], 2, "the ring problem has no mask"),
        (["ranking", "--from", 0], 2, "--from"),
        (["ranking", "--from", 3, "--to", 2], 2, "must not be greater than --to"),
        (["ranking", "--from", 21], 2, "the case has only 20 steps"),
        (["ranking", "--output", "-"], 2, "standard input already holds the case"),
        (["ranking", "--output", "absent"], 1, "absent: cannot open"),
        (["ranking", "--html", "absent/page"], 1, "absent/page: cannot write: No such file"),
    ],
)
def test_a_request_that_cannot_be_met(rankring, tmp_path, args, status, message):
    done = rankring("explain", *args, stdin=COUNTING, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def test_the_example_in_the_help_is_true(rankring):
    example = rankring("explain", "--help").stdout.split("| rankring explain ranking\n")[1]
    assert example.split() == rankring("explain", "ranking", stdin="100 1\n2 4\n").stdout.split()
