import pytest


def test_mask_adds_the_previous_answer(rankring):
    done = rankring("mask", stdin="5 4\n2 4\n1 2 9\n4 3\n3 9\n")
    assert (done.returncode, done.stdout) == (0, "5 4\n2 4\n1 6 13\n4 6\n3 18\n")


def test_the_sample_goes_there_and_back(rankring, samples):
    plain = rankring("unmask", samples / "ranking-1.in").stdout
    answers = rankring("ranking", "--plain", stdin=plain).stdout
    assert answers == (samples / "ranking-1.out").read_text()
    assert rankring("mask", stdin=plain).stdout == (samples / "ranking-1.in").read_text()


def test_typed_text_gets_the_judges_layout(rankring):
    done = rankring("mask", stdin="\ufeff5 2\r\n\r\n  2\t+4\r\n4 01")
    assert done.stdout == "5 2\n2 4\n4 5\n"


def test_the_solvers_limits_apply(rankring):
    top = 10**18
    plain = f"{top} 2\n4 {top}\n2 {top}\n"
    masked = f"{top} 2\n4 {top}\n2 {2 * top}\n"
    assert rankring("mask", stdin=plain).stdout == masked
    assert rankring("unmask", stdin=masked).stdout == plain
    assert rankring("mask", stdin="3 0").stdout == "3 0\n"


@pytest.mark.parametrize(
    ("name", "message"),
    [("mask", "no user has id 9"), ("unmask", "no user has id 7 (9 minus the previous answer 2)")],
)
def test_an_illegal_case_prints_only_the_fault(rankring, name, message):
    done = rankring(name, stdin="5 2\n2 2\n3 9\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"rankring: <stdin>:3: {message}\n"
