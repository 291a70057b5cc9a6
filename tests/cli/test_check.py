import pytest


def test_samples_are_legal(rankring, samples):
    inputs = sorted(samples.glob("*.in"))
    assert inputs
    for path in inputs:
        done = rankring("check", path.stem.split("-")[0], path)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    ("problem", "case"),
    [
        ("ranking", "1 1\n2 1\n"),
        ("ranking", "100000000 1\n4 100000000\n"),
        ("ranking", "5 2\n4 5\n1 6 200000005\n"),  # the limit is on the unmasked id
        ("ranking", "2 2\n1 1 3\n1 3 2\n"),  # id 1 is taken again
        ("ring", "100000 2\n2 1000000000\n3 -1000000000\n"),
        ("ring", "100000 4\n2 500\n2 -500\n3 99500\n3 -99500\n"),
        ("ring", "1002 2\n0\n2 501\n"),  # the size of the moment counts
        ("ring", "1 3\n0\n2 777777\n2 0\n"),
        pytest.param("ring", "1 100000\n" + "4\n" * 100_000, id="longest"),
    ],
)
def test_cases_on_the_limits_are_legal(rankring, problem, case):
    done = rankring("check", problem, stdin=case)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("problem", "case", "line", "rule"),
    [
        ("ring", "", 1, "empty"),
        ("ring", "5 1\n4", 2, "found the end of the input"),
        ("ring", "5 1\r\n4\r\n", 1, "carriage return"),
        ("ring", "5 1 \n4\n", 1, "expected the end of the line, found a space"),
        ("ring", "5  1\n4\n", 1, "expected a number, found a space"),
        ("ring", "5\t1\n4\n", 1, "tab"),
        ("ring", "5 1\n 4\n", 2, "expected a number, found a space"),
        ("ring", "5 1\n\n4\n", 2, "empty line"),
        ("ring", "5 1\n4\n\n", 3, "empty line"),
        ("ring", "5 1\n2\n1\n", 2, "another number"),
        ("ring", "5 2\n4 4\n", 2, "expected the end of the line"),
        ("ring", "\ufeff5 1\n4\n", 1, "found a byte-order mark"),
        ("ring", "5\xa01\n4\n", 1, "no-break space"),
        ("ring", "5 1\n4\n".encode("utf-16"), 1, "UTF-16 is not read"),
        ("ring", "5 1\n4\n".encode("utf-16-le"), 1, "UTF-16 is not read"),
        ("ring", "5 1\n4\0\n", 2, r"\x00"),
        ("ring", "5 1\n2 \u22121\n", 2, "not ASCII"),
        ("ring", "5 1\n2 +1\n", 2, "'+'"),
        ("ring", "5 1\n2 01\n", 2, "leading zeros"),
        ("ring", "5 1\n2 -0\n", 2, "sign on 0"),
        ("ring", "5 1\n2 -\n", 2, "a digit"),
        ("ring", "5 1\n2 1.0\n", 2, "'.'"),
        ("ring", "5 1\n2 18446744073709551617\n", 2, "too large"),
        ("ring", "5 2\n4\n", 3, "after 1 of its 2"),
        ("ring", "5 1\n4\n4\n", 3, "more operations"),
        ("ring", "5 1\n5\n", 2, "unknown operation 5"),
        ("ring", "0 1\n4\n", 1, "n = 0"),
        ("ring", "100001 1\n4\n", 1, "n = 100001"),
        ("ring", "5 0\n", 1, "m = 0"),
        ("ring", "5 100001\n", 1, "m = 100001"),
        ("ring", "5 1\n3 -1000000001\n", 2, "out of range"),
        ("ring", "1 2\n0\n2 1000000001\n", 3, "out of range"),
        ("ring", "1002 1\n2 501\n", 2, "501 steps"),
        ("ring", "100000 1\n3 -199499\n", 2, "501 steps"),
        ("ring", "1001 2\n1\n2 -501\n", 3, "501 steps"),
        ("ranking", "100000001 1\n4 1\n", 1, "n = 100000001"),
        ("ranking", "5 0\n", 1, "m = 0"),
        ("ranking", "5 1\n0 1\n", 2, "unknown operation 0"),
        ("ranking", "5 1\n1 1 200000001\n", 2, "out of range"),
        ("ranking", "5 1\n1 1 1\n", 2, "already has rank 1"),
        ("ranking", "5 1\n1 1 2\n", 2, "already has rank 2"),
        ("ranking", "5 2\n1 1 9\n2 2\n", 3, "no user has id 1 (2 minus"),
        ("ranking", "5 2\n4 3\n4 3\n", 3, "rank 0"),
        ("ranking", "5 1\n4 6\n", 2, "rank 6"),
    ],
)
def test_a_fault_is_named_with_its_line(rankring, problem, case, line, rule):
    done = rankring("check", problem, stdin=case)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"rankring: <stdin>:{line}: ")
    assert rule in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.fixture
def folder(tmp_path):
    cases = {
        "a.in": "1 1\n9\n",
        "b.in": "1 1\n4\n",
        "c.in": "0 1\n",
        "b.out": "1\n",
        "._b.in": "\0",
    }
    (tmp_path / "[a,b]/old.in").mkdir(parents=True)
    for name, text in cases.items():
        (tmp_path / "[a,b]" / name).write_text(text)
    return tmp_path / "[a,b]"


def named(done):
    return [line.split(":")[1].strip() for line in done.stderr.splitlines()]


def test_every_bad_case_of_a_folder_is_named(rankring, folder):
    done = rankring("check", "ring", folder.name, cwd=folder.parent)
    assert (done.returncode, done.stdout, named(done)) == (1, "", ["[a,b]/a.in", "[a,b]/c.in"])


@pytest.mark.parametrize(
    ("args", "status", "bad"),
    [
        (["b.in", "-"], 0, []),
        (["c.in", "missing", "a.in", "b.in"], 1, ["c.in", "missing", "a.in"]),
        (["b.in", "--kattis", "b.in"], 42, []),
        (["--kattis", "a.in", "b.in"], 43, ["a.in"]),
        (["--kattis", "missing", "a.in"], 1, ["missing", "a.in"]),
    ],
)
def test_several_files(rankring, folder, args, status, bad):
    done = rankring("check", "ring", *args, stdin="1 1\n4\n", cwd=folder)
    assert (done.returncode, named(done)) == (status, bad)


def test_a_name_is_a_file_and_an_unknown_option_is_not(rankring, tmp_path):
    for name in ("[a,b]", "-c", "ring"):
        (tmp_path / name).write_text("0 1\n")
    done = rankring("check", "ring", "ring", "[a,b]", "--kattis", "ring", cwd=tmp_path)
    assert (done.returncode, named(done)) == (43, ["ring", "[a,b]", "ring"])
    done = rankring("check", "ring", "--", "-c", "[a,b]", "-c", cwd=tmp_path)
    assert (done.returncode, named(done)) == (1, ["-c", "[a,b]", "-c"])
    done = rankring("check", "ring", "ring", "--", "-c", cwd=tmp_path)
    assert (done.returncode, named(done)) == (1, ["ring", "-c"])
    assert rankring("check", "ring", "ring", "-c", cwd=tmp_path).returncode == 2


def test_a_folder_without_cases_does_not_pass(rankring, tmp_path):
    done = rankring("check", "ring", tmp_path)
    assert done.returncode == 1
    assert "no *.in files" in done.stderr


def test_kattis_statuses(rankring, tmp_path):
    assert rankring("check", "ring", "--kattis", stdin="1 1\n4\n").returncode == 42
    illegal = rankring("check", "ring", "--kattis", stdin="1 1\n4")
    assert illegal.returncode == 43
    assert "<stdin>:2:" in illegal.stderr
    assert rankring("check", "ring", "--kattis", tmp_path / "missing").returncode == 1


@pytest.mark.parametrize("args", [[], ["rang"], ["ring", "--plain"]])
def test_wrong_usage(rankring, args):
    assert rankring("check", *args).returncode == 2
