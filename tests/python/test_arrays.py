"""How stack_distances and ranks_of read their arguments, and let go of the interpreter."""

import sys
import threading
from datetime import date, datetime, timedelta
from itertools import count, cycle

import numpy as np
import pandas as pd
import pytest
from helpers import Key, interrupted
from rankring import Ranking, _core, stack_distances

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


@pytest.mark.parametrize("unit", ["D", "s", "us", "ns"])
def test_times_are_found_as_python_has_them_and_as_numpy_has(unit):
    day = date(2020, 1, 2) if unit == "D" else datetime(2020, 1, 2)
    for value, dtype in (day, f"M8[{unit}]"), (timedelta(3), f"m8[{unit}]"):
        times = np.array([value, "NaT", value], dtype)
        assert Ranking(["x", value]).ranks_of(times).tolist() == [1, -1, 1]
        assert Ranking(["x", times[0]]).ranks_of(times).tolist() == [1, -1, 1]


def test_nanoseconds_are_neither_rounded_nor_taken_for_integers():
    times = np.array([5, 6, 5], "M8[ns]")
    assert Ranking([5, datetime(1970, 1, 1)]).ranks_of(times).tolist() == [-1, -1, -1]
    assert stack_distances(times).tolist() == [-1, -1, 1]


def test_the_rows_of_a_structured_array_are_tuples():
    rows = np.array([(1, "a"), (2, "b"), (1, "a")], "i4,U1")
    assert Ranking([(2, "b")]).ranks_of(rows).tolist() == [-1, 0, -1]
    assert stack_distances(rows).tolist() == [-1, -1, 1]


@pytest.mark.parametrize("values", [["a", "b", "a"], [0.5, 1.5, 0.5], [1, 2, 1]])
def test_an_iterator_over_an_array_gives_all_that_it_has_left(values):
    assert stack_distances(np.array(values).flat).tolist() == [-1, -1, 1]
    rest = np.array(values).flat
    next(rest)
    assert Ranking(values).ranks_of(rest).tolist() == [1, 0]


def test_a_dict_is_read_as_its_keys(dict_kind):
    mapping = dict_kind(b=5, a=7)
    assert stack_distances(mapping, mapping.values()).tolist() == [-1, -1]
    assert Ranking("ab").ranks_of(mapping).tolist() == [1, 0]
    assert Ranking("ab").touch_all(mapping).tolist() == [1, 1]


def test_a_tensor_whose_elements_are_hashed_by_identity():
    class Tensor:
        def __init__(self, values):
            self.values = values

        def __array__(self, dtype=None, copy=None):
            return np.array(self.values)

        def __iter__(self):
            return map(Tensor, self.values)

    assert stack_distances(Tensor([0.5, 1.5, 0.5])).tolist() == [-1, -1, 1]
    assert Ranking([1.5]).ranks_of(Tensor([0.5, 1.5])).tolist() == [-1, 0]


def test_ranks_of_many_keys():
    keys = [*range(40_000), *((n,) for n in range(500)), Key(1), Key(2)]
    wanted = [*range(0, 40_000, 7), *((n,) for n in range(500)), Key(2)]
    rank = {key: rank for rank, key in enumerate(keys)}
    assert Ranking(keys).ranks_of([*wanted, "x"]).tolist() == [*map(rank.get, wanted), -1]


class Unread(np.ndarray):
    def tolist(self):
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
