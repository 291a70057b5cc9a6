"""Arrow's columns, whose elements are wrappers and whose NumPy form is not always faithful."""

from datetime import date
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pytest
from rankring import IntervalRanking, RankedDict, Ranking, stack_distances

PAIRS = [(7, 9), (2**60, 2**60 + 1), ("a", "b"), (b"a", b"b"), (0.5, 1.5), (False, True)]
PAIRS += [(date(2020, 1, 1), date(2020, 1, 2)), (Decimal("1.5"), Decimal("2.5"))]
FORMS = {
    "array": lambda array: array,
    "slice": lambda array: pa.concat_arrays([array, array])[len(array) :],
    "chunks": lambda array: pa.chunked_array([array[:2], array[2:]]),
    "dictionary": lambda array: array.dictionary_encode(),
    "chunks of a dictionary": lambda array: pa.chunked_array([array.dictionary_encode()]),
    "in pandas": lambda array: pd.Series(pd.arrays.ArrowExtensionArray(array)),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(("a", "b"), PAIRS)
def test_a_column_gives_its_values(form, a, b):
    whole, with_gap = form(pa.array([a, b, a, b])), form(pa.array([a, None, b, a]))
    for container in Ranking([b, a]), RankedDict.fromkeys([b, a]):
        assert container.ranks_of(whole).tolist() == [1, 0, 1, 0]
        assert container.ranks_of(with_gap).tolist() == [1, -1, 0, 1]
    assert stack_distances(whole).tolist() == [-1, -1, 1, 1]
    assert stack_distances(with_gap).tolist() == [-1, -1, -1, 2]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_ids_and_sizes(form):
    with_gap = form(pa.array([5, None, 7]))
    assert IntervalRanking(range(9)).ranks_of(with_gap).tolist() == [5, -1, 7]
    assert stack_distances("aba", form(pa.array([5, 6, 7]))).tolist() == [-1, -1, 6]
    with pytest.raises(TypeError, match="integer"):
        stack_distances("aba", with_gap)


@pytest.mark.parametrize("values", [[7, 9], ["a", "b"]])
def test_a_ranking_that_holds_the_wrappers(values):
    column = pa.array(values)
    assert Ranking(column).ranks_of(column).tolist() == [0, 1]


def test_a_long_column():
    keys = list(map(str, range(10_000)))
    assert Ranking(keys).ranks_of(pa.array(keys)).tolist() == list(range(10_000))


@pytest.mark.parametrize("call", [stack_distances, Ranking().ranks_of])
def test_what_is_not_a_column_of_keys(call):
    with pytest.raises(ValueError, match="one dimension"):
        call(pa.table({"key": [1, 2]}))
    for nested in [[1], [2]], [{"a": 1}]:
        with pytest.raises(TypeError, match="unhashable"):
            call(pa.array(nested))
