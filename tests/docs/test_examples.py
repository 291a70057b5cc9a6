"""The examples print what they should."""

import os
import subprocess
from collections import OrderedDict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = Path(os.environ.get("RANKRING_EXAMPLES", ROOT / "build/test/examples"))


def run(name, *args):
    return subprocess.check_output([EXAMPLES / name, *map(str, args)], text=True).splitlines()


def test_waitlist():
    assert run("waitlist") == [
        "t-102 is already waiting",
        "2 ahead of t-101",
        "page 1: t-104 t-103 t-101",
        "page 2: t-105",
        "now serving t-104",
    ]


def test_round_robin():
    assert run("round_robin") == ["a b c a", "b c a d", "c a d c"]


def test_playlist():
    assert run("playlist") == [
        " intro >dawn noon dawn dusk",
        " intro >dawn dusk noon dawn dusk",
        " dusk noon intro >dawn dusk dawn",
        " dusk noon intro dawn >dusk dawn",
    ]


def test_order_queue():
    assert run("order_queue") == [
        "350 of 470 ahead of order 9",
        "150 of 270 ahead of order 9",
        "100 of 300 ahead of order 9",
        "order 9 is filled",
    ]


def test_leaderboard():
    assert run("leaderboard") == [
        "cy 90",
        "ann 90",
        "bo 60",
        "ann is in the top two",
        "bo is not in the top two",
        "di is not in the top two",
    ]


def test_scrolling_list():
    assert run("scrolling_list") == [
        " row 500000 at -5; row 500001 at 15; row 500002 at 35;",
        " row 500000 at -5; row 500002 at 15; row 500003 at 35;",
        "the scroll bar spans 20000080 pixels",
    ]


def test_josephus():
    survivor = 0
    for size in range(2, 10_001):
        survivor = (survivor + 1_000_000_007) % size
    assert run("josephus") == [f"31 {survivor + 1}"]


def test_lru_curve_agrees_with_a_cache(tmp_path):
    trace = [i * i % 97 % (1 + i % 40) for i in range(2000)]
    (tmp_path / "trace").write_text("\n".join(map(str, trace)))
    expected = []
    for capacity in (1, 5, 20, 1000):
        cache, hits = OrderedDict(), 0
        for key in trace:
            hits += cache.pop(key, False)
            cache[key] = True
            if len(cache) > capacity:
                cache.popitem(last=False)
        expected.append(f"{capacity} {100 * hits / len(trace):.2f}%")
    assert run("lru_curve", tmp_path / "trace", 1, 5, 20, 1000) == expected


@pytest.mark.parametrize(
    "trace",
    [
        b"a\nb\na\na",
        b"key\na\nb\na\na\n",
        b"\xef\xbb\xbfa\r\nb\r\na\r\na\r\n",
        b"\n a\nb\t\n \t\r\na  \n\ta\n\n",
    ],
    ids=["plain", "header", "windows", "blanks"],
)
def test_lru_curve_reads_a_trace_however_it_was_saved(tmp_path, trace):
    (tmp_path / "trace").write_bytes(trace)
    assert run("lru_curve", tmp_path / "trace") == ["1 25.00%", "2 50.00%"]


@pytest.mark.parametrize(
    ("trace", "line", "cause"),
    [
        *((f"a\n\n17{gap}a\n".encode(), 3, "several fields") for gap in ",;| \t"),
        ("a\nb\n".encode("utf-16"), 1, "UTF-8"),
        (b"a\rb\r", 1, "line ends"),
    ],
)
def test_lru_curve_refuses_a_line_that_is_not_one_key(tmp_path, trace, line, cause):
    (tmp_path / "trace").write_bytes(trace)
    command = [EXAMPLES / "lru_curve", "trace"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"lru_curve: trace:{line}: not one key: ")
    assert cause in done.stderr


def test_the_assertions_of_the_tour_hold():
    assert run("tour") == []
