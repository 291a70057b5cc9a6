"""Each container and its model take the same calls, and must give the same results and errors."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from models import ListKeyedRing, ListRanking, ListRing
from rankring import IntervalRanking, KeyedRing, Ranking, Ring

# Each call with its arguments: a key, a position, a count or steps.
KEYED = {"contains": "k", "erase": "k", "rename": "kk", "move_before": "kk", "move_after": "kk"}
RANKING = KEYED | {
    **dict.fromkeys(["front", "back", "pop_front", "pop_back", "shrink_to_fit"], ""),
    **dict.fromkeys(["rank_of", "push_front", "push_back", "move_to_front", "move_to_back"], "k"),
    **dict.fromkeys(["insert_before", "insert_after"], "kk"),
    **dict.fromkeys(["at", "erase_at"], "p"),
    "insert_at": "pk",
    "move_to": "kp",
    "move_range": "pcp",
    "erase_range": "pc",
}
RING = {
    **dict.fromkeys(["current", "next", "erase_current", "shrink_to_fit"], ""),
    **dict.fromkeys(["insert_after", "insert_before"], "k"),
    **dict.fromkeys(["peek", "advance"], "s"),
    "at": "p",
}
KEYED_RING = RING | KEYED | dict.fromkeys(["seek", "distance_to", "move_after_current"], "k")
MODELS = {
    Ranking: (ListRanking, RANKING),
    IntervalRanking: (ListRanking, RANKING | {"insert_interval": "pkc"}),
    Ring: (ListRing, RING),
    KeyedRing: (ListKeyedRing, KEYED_RING),
}

IDS = st.integers(-3, 12)
# -1 and -2 have one hash, as do the tuples of them.
OBJECTS = IDS | st.sampled_from([None, 1.0, True, 2.5, "a", "b", (), (-1,), (-2,), 2**70])
POSITIONS = st.integers(-14, 14)
BOUNDS = st.none() | POSITIONS | st.sampled_from([-(10**30), 10**30])


def keys_of(kind):
    return IDS if kind is IntervalRanking else OBJECTS


def calls_of(kind):
    steps = POSITIONS | st.integers(-(2**80), 2**80)
    letters = {"k": keys_of(kind), "p": POSITIONS, "c": st.integers(-1, 4), "s": steps}
    return st.one_of(
        st.tuples(st.just(name), *map(letters.get, arguments))
        for name, arguments in MODELS[kind][1].items()
    )


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))  # tells 1 from 1.0 and True
    except KeyError as error:
        return KeyError, error.args
    except (IndexError, ValueError) as error:
        return type(error)


def apply(container, model, name, *arguments):
    expected = outcome(getattr(model, name), *arguments)
    if expected == "None" and name in KEYED:  # a ring's model has no stored order
        expected = repr(container.container().index(arguments[0]))
    assert outcome(getattr(container, name), *arguments) == expected


@settings(max_examples=200)
@given(st.data())
def test_calls(kind, data):
    start = data.draw(st.lists(keys_of(kind), max_size=20))
    container, model = kind(start), MODELS[kind][0](start)
    for call in data.draw(st.lists(calls_of(kind), min_size=10, max_size=40)):
        apply(container, model, *call)
        assert repr(list(container)) == repr(list(model))


def test_calls_on_a_tree_of_several_levels(kind):
    size = 5000
    rng = random.Random(1)
    start = rng.sample(range(size), size)
    make_model, calls = MODELS[kind]
    container, model = kind(start), make_model(start)
    letters = {"k": (0, size * 5 // 4), "p": (-size, size), "c": (0, 40), "s": (-size, size)}
    for _ in range(1000):
        name = rng.choice(list(calls))
        apply(container, model, name, *(rng.randint(*letters[c]) for c in calls[name]))
        assert list(container) == list(model)
    for part in (slice(7, -9), slice(-300, None), slice(None, None, -1), slice(3, None, 101)):
        assert list(container[part]) == list(model)[part]
    drain = "erase_current" if kind in (Ring, KeyedRing) else "pop_back"
    for _ in range(len(container) + 1):
        apply(container, model, drain)
    assert container.empty()


@settings(max_examples=200)
@given(st.data())
def test_sequence_protocols(kind, data):
    container = kind(data.draw(st.lists(keys_of(kind), max_size=20)))
    if kind in (Ring, KeyedRing):
        container.advance(data.draw(POSITIONS))
    model = list(container)
    value, index = data.draw(OBJECTS), data.draw(POSITIONS)
    part = slice(data.draw(BOUNDS), data.draw(BOUNDS), data.draw(BOUNDS.filter(lambda s: s != 0)))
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
