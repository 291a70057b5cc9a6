"""The lists and dicts, in what CPython's suites and the models leave open."""

# ruff: noqa: RUF005

import bisect
import gc
import heapq
import json
import operator
import pickle
from collections import OrderedDict, UserDict, deque
from collections.abc import MutableMapping, MutableSequence
from itertools import product

import numpy as np
import pandas as pd
import pytest
from helpers import Node, make, outcome
from rankring import RankedDict, Ranking, TreeList, WeightedDict, WeightedList


def test_they_are_registered_but_not_derived(list_kind, dict_kind):
    assert issubclass(list_kind, MutableSequence)
    assert issubclass(dict_kind, MutableMapping)
    match list_kind([1, 2]), dict_kind(a=3):
        case [first, *_], {"a": value}:
            assert (first, value) == (1, 3)
        case _:
            pytest.fail("no match")
    assert np.array(list_kind([1, 2])).tolist() == [1, 2]
    for refused in (lambda: json.dumps(dict_kind()), lambda: heapq.heapify(list_kind())):
        with pytest.raises(TypeError):
            refused()


def test_repr_shows_everything():
    assert repr(TreeList(range(99))) == f"TreeList({list(range(99))})"
    assert repr(WeightedList([1])) == "WeightedList([1])"
    assert repr(WeightedDict({1: "a"}, len)) == f"WeightedDict({{1: 'a'}}, weigh={len!r})"
    mapping = RankedDict(a=1)
    assert repr(mapping.items()) == "RankedItems([('a', 1)])"
    mapping["self"] = mapping
    assert repr(mapping) == "RankedDict({'a': 1, 'self': ...})"


def test_what_equals_what():
    assert TreeList([1]) == WeightedList([1]) == TreeList([1]) < WeightedList([1, 0]) < [2]
    assert (1,) != TreeList([1]) != deque([1])
    mapping = RankedDict(a=1, b=2)
    assert mapping == {"b": 2, "a": 1} == mapping == UserDict(b=2, a=1)
    assert mapping == WeightedDict(a=1, b=2) == OrderedDict(a=1, b=2) == mapping
    assert mapping != WeightedDict(b=2, a=1) != OrderedDict(a=1, b=2)
    assert OrderedDict(b=2, a=1) != mapping != {"a": 1, "b": 3}


@pytest.mark.parametrize("other_kind", [list, TreeList, WeightedList])
def test_a_comparison_goes_on_past_the_plain_elements(list_kind, other_kind):
    nan = float("nan")
    start = [*map(str, range(300)), nan, 1]
    for tail, other_tail in product([[], [1.0], [1], [2, 0], [(1,)], [float("nan")]], repeat=2):
        ours = make(list_kind, start + tail)
        theirs = make(other_kind, [*map(str, range(300)), nan, True, *other_tail])
        for compare in operator.eq, operator.ne, operator.lt, operator.ge:
            assert outcome(compare, ours, theirs) == outcome(compare, list(ours), list(theirs))


def test_operators_of_a_list(list_kind):
    class Derived(list_kind):
        pass

    values = Derived([1, 2])
    for result in (values + [3], values * 2, 2 * values, values[:], values.copy()):
        assert type(result) is list_kind
    assert list(np.int64(2) * values) == list(values * np.int64(2)) == [1, 2, 1, 2]
    for refused in (
        lambda: [0] + values,
        lambda: values + (3,),
        lambda: values * 1.5,
        lambda: values < (1,),
    ):
        with pytest.raises(TypeError):
            refused()
    for huge in (lambda: values * 2**62, lambda: values.extend(range(10**18))):
        with pytest.raises(MemoryError):
            huge()


@pytest.mark.parametrize("builtin", [list, deque])
def test_a_builtin_is_extended_in_place(cls, builtin):
    target = builtin([0])
    assert operator.iadd(target, make(cls, [1, 2])) is target
    assert list(target) == [0, 1, 2]


@pytest.mark.parametrize("other_kind", [list, TreeList, WeightedList])
def test_a_sum_of_any_two_lists(list_kind, other_kind):
    total = list_kind(range(300)) + other_kind(range(300, 700))
    assert (type(total), total) == (list_kind, list(range(700)))


@pytest.mark.parametrize("base", [TreeList, Ranking])
def test_a_container_is_made_from_one_of_its_class(base):
    source = base(range(300))
    made, refilled = base(source), base("ab")
    refilled.__init__(source)
    source.__init__(source)
    assert source.pop() == 299
    assert list(made) == list(refilled) == list(range(300))
    backward = type("Backward", (base,), {"__iter__": base.__reversed__})
    assert list(base(backward("ab"))) == ["b", "a"]


@pytest.mark.parametrize(
    "read", [np.array, pd.DataFrame, lambda mapping: pd.DataFrame({"column": mapping})]
)
def test_the_keys_of_a_dict_are_not_taken_for_its_values(dict_kind, read):
    with pytest.raises(TypeError, match=r"pass dict\(d\)"):
        read(dict_kind(b=1, a=2))


def test_a_dict_equals_no_numpy_number(dict_kind):
    mapping = dict_kind(a=1)
    assert [mapping, np.int64(1)].index(np.int64(1)) == [np.float64(1), mapping].index(mapping) == 1


def test_pandas_reads_a_dict_as_a_mapping_and_its_views_as_columns(dict_kind):
    mapping = dict_kind(b=1, a=2)
    assert pd.Series(mapping).to_dict() == mapping
    assert pd.DataFrame([mapping]).to_dict("records") == [mapping]
    frame = pd.DataFrame({"key": mapping.keys(), "value": mapping.values()})
    assert frame.to_numpy().tolist() == [["b", 1], ["a", 2]]


def test_a_failed_extend_or_update_keeps_what_it_added(list_kind, dict_kind):
    values, mapping = list_kind(), dict_kind()
    with pytest.raises(ZeroDivisionError):
        values.extend(6 // n for n in (1, 2, 0))
    with pytest.raises(ValueError, match="unpack"):
        mapping.update([(1, 2), (3,)])
    assert (values, mapping) == ([6, 3], {1: 2})


@pytest.mark.parametrize("view", ["keys", "values", "items"])
def test_a_dict_iterator_survives_only_a_new_value(dict_kind, view):
    mapping = dict_kind({n: n for n in range(300)})
    for key, _ in enumerate(getattr(mapping, view)()):
        mapping[key] = mapping.setdefault(key, 0) + 1
    assert list(mapping.values()) == list(range(1, 301))
    iterator = iter(getattr(mapping, view)())
    mapping.move_to_end(0)
    with pytest.raises(RuntimeError):
        next(iterator)


@pytest.mark.parametrize("view", ["keys", "items"])
def test_a_view_is_a_set_as_a_dicts_is(dict_kind, view):
    def view_of(kind, keys):
        return getattr(kind(dict.fromkeys(keys, 1)), view)()

    operations = [getattr(operator, name) for name in ("and_", "or_", "sub", "xor")]
    operations += [getattr(operator, name) for name in ("eq", "le", "lt", "ge", "gt")]
    for left, right in product(["", "a", "cab", "bcde"], repeat=2):
        ours, theirs, other = view_of(dict_kind, left), view_of(dict, left), view_of(dict, right)
        for same in other, view_of(dict_kind, right), set(other):
            assert ours.isdisjoint(same) == theirs.isdisjoint(other)
            for operation in operations:
                assert operation(ours, same) == operation(theirs, other)
                assert operation(same, ours) == operation(other, theirs)
        assert ours & list(other) == iter(other) & ours == theirs & other
    for operation, other in (operator.and_, 5), (operator.le, []), (operator.ge, []):
        with pytest.raises(TypeError):
            operation(ours, other)


@pytest.mark.parametrize("step", [2, -3, 7, 50])
def test_a_slice_with_a_step_is_deleted(object_kind, list_kind, step):
    for cls in object_kind, list_kind:
        container, expected = cls(range(1000)), list(range(1000))
        for each in container, expected:
            del each[slice(5, 900, step) if step > 0 else slice(900, 5, step)]
        assert list(container) == expected


def test_a_long_list_is_repeated_and_added_to_itself(list_kind):
    values, expected = list_kind(range(301)), list(range(301))
    for each in values, expected:
        each *= 7
        each.extend(each)
        each += each
    assert values == expected


def test_compiled_code_reads_a_list_through_its_hook(list_kind):
    class Negated(list_kind):
        def __getitem__(self, index):
            return -super().__getitem__(index)

    assert bisect.bisect(list_kind([1, 2, 3]), 2) == bisect.bisect(Negated([3, 2, 1]), -2) == 2
    with pytest.raises(IndexError):
        bisect.bisect(list_kind([1]), 2, hi=9)


def test_a_subclass_of_a_dict_sees_its_items_stored(dict_kind):
    class Doubling(dict_kind):
        def __setitem__(self, key, value):
            super().__setitem__(key, 2 * value)

        def __missing__(self, key):
            return -1

    mapping = Doubling(a=1)
    mapping.update(b=2)
    mapping.setdefault("c", 3)
    assert mapping == mapping.copy() == {"a": 2, "b": 4, "c": 6}
    assert (mapping["x"], mapping.get("x"), ("x", -1) in mapping.items()) == (-1, None, False)


@pytest.mark.parametrize("iterate", [iter, reversed])
@pytest.mark.parametrize("taken", range(5))
def test_an_iterator_is_pickled(list_kind, iterate, taken):
    ours, theirs = iterate(list_kind([1, 2, 3])), iterate([1, 2, 3])
    for _ in range(taken):
        assert next(ours, None) == next(theirs, None)
    assert list(pickle.loads(pickle.dumps(ours))) == list(theirs)


def test_a_replaced_value_is_released_after_the_edit():
    class Meddler(Node):
        def __del__(self):
            gc.collect()
            seen.append(len(container))
            container.clear()

    for cls in (TreeList, WeightedList, RankedDict, WeightedDict):
        for index in [0, slice(1), slice(None, None, 999)] if "List" in cls.__name__ else [0]:
            seen, container = [], make(cls, range(300))
            container[0] = Meddler()
            container[index] = [1]
            assert (seen, len(container)) == ([300], 0)


def test_a_union_takes_any_mapping(dict_kind):
    ours, other = dict_kind(a=1, b=2), UserDict(c=3, a=4)
    assert list((ours | other).items()) == [("a", 4), ("b", 2), ("c", 3)]
    assert list((other | ours).items()) == [("c", 3), ("a", 1), ("b", 2)]
