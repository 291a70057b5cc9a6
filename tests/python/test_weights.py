"""The weights of a WeightedList and a WeightedDict, in what the models leave open."""

# ruff: noqa: RUF005

import copy
import pickle
import sys

import numpy as np
import pytest
from helpers import Index
from rankring import TreeList, WeightedDict, WeightedList

HIGHEST = 2**63 - 1

STORES = {
    WeightedList: [
        lambda c, v: c.append(v),
        lambda c, v: c.appendleft(v),
        lambda c, v: c.insert(1, v),
        lambda c, v: c.extend([v]),
        lambda c, v: c.replace_at(0, v),
        lambda c, v: c.__setitem__(0, v),
        lambda c, v: c.__setitem__(slice(1), [v]),
        lambda c, v: c.__setitem__(slice(None, None, 9), [v]),
    ],
    WeightedDict: [
        lambda c, v: c.__setitem__(0, v),
        lambda c, v: c.__setitem__(999, v),
        lambda c, v: c.insert_or_assign(0, v),
        lambda c, v: c.setdefault(999, v),
        lambda c, v: c.replace_at(0, v),
        lambda c, v: c.push_front(999, v),
        lambda c, v: c.insert_after(0, 999, v),
    ],
}
every_store = pytest.mark.parametrize(
    ("cls", "store"), [(cls, store) for cls, stores in STORES.items() for store in stores]
)


def weighted(cls, values, weigh=None):
    return cls(values if cls is WeightedList else enumerate(values), weigh)


def weights_in(container):
    return [container.weight_at(position) for position in range(len(container))]


@every_store
@pytest.mark.parametrize(
    ("weight", "error"),
    [
        *((weight, TypeError) for weight in (1.0, "1", None)),
        *((weight, ValueError) for weight in (-1, -(10**30))),
        *((weight, OverflowError) for weight in (HIGHEST, 2**63, 10**30)),
    ],
)
def test_a_bad_weight_changes_nothing(cls, store, weight, error):
    container = weighted(cls, [1, 2])
    with pytest.raises(error):
        store(container, weight)
    assert container == weighted(cls, [1, 2])
    assert weights_in(container) == [1, 2]


@every_store
def test_weigh_may_empty_the_container(cls, store):
    container = weighted(cls, [1] * 300, lambda value: value or container.clear() or 7)
    try:
        store(container, 0)
    except (LookupError, ValueError):
        assert len(container) == 0
    else:
        assert weights_in(container) == [7]


def test_a_sum_weighs_the_right_side_as_it_was():
    right = TreeList(range(300))
    total = WeightedList(weigh=lambda value: right.clear() or 2 * value) + right
    assert (total, total.total_weight()) == (list(range(300)), 299 * 300)
    with pytest.raises(OverflowError):
        WeightedList([2**62]) + [2**61] * 2


def test_only_the_final_total_must_fit():
    values = WeightedList([HIGHEST - 1, 1])
    values[:1] = [HIGHEST - 2, 1]
    values[::-1] = values
    assert weights_in(values) == [1, 1, HIGHEST - 2]
    assert values.locate(HIGHEST - 1) == (2, HIGHEST - 3)
    with pytest.raises(OverflowError):
        values *= 2
    assert values.total_weight() == HIGHEST


@pytest.mark.parametrize(
    "edit",
    [
        lambda values: values.__imul__(10**5),
        lambda values: values.__setitem__(slice(0), [2**50] * 10**5),
    ],
)
def test_a_refused_edit_keeps_no_memory(edit):
    values = WeightedList([2**50, 1])
    before = sys.getsizeof(values)
    with pytest.raises(OverflowError):
        edit(values)
    assert (values, sys.getsizeof(values)) == ([2**50, 1], before)


@pytest.mark.parametrize("cls", STORES)
def test_a_value_is_weighed_once(cls):
    values = [[0], [0, 0], []]
    container = weighted(cls, values, len)
    for value in values:
        value.append(0)
    container.reverse()
    container.sort(key=lambda _: 0)
    container.shrink_to_fit()
    twins = [container.copy(), copy.copy(container), copy.deepcopy(container)]
    twins += (
        [container[:], container * 1, container + []] if cls is WeightedList else [container | {}]
    )
    for twin in (container, pickle.loads(pickle.dumps(container)), *twins):
        assert (type(twin), twin.weigh, weights_in(twin)) == (cls, len, [0, 2, 1])
    container.clear()
    assert container.weigh is len


@pytest.mark.parametrize("cls", STORES)
def test_positions_and_offsets(cls):
    container = weighted(cls, [np.int32(2), 0, Index(3), True])
    assert (container.weight_at(-1), container.offset_at(-1), container.offset_at(4)) == (1, 5, 6)
    for name, *bad in [("locate", -1, 6, 2**64), ("weight_at", 4, -5), ("offset_at", 5, -5)]:
        for argument in bad:
            with pytest.raises(IndexError):
                getattr(container, name)(argument)
    with pytest.raises(TypeError, match="weigh must be a function"):
        cls(weigh=5)


def test_offset_of_an_absent_key():
    with pytest.raises(KeyError, match="b"):
        WeightedDict(a=1).offset_of("b")
