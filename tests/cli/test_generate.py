import functools
import hashlib
import re
import resource
import signal
import subprocess

import flawed
import pytest

PROBLEMS = ["ranking", "ring"]


def families(rankring, problem):
    listing = rankring("generate", "--help").stdout.split(f"Families of {problem} ")[1]
    names = re.findall(r"^  (\w+)", listing.split("\n\n")[0], re.MULTILINE)
    assert "random" in names
    return names


def header(path):
    with path.open() as file:
        return tuple(map(int, file.readline().split()))


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize(("n", "m"), [(1, 1), (1, 300), (2, 2), (3, 300), (1003, 2000)])
def test_every_family_is_legal_at_any_size(rankring, problem, n, m, tmp_path):
    for family in families(rankring, problem):
        case = rankring("generate", problem, "--family", family, "--n", n, "--m", m).stdout
        assert case.startswith(f"{n} {m}\n")
        (tmp_path / f"{family}.in").write_text(case)
    done = rankring("check", problem, tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_seed_decides(rankring, problem):
    def case(seed):
        return rankring("generate", problem, "--m", 50, "--seed", seed).stdout

    assert case(10) == case("010")
    assert len({case(seed) for seed in (0, 10, 2**32 + 10, 2**64 - 1)}) == 4


@pytest.mark.parametrize(
    ("problem", "digest"), [("ranking", "3de656492dac5adc"), ("ring", "97aa2fc43c01cf3b")]
)
def test_the_names_and_bytes_are_the_same_everywhere(suites, problem, digest):
    """People pass cases on as seeds, so no compiler, library or edit may change them unnoticed."""
    paths = sorted(suites[problem].glob("*.in"))
    files = b"".join(path.name.encode() + path.read_bytes() for path in paths)
    assert hashlib.sha256(files).hexdigest()[:16] == digest


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_suite_is_numbered_from_small_to_large(suites, problem):
    sizes = [sum(header(path)) for path in sorted(suites[problem].glob("*.in"))]
    assert sizes == sorted(sizes) != []


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["ring", "--n", 100_001], "from 1 to 100000"),
        (["ranking", "--n", 0], "from 1 to 100000000"),
        (["ranking", "--m", 100_001], "from 1 to 100000"),
        (["ranking", "--m", "1e-3"], "not a whole number"),
        (["ranking", "--seed", -1], "--seed"),
        (["ranking", "--seed", 2**64], "--seed"),
        (["ranking", "--family", "laps"], "ranking has random, reuse"),
        (["ranking", "--suite", "folder", "--n", 5], "excludes"),
        (["ranking", "--suite", ""], "empty"),
        (["ranking", "--short-names"], "requires --suite"),
        (["ring", "--plain"], "has no mask"),
        ([], "PROBLEM"),
    ],
)
def test_wrong_options(rankring, tmp_path, args, message):
    done = rankring("generate", *args, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_suite_is_legal(release, suites, problem):
    assert subprocess.run([release, "check", problem, suites[problem]]).returncode == 0


def test_the_suites_cover_the_subtasks_and_the_limits(suites):
    ranking, ring = ({header(path) for path in suites[name].glob("*.in")} for name in PROBLEMS)
    assert {(1, 1), *((n, 10**5) for n in (1, 10**3, 10**5, 10**8))} <= ranking
    assert {(1, 1), (1, 10**5), (10**5, 1), (10**5, 10**5)} <= ring


# A problem, a family, and a program with the flaw that the docs say the family is aimed at.
CLAIMS = [
    ("ranking", "reuse", "ranking", "reused-ids"),
    ("ranking", "ends", "ranking", "last-id"),
    ("ranking", "ends", "ranking", "highest-id"),
    ("ranking", "scatter", "ranking_splay", "small-pool"),
    ("ranking", "ascending", "ranking_splay", "unbalanced"),
    ("ranking", "descending", "ranking_splay", "unbalanced"),
    ("ranking", "sweep", "ranking_splay", "lazy-look-up"),
    ("ranking", "climb", "ranking_splay", "single-rotations"),
    ("ranking", "collisions", "ranking_splay", "plain-hash"),
    ("ring", "laps", "ring", "no-remainder"),
    ("ring", "laps", "ring", "negative-remainder"),
    ("ring", "far", "ring", "slow-walk"),
    ("ring", "detour", "ring", "long-way"),
    ("ring", "seam", "ring_array", "no-wrap"),
    ("ring", "seam", "ring_array", "gap"),
    ("ring", "middle", "ring_array", "shorter-side"),
    ("ring", "grow", "ring_array", "shifting"),
    ("ring", "grow", "ring", "small-pool"),
    ("ring", "drain", "ring", "empty-ring"),
    ("ring", "refill", "ring", "refill"),
    ("ring", "silent", "ring", "empty-output"),
    # Each of these has 99% of the capacity that the statement can need.
    ("ranking", "top", "ranking_capacity", "top"),
    ("ranking", "top", "ranking_capacity", "ids"),
    ("ranking", "top", "ranking_capacity", "nodes"),
    ("ranking", "top", "ranking_splay", "small-pool"),
    ("ranking", "bottom", "ranking_capacity", "bottom"),
    ("ranking", "bottom", "ranking_capacity", "nodes"),
    ("ranking", "renames", "ranking_capacity", "ids"),
    ("ranking", "renames", "ranking_capacity", "renamed"),
    ("ranking", "renames", "ranking_splay", "small-pool"),
    ("ranking", "wide", "ranking_capacity", "input"),
    ("ranking", "wide", "ranking_capacity", "output"),
    ("ring", "front", "ring_array", "front"),
    ("ring", "front", "ring_capacity", "nodes"),
    ("ring", "back", "ring_array", "back"),
    ("ring", "back", "ring_capacity", "nodes"),
    ("ring", "removals", "ring_capacity", "free-list"),
    ("ring", "prints", "ring_capacity", "output"),
    ("ring", "wide", "ring_capacity", "input"),
]


@functools.cache
def passed_case(release, problem, family, program):
    """A family's default case and its answers, which `program` gives when it has no flaw."""
    case = subprocess.check_output([release, "generate", problem, "--family", family], text=True)
    answers = subprocess.check_output([release, problem], input=case, text=True)
    assert flawed.passes([program], case, answers)
    return case, answers


@pytest.mark.parametrize(("problem", "family", "program", "flaw"), CLAIMS)
def test_a_family_finds_its_flaw_at_the_default_size(
    release, programs, problem, family, program, flaw
):
    case, answers = passed_case(release, problem, family, programs[program])
    assert not flawed.passes([programs[program], flaw], case, answers)


# The steps that m operations of the worst kind cost each slow flaw, at the highest n. The flaws
# whose steps are really taken get a low m.
WORST = {
    # The k-th move searches a path of k nodes three times.
    "unbalanced": (2000, lambda m: 3 * m * m / 2),
    # Half of the operations add two nodes each to a path, and the others walk it.
    "lazy-look-up": (2000, lambda m: m * m / 2),
    # The first look-up makes two paths of it. The others shorten one, going down and back up.
    "single-rotations": (2000, lambda m: max(2 * k * (m - k - k / 4) for k in range(m))),
    # After the renames, each move looks up the last of the chain twice.
    "plain-hash": (20_000, lambda m: 2 * 9734 * (m - 9734)),
    "no-remainder": (10**5, lambda m: m * 10**9),
    "slow-walk": (10**5, lambda m: m * 500),
    "long-way": (10**5, lambda m: m * 10**5),
    # The ring grows by one with each insert.
    "shifting": (10**5, lambda m: m * (10**5 + m / 2)),
    "shorter-side": (10**5, lambda m: m * (10**5 + m / 2) / 2),
    # A gap crosses the ring in half of k operations that add to it, and in two thirds of the rest.
    "gap": (
        10**5,
        lambda m: max(k / 2 * (10**5 + k / 4) + (m - k) / 1.5 * (10**5 + k / 2) for k in range(m)),
    ),
}


@pytest.mark.parametrize(
    ("problem", "family", "program", "flaw"), [claim for claim in CLAIMS if claim[3] in WORST]
)
def test_a_family_costs_a_slow_flaw_the_most(release, programs, problem, family, program, flaw):
    m, worst = WORST[flaw]
    case = subprocess.check_output([release, "generate", problem, "--family", family, f"--m={m}"])
    done = subprocess.run([programs[program], flaw, "count"], input=case, capture_output=True)
    assert int(done.stderr) > 0.98 * worst(m)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_family_has_a_claim(rankring, problem):
    claimed = {family for name, family, _, _ in CLAIMS if name == problem}
    assert claimed | {"random"} == set(families(rankring, problem))


@pytest.mark.parametrize(
    ("problem", "family", "program", "flaw"),
    [
        *CLAIMS,
        ("ranking", "reuse", "ranking", "one-user"),
        ("ranking", "scatter", "ranking", "small-pool"),
    ],
)
def test_the_suite_catches(suites, programs, problem, family, program, flaw):
    assert not all(
        flawed.passes(
            [programs[program], flaw], path.read_text(), path.with_suffix(".out").read_text()
        )
        for path in sorted(suites[problem].glob(f"*-{family}-*.in"), reverse=True)
    )


@pytest.mark.parametrize(
    ("family", "flaw"), [("top", "top"), ("bottom", "bottom"), ("renames", "renamed")]
)
def test_the_suite_fills_the_arrays_of_the_second_subtask(suites, programs, family, flaw):
    (path,) = suites["ranking"].glob(f"*-{family}-n100000-m100000.in")
    case, answers = path.read_text(), path.with_suffix(".out").read_text()
    assert flawed.passes([programs["ranking_capacity"]], case, answers)
    assert not flawed.passes([programs["ranking_capacity"], flaw], case, answers)


@pytest.mark.parametrize("n", [1, 10_273, 10**7, 10**8])
def test_the_new_ids_collide_at_any_n(release, n):
    words = ["ranking", "--family", "collisions", "--plain", "--n", str(n), "--m", "20000"]
    lines = subprocess.check_output([release, "generate", *words], text=True).splitlines()[1:]
    new_ids = [int(line.split()[2]) for line in lines if line.startswith("1 ")]
    assert 9700 < len(new_ids) <= 10_273
    assert {id_ % 10_273 for id_ in new_ids} == {0}


def test_the_ids_collide_in_a_map_that_keeps_the_old_ones(release):
    words = ["ranking", "--family", "collisions", "--plain"]
    lines = subprocess.check_output([release, "generate", *words], text=True).splitlines()[1:]
    named = {int(word) for line in lines for word in line.split()[1:]}
    assert 9700 < len(named) <= 10_273
    assert {id_ % 10_273 for id_ in named} == {0}


def test_plain_is_the_same_case_unmasked(rankring):
    words = ["generate", "ranking", "--m", 50]
    masked, plain = rankring(*words).stdout, rankring(*words, "--plain").stdout
    assert masked != plain == rankring("unmask", stdin=masked).stdout


def test_short_names_have_one_run_of_digits(release, suites, tmp_path):
    subprocess.run([release, "generate", "ring", "--suite", tmp_path, "--short-names"], check=True)
    for short, long in zip(
        sorted(tmp_path.iterdir()), sorted(suites["ring"].iterdir()), strict=True
    ):
        assert re.fullmatch(r"\d\d-[a-z]+\.(in|out)", short.name)
        assert short.read_bytes() == long.read_bytes()


def test_a_failed_write_leaves_no_half_file(rankring, suites, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    done = rankring("generate", "ring", "--suite", tmp_path, preexec_fn=limit_file_size)
    assert done.returncode == 1
    assert ".in: cannot write: File too large" in done.stderr
    written = list(tmp_path.iterdir())
    assert written
    for path in written:
        assert path.read_bytes() == (suites["ring"] / path.name).read_bytes()


def test_the_folder_cannot_be_a_file(rankring, tmp_path):
    (tmp_path / "taken").touch()
    done = rankring("generate", "ring", "--suite", tmp_path / "taken")
    assert done.returncode == 1
    assert "taken: cannot create the folder" in done.stderr
