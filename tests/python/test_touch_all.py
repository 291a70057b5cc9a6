"""Ranking.touch_all."""

import random

import numpy as np
import pandas as pd
import pytest
from helpers import Key
from rankring import Ranking, stack_distances


@pytest.mark.parametrize(
    "column",
    [list, iter, np.array, pd.Series, lambda keys: map(str, keys), lambda keys: map(Key, keys)],
)
def test_a_trace_in_pieces(column):
    trace = random.Random(1).choices(range(150), k=1000)
    ranking = Ranking()
    pieces = [ranking.touch_all(column(trace[at : at + 300])) for at in range(0, 1000, 300)]
    assert {piece.dtype for piece in pieces} == {np.dtype(np.int64)}
    assert np.concatenate(pieces).tolist() == stack_distances(trace).tolist()
    assert list(ranking) == list(column(list(dict.fromkeys(reversed(trace)))))


def test_it_starts_from_the_keys_that_are_there():
    ranking = Ranking([5, 6.0])
    assert ranking.touch_all(np.array([6, 7, 5], np.uint8)).tolist() == [1, -1, 2]
    assert repr(ranking) == "Ranking([5, 7, 6.0])"
    assert ranking.touch_all(ranking).tolist() == [0, 1, 2]
    assert ranking.touch_all([]).tolist() == []


@pytest.mark.parametrize(
    ("keys", "error"),
    [([2, []], TypeError), (map(int, "2x"), ValueError), (np.ones((2, 2), int), ValueError)],
)
def test_a_bad_trace_changes_nothing(keys, error):
    ranking = Ranking([1, 2])
    with pytest.raises(error):
        ranking.touch_all(keys)
    assert list(ranking) == [1, 2]
