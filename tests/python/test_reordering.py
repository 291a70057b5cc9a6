"""Sorts, and moves that move nothing."""

import itertools
import random

import pytest
from helpers import Key, Node, make
from rankring import (
    IntervalRanking,
    KeyedRing,
    RankedDict,
    Ranking,
    Ring,
    WeightedDict,
    WeightedList,
)

HASHED = [Ranking, KeyedRing, RankedDict, WeightedDict]


@pytest.mark.parametrize("cls", HASHED)
@pytest.mark.parametrize("key", [None, lambda each: each.value % 7], ids=["plain", "key"])
def test_a_sort_neither_hashes_nor_equates(cls, key):
    class Ordered(Node):
        def __hash__(self):
            calls.append("hash")
            return self.value // 2

        def __eq__(self, other):
            calls.append("eq")
            return self is other

        def __lt__(self, other):
            return self.value < other.value

    calls = []
    keys = [Ordered(value=value) for value in random.Random(1).sample(range(3000), 3000)]
    container = make(cls, keys)
    calls.clear()
    container.sort(key=key, reverse=True)
    assert calls == []
    keys.sort(key=key, reverse=True)
    assert container._rankring_stored() == keys
    assert [container.move_to(each, rank) for rank, each in enumerate(keys)] == list(range(3000))


def test_a_key_that_is_stored_twice_is_sorted_with_its_values():
    class Fickle(Node):
        def __hash__(self):
            return self.code

    twice = Fickle(code=1)
    mapping = RankedDict({twice: "first", 0: "other"})
    twice.code = 2
    mapping[twice] = "second"
    mapping.sort(key=bool)
    assert list(mapping.values()) == ["other", "first", "second"]


def test_a_cursor_or_a_weight_stays_with_one_place_of_an_object():
    ring = Ring("aab", position=1)
    weights, ranks = itertools.count(1), itertools.cycle([2, 0, 1])
    values = WeightedList("aab", lambda _: next(weights))
    for container in ring, values:
        container.sort(key=lambda _: next(ranks))
    assert (ring.container(), ring.position()) == (list("aba"), 0)
    assert [values.weight_at(position) for position in range(3)] == [2, 3, 1]


def test_sort_takes_its_arguments_only_by_name(cls):
    with pytest.raises(TypeError, match="at most 0 arguments"):
        make(cls, [1]).sort(abs)


def moves_of(container, keys):
    """Every move within a container of these keys, as a method's name and its arguments."""
    positions = range(len(keys))
    subsets = [[], *itertools.product(keys, repeat=2)]
    arguments = {
        **{name: [keys] for name in ["move_to_front", "move_to_back", "move_after_current"]},
        **{name: [keys, keys] for name in ["move_before", "move_after"]},
        "touch": [keys],
        "move_to_end": [keys, [False, True]],
        "move_to": [keys, positions],
        "move_keys": [subsets, range(len(keys) + 1)],
        "move_range": [range(3), range(3), range(3)],
        "swap_at": [positions, positions],
    }
    for name in filter(dir(container).__contains__, arguments):
        yield from ((name, each) for each in itertools.product(*arguments[name]))


@pytest.mark.parametrize(
    ("cls", "key_of"),
    [
        *itertools.product(HASHED, [int, lambda n: f"key {n}", Key]),
        *itertools.product([IntervalRanking, Ring], [int]),
    ],
)
def test_only_a_move_that_moves_something_ends_iteration(cls, key_of):
    outcomes = set()
    for name, arguments in moves_of(cls, list(map(key_of, range(4)))):
        container = make(cls, map(key_of, range(4)))
        before, expected = container._rankring_stored(), list(container)
        iterator = iter(container)
        seen = [next(iterator)]
        getattr(container, name)(*arguments)
        outcomes.add(moved := container._rankring_stored() != before)
        if moved:
            with pytest.raises(RuntimeError, match="during iteration"):
                next(iterator)
        else:
            assert [*seen, *iterator] == expected, (name, arguments)
    assert outcomes == {False, True}
