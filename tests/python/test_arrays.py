"""stack_distances, ranks_of, and the example that plots a miss-ratio curve."""

import importlib.util
import sys
import threading
from collections import OrderedDict
from itertools import count, cycle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import Key, interrupted
from hypothesis import given, settings
from hypothesis import strategies as st
from rankring import Ranking, _core, stack_distances
from steps import OBJECTS

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/miss_ratio_curve.py"


def distances_by_list(keys, sizes):
    latest, distances = OrderedDict(), []
    for key, size in zip(keys, sizes, strict=True):
        later = list(latest.values())[list(latest).index(key) + 1 :] if key in latest else [-1]
        distances.append(sum(later))
        latest[key] = size
        latest.move_to_end(key)
    return distances


@settings(max_examples=50)
@given(st.lists(st.tuples(OBJECTS, st.integers(0, 2**50))))
def test_any_keys(requests):
    keys, sizes = [key for key, _ in requests], [size for _, size in requests]
    assert stack_distances(iter(keys)).tolist() == distances_by_list(keys, [1] * len(keys))
    assert stack_distances(keys, iter(sizes)).tolist() == distances_by_list(keys, sizes)


def test_a_trace_of_several_batches():
    rng = np.random.default_rng(1)
    keys, sizes = rng.integers(-200, 200, 5000), rng.integers(1000, size=5000)
    assert stack_distances(keys).tolist() == distances_by_list(keys.tolist(), [1] * 5000)
    assert stack_distances(keys, sizes).tolist() == distances_by_list(keys.tolist(), sizes.tolist())


TRACE = [5, 1, 5, 2, 1]
FORMS = {
    **{dtype: np.array(TRACE, dtype) for dtype in ["i1", "u2", ">i4", "u8", ">i8", "f8", "O"]},
    "strided": np.repeat(TRACE, 2)[::2],
    "unaligned and read-only": np.frombuffer(b"x" + np.array(TRACE).tobytes(), np.int64, offset=1),
    **{dtype: pd.Series(TRACE, list("edcba"), dtype) for dtype in ["int32", "Int64", "category"]},
    "index": pd.Index(TRACE),
}


@pytest.mark.parametrize("keys", FORMS.values(), ids=FORMS)
def test_forms_of_an_array(keys):
    for result, expected in [
        (stack_distances(keys), [-1, -1, 1, -1, 2]),
        (Ranking([1, 5.0]).ranks_of(keys), [1, 0, 1, -1, 0]),
    ]:
        assert (result.dtype, result.tolist()) == (np.int64, expected)
    if keys.dtype != float:
        assert stack_distances(TRACE, keys).tolist() == [-1, -1, 1, -1, 7]


def test_keys_are_never_rounded():
    top = 2**64 - 1
    for keys in (np.array([top, top - 1, top], "u8"), [top, top - 1, top], [1, "1", 1]):
        assert stack_distances(keys).tolist() == [-1, -1, 1]
    assert stack_distances(pd.Series([2**60, 2**60 + 1, None], dtype="Int64")).tolist() == [-1] * 3
    assert Ranking([-1, top]).ranks_of(np.array([top], "u8")).tolist() == [1]


def test_ranks_of_many_keys():
    keys = [*range(40_000), *((n,) for n in range(500)), Key(1), Key(2)]
    wanted = [*range(0, 40_000, 7), *((n,) for n in range(500)), Key(2)]
    rank = {key: rank for rank, key in enumerate(keys)}
    assert Ranking(keys).ranks_of([*wanted, "x"]).tolist() == [*map(rank.get, wanted), -1]


class Unread(np.ndarray):
    def __iter__(self):
        raise AssertionError("it should have been refused at once")


@pytest.mark.parametrize("call", [stack_distances, Ranking().ranks_of])
@pytest.mark.parametrize(
    ("keys", "error"),
    [
        (np.zeros((2, 2), int), ValueError),
        (np.zeros((0, 2)), ValueError),
        (np.array(1), ValueError),
        (pd.DataFrame({"key": [1]}), ValueError),
        (np.ma.array([1, 2], mask=[0, 1]), ValueError),
        ([[1]], TypeError),
        (5, TypeError),
        (range(10**18), MemoryError),
        (np.broadcast_to(0.5, 10**12).view(Unread), MemoryError),
    ],
)
def test_bad_keys(call, keys, error):
    with pytest.raises(error):
        call(keys)


@pytest.mark.parametrize(
    ("sizes", "error"),
    [
        *((sizes, ValueError) for sizes in ([1], np.ones(3, int), count(), [1, -1])),
        *((sizes, TypeError) for sizes in ([1, 1.0], np.ones(2), "12", 3)),
        *((sizes, OverflowError) for sizes in ([1, 2**63], [2**62] * 2, np.full(2, 2**63, "u8"))),
    ],
)
def test_bad_sizes(sizes, error):
    with pytest.raises(error):
        stack_distances([1, 2], sizes)


def test_ctrl_c_stops_a_long_trace():
    keys, distances = np.zeros((2, 10**8), np.int64)  # a page takes memory only once it is written
    keys[-1] = 1
    # A call that ran to its end would raise KeyboardInterrupt too, so see how far it got.
    with interrupted():
        _core.stack_distances(keys, None, distances)
    assert (distances[0], distances[-1]) == (-1, 0)


@pytest.mark.parametrize("call", [stack_distances, Ranking().ranks_of])
def test_ctrl_c_stops_an_endless_iterable(call):
    with interrupted():
        call(cycle("ab"))


def test_other_threads_run_meanwhile():
    keys = np.zeros(600_000, np.int64)
    started = threading.Event()
    writer = threading.Thread(target=lambda: started.wait() and keys.put(-1, 1))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so the writer runs only if the GIL is given up
    try:
        writer.start()
        started.set()
        assert any(stack_distances(keys)[-1] == -1 for _ in range(200))
    finally:
        sys.setswitchinterval(interval)
        writer.join()


@pytest.fixture
def example(tmp_path, monkeypatch, capsys):
    """Runs the example on a trace, and returns its exit status and its output."""
    spec = importlib.util.spec_from_file_location("example", EXAMPLE)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    monkeypatch.chdir(tmp_path)

    def run(trace, *arguments, plot=lambda *_: None):
        Path("trace.csv").write_bytes(trace)
        monkeypatch.setattr(sys, "argv", ["example", "trace.csv", *arguments])
        monkeypatch.setattr(module, "plot", plot or module.plot)
        try:
            module.main()
        except SystemExit as stop:
            return stop.code, capsys.readouterr().err
        return 0, capsys.readouterr().out

    return run


def test_the_example_agrees_with_a_cache(example):
    keys = [i * i % 97 % (1 + i % 40) for i in range(2000)]
    trace = "".join(["key,size\n", *(f"{key},{10 + key}\n" for key in keys)]).encode()

    def hits(capacity, size_of):
        cache, total = OrderedDict(), 0
        for key in keys:
            total += cache.pop(key, None) is not None
            cache[key] = size_of(key)
            while sum(cache.values()) > capacity:
                cache.popitem(last=False)
        return total

    curves = {}
    expected = "".join(f"{c} {hits(c, lambda _: 1) / 2000:.2%}\n" for c in (1, 5, 20))
    assert example(trace, "1", "5", "20", plot=lambda c, *_: curves.update(c)) == (0, expected)
    for capacity in (60, 300, 900):
        assert sum(curves["bytes"] <= capacity) == hits(capacity, lambda key: 10 + key)


def test_the_example_draws(example):
    assert example(b"key,size\na,1\nb,2\na,1\n", plot=None) == (0, "")
    assert Path("miss-ratio.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "trace",
    [
        b"key\nNA\n01\nNA\n1",
        b"size;key\n1;NA\n1;0,1\n1;NA\n1;1\n",
        b'\xef\xbb\xbfKey, Size\r\n"NA",1\r\n01, 2\r\n\r\nNA ,1\r\n1,3\r\n,\r\n',
    ],
)
def test_the_example_reads_a_trace_however_it_was_saved(example, trace):
    assert example(trace, "1", "2") == (0, "1 0.00%\n2 25.00%\n")


@pytest.mark.parametrize(
    ("trace", "cause"),
    [
        (b"17\n18\n", "no column 'key'"),
        (b"key\na,1\n", "more fields than the header"),
        (b"key,size\n", "no requests"),
        (b"key,size\na,1\n,1\n", "request 2: '' is not a key"),
        (b"key,size\na,1.5\n", "request 1: '1.5' is not a number of bytes"),
        ("key\na\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_the_example_names_what_is_wrong(example, trace, cause):
    status, message = example(trace)
    assert status == 2
    assert cause in message
