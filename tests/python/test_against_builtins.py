"""The lists and dicts take the same calls as a built-in, and must give the same results."""

import operator
import random
from collections import OrderedDict, deque
from itertools import accumulate

import pytest
from helpers import outcome
from hypothesis import given, settings
from hypothesis import strategies as st
from models import ListRanking, call
from rankring import RankedDict, TreeList, WeightedDict, WeightedList
from steps import OBJECTS, POSITIONS, SLICES, random_steps, steps_of

LIST = (
    *((name, "") for name in ["pop", "popleft", "reverse", "rotate", "shrink_to_fit"]),
    *((name, "v") for name in ["append", "appendleft", "remove", "count", "__contains__"]),
    *((name, "V") for name in ["extend", "extendleft", "__iadd__", "__add__", "__lt__", "__ge__"]),
    *((name, "p") for name in ["pop", "__getitem__", "__delitem__", "shuffle"]),
    *((name, "P") for name in ["__getitem__", "__delitem__"]),
    *[("index", "v"), ("index", "vpp"), ("insert", "pv"), ("rotate", "s"), ("sort", "ff")],
    *[("__setitem__", "pv"), ("__setitem__", "PV"), ("move_range", "pcp"), ("swap_at", "pp")],
)
DICT = (
    *((name, "") for name in ["popitem", "reverse", "shrink_to_fit"]),
    *((name, "k") for name in ["__getitem__", "__delitem__", "__contains__", "get", "pop"]),
    *((name, "k") for name in ["move_to_end", "move_to_front", "move_to_back", "rank_of"]),
    *((name, "kv") for name in ["__setitem__", "get", "pop", "setdefault", "rank_of"]),
    *((name, "kv") for name in ["push_front", "push_back"]),
    *((name, "kk") for name in ["rename", "move_before", "move_after"]),
    *((name, "p") for name in ["key_at", "item_at", "erase_at", "shuffle"]),
    *[("popitem", "f"), ("move_to_end", "kf"), ("update", "I"), ("sort", "ff"), ("ranks_of", "K")],
    *[("insert_at", "pkv"), ("insert_before", "kkv"), ("insert_after", "kkv"), ("move_to", "kp")],
    *[("move_range", "pcp"), ("move_keys", "Kp"), ("erase_range", "pc"), ("swap_at", "pp")],
)


def weigh(value):
    return len(repr(value)) - 1


class ListModel(list):
    def sort(self, **options):
        self[:] = sorted(self, **options)

    def shuffle(self, rng):
        rng.shuffle(self)

    def rotate(self, steps=1):
        self._as_deque("rotate", steps % max(len(self), 1))

    def move_range(self, *arguments):
        order = ListRanking(range(len(self)))
        order.move_range(*arguments)
        self[:] = [self[position] for position in order]

    def swap_at(self, i, j):
        self[i], self[j] = self[j], self[i]

    def shrink_to_fit(self):
        pass

    def __getattr__(self, name):
        return lambda *arguments: self._as_deque(name, *arguments)

    def _as_deque(self, name, *arguments):
        values = deque(self)
        result = getattr(values, name)(*arguments)
        self[:] = values
        return result


class DictModel(OrderedDict):
    def pop(self, key, *default):
        if key not in self and not default:
            raise KeyError(key)  # OrderedDict's own error would lose None, and unpack a tuple
        return super().pop(key, *default)

    def move_to_end(self, key, last=True):
        self[key]
        super().move_to_end(key, last)

    def __delitem__(self, key):
        self[key]
        super().__delitem__(key)

    def key_at(self, rank):
        return list(self)[rank]

    def item_at(self, rank):
        return list(self.items())[rank]

    def erase_at(self, rank):
        return (key := self.key_at(rank)), self.pop(key)

    def __getattr__(self, name):
        return lambda *arguments, **options: self._as_ranking(name, *arguments, **options)

    def _as_ranking(self, name, *arguments, **options):
        values = dict(self)
        if name.startswith(("push", "insert")):
            *arguments, value = arguments
            values.setdefault(arguments[-1], value)
        elif name == "rename":
            values[arguments[1]] = values.get(arguments[0])
        order = ListRanking(self)
        result = getattr(order, name)(*arguments, **options)
        self.clear()
        self.update((key, values[key]) for key in order)
        return result


def pair_of(cls, content):
    container = cls(content, weigh) if cls in (WeightedList, WeightedDict) else cls(content)
    return container, (ListModel if cls in (TreeList, WeightedList) else DictModel)(content)


def apply(container, model, *step):
    def plain(target):
        result = call(target, *step)
        return list(result) if isinstance(result, TreeList | WeightedList) else result

    assert outcome(plain, container) == outcome(plain, model), step


def check_content(container, model):
    content = (lambda c: list(c.items())) if isinstance(model, dict) else list
    assert repr(content(container)) == repr(content(model))
    assert container == model == container


def check_weights(container, model):
    weights = list(map(weigh, model.values() if isinstance(model, dict) else model))
    offsets = [0, *accumulate(weights)]
    assert container.total_weight() == offsets[-1]
    assert list(map(container.weight_at, range(len(model)))) == weights
    assert list(map(container.offset_at, range(len(offsets)))) == offsets
    covered = [(at, within) for at, weight in enumerate(weights) for within in range(weight)]
    assert list(map(container.locate, range(offsets[-1]))) == covered
    if isinstance(model, dict):
        assert list(map(container.offset_of, model)) == offsets[:-1]


def run(cls, content, steps):
    container, model = pair_of(cls, content)
    for step in steps:
        apply(container, model, *step)
        check_content(container, model)
    if hasattr(cls, "weigh"):
        check_weights(container, model)
    return container


@settings(max_examples=100)
@given(st.lists(OBJECTS, max_size=20), steps_of(LIST))
def test_list_calls(list_kind, start, steps):
    run(list_kind, start, steps)


@settings(max_examples=100)
@given(st.lists(st.tuples(OBJECTS, OBJECTS), max_size=20), steps_of(DICT))
def test_dict_calls(dict_kind, start, steps):
    run(dict_kind, start, steps)


def test_list_calls_on_a_tree_of_several_levels(list_kind):
    assert len(run(list_kind, range(9000), random_steps(LIST, 9000, random.Random(1), 300))) > 5000


def test_dict_calls_on_a_tree_of_several_levels(dict_kind):
    items = [(key, -key) for key in range(4000)]
    assert len(run(dict_kind, items, random_steps(DICT, 4000, random.Random(1), 200))) > 3000


@pytest.mark.parametrize("iterate", [iter, reversed])
@settings(max_examples=30)
@given(st.lists(OBJECTS, max_size=20), steps_of(LIST))
def test_a_list_iterator_survives_edits(list_kind, iterate, start, steps):
    container, model = pair_of(list_kind, start)
    ours, theirs = iterate(container), iterate(model)
    for step in steps:
        apply(container, model, *step)
        assert operator.length_hint(ours) == operator.length_hint(theirs)
        assert next(ours, "end") == next(theirs, "end")


@settings(max_examples=50)
@given(st.dictionaries(OBJECTS, OBJECTS), POSITIONS | SLICES, OBJECTS | st.tuples(OBJECTS, OBJECTS))
def test_views(content, index, member):
    mapping = RankedDict(content)
    for name in ("keys", "values", "items"):
        ours, theirs = getattr(mapping, name)(), getattr(content, name)()
        assert outcome(ours.__getitem__, index) == outcome(list(theirs).__getitem__, index)
        assert list(reversed(ours)) == list(reversed(theirs))
        assert (len(ours), member in ours) == (len(theirs), member in theirs)
        if name != "values":
            for operation in (operator.and_, operator.or_, operator.sub, operator.xor, operator.le):
                assert operation(ours, {member}) == operation(theirs, {member})
                assert operation({member}, ours) == operation({member}, theirs)
