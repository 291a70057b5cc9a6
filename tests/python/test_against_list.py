"""Each container and its model take the same calls, and must give the same results and errors."""

import random

import pytest
from helpers import outcome
from hypothesis import given, settings
from hypothesis import strategies as st
from models import ListKeyedRing, ListRanking, ListRing, call
from rankring import IntervalRanking, KeyedRing, Ranking, Ring
from steps import IDS, OBJECTS, POSITIONS, SLICES, random_steps, steps_of

# Each call with its arguments, in the letters of steps.py.
LIST = [
    *((name, "") for name in ["pop", "reverse", "shrink_to_fit"]),
    *((name, "k") for name in ["append", "remove", "discard"]),
    *((name, "p") for name in ["at", "pop", "__delitem__", "shuffle"]),
    *[("extend", "K"), ("insert", "pk"), ("__delitem__", "P"), ("sort", "ff")],
    *[("push_back", "k"), ("insert_at", "pk"), ("move_range", "pcp")],
]
KEYED = [
    *((name, "k") for name in ["contains", "erase"]),
    *((name, "kk") for name in ["rename", "move_before", "move_after"]),
    ("move_to", "kp"),
]
RANKING = [
    *LIST,
    *KEYED,
    *((name, "") for name in ["front", "back", "pop_front", "pop_back"]),
    *((name, "k") for name in ["rank_of", "push_front", "move_to_front", "move_to_back", "touch"]),
    *((name, "kk") for name in ["insert_before", "insert_after", "rank_of"]),
    *[("erase_at", "p"), ("erase_range", "pc"), ("move_keys", "Kp"), ("ranks_of", "K")],
]
RING = [
    *LIST,
    *((name, "") for name in ["current", "next", "previous", "erase_current"]),
    *((name, "") for name in ["container", "position"]),
    *((name, "k") for name in ["insert_after", "insert_before"]),
    *[("peek", "s"), ("advance", "s"), ("seek_position", "p")],
]
KEYED_RING = [
    *RING,
    *KEYED,
    *((name, "k") for name in ["seek", "distance_to", "move_after_current"]),
    ("distance_to", "kk"),
]
MODELS = {
    Ranking: (ListRanking, [*RANKING, ("swap_at", "pp")]),
    IntervalRanking: (ListRanking, [*RANKING, ("insert_interval", "pkc")]),
    Ring: (ListRing, RING),
    KeyedRing: (ListKeyedRing, KEYED_RING),
}


def keys_of(kind):
    return IDS if kind is IntervalRanking else OBJECTS


def apply(container, model, *step):
    assert outcome(call, container, *step) == outcome(call, model, *step), step


@settings(max_examples=100)
@given(st.data())
def test_calls(kind, data):
    make_model, calls = MODELS[kind]
    start = data.draw(st.lists(keys_of(kind), max_size=20))
    container, model = kind(start), make_model(start)
    for step in data.draw(steps_of(tuple(calls), k=keys_of(kind))):
        apply(container, model, *step)
        assert repr(list(container)) == repr(list(model))


def test_calls_on_a_tree_of_several_levels(kind):
    size = 5000
    rng = random.Random(1)
    start = rng.sample(range(size), size)
    make_model, calls = MODELS[kind]
    container, model = kind(start), make_model(start)
    for step in random_steps(calls, size, rng, 600):
        apply(container, model, *step)
        assert list(container) == list(model)
    assert len(container) > size // 2
    for part in (slice(7, -9), slice(-300, None), slice(None, None, -1), slice(3, None, 101)):
        assert list(container[part]) == list(model)[part]
    assert [container.pop() for _ in model] == list(model)[::-1]
    assert container.empty()


@settings(max_examples=100)
@given(st.data())
def test_sequence_protocols(kind, data):
    container = kind(data.draw(st.lists(keys_of(kind), max_size=20)))
    if kind in (Ring, KeyedRing):
        container.advance(data.draw(POSITIONS))
    model = list(container)
    value, index = data.draw(OBJECTS), data.draw(POSITIONS)
    part = data.draw(SLICES)
    bounds = data.draw(st.lists(POSITIONS, max_size=2))

    assert len(container) == container.size() == len(model)
    assert bool(container) == (not container.empty()) == bool(model)
    assert list(reversed(container)) == model[::-1]
    assert (value in container) == (value in model)
    assert container.count(value) == model.count(value)
    assert outcome(container.index, value, *bounds) == outcome(model.index, value, *bounds)
    assert outcome(container.__getitem__, index) == outcome(model.__getitem__, index)
    assert type(container[part]) is kind
    assert list(container[part]) == model[part]
    assert (container == container[part]) == (model == model[part])
    assert (container != container[part]) == (model != model[part])


@pytest.mark.parametrize("ring_kind", [Ring, KeyedRing])
def test_a_ring_keeps_its_stored_order(ring_kind):
    ring = ring_kind("abc", position=-1)
    assert (ring.container(), ring.position(), list(ring)) == (list("abc"), 2, list("cab"))
    assert ring == ring_kind("cab")
    with pytest.raises(IndexError):
        ring_kind("abc", 3)
