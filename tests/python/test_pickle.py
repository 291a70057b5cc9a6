import copy
import pickle
from pathlib import Path

import pytest
from helpers import Node, append
from rankring import IntervalRanking, KeyedRing, Ranking, Ring

# Written by rankring 0.1.0, in protocol 0. Every later release must open it: never write it again.
FIXTURE = Path(__file__).with_name("format-1.pickle")


class Tagged(Ranking):
    __slots__ = ("__dict__", "tag", "unset")

    def __init__(self, tag):
        self.tag = tag


def through_pickle(value, protocol=None):
    return pickle.loads(pickle.dumps(value, protocol))


def test_format_1_opens():
    ranking, ids, ring, keyed_ring, empty = pickle.loads(FIXTURE.read_bytes())
    assert ranking == Ranking(["b", 1, (2, None)])
    assert ranking.rank_of((2, None)) == 2
    assert ids.intervals() == [(7, 1), (-5, 12), (8, 10**18)]
    assert type(ring) is Ring
    assert (ring.container(), ring.position()) == ([[1], "x", "x", ring], 1)
    assert keyed_ring == KeyedRing("cab")
    assert keyed_ring.position() == 2
    assert empty == [Ranking(), IntervalRanking(), Ring(), KeyedRing()]


def test_the_state_is_as_documented():
    assert Ranking("ba").__getstate__() == (1, ["b", "a"], {})
    assert IntervalRanking([3, 1, 2]).__getstate__() == (1, [(3, 1), (1, 2)], {})
    for ring_kind in (Ring, KeyedRing):
        assert ring_kind("ab", 1).__getstate__() == (1, (["a", "b"], 1), {})


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize("values", [[], [3, 1, 2]])
def test_round_trip(kind, protocol, values):
    assert through_pickle(kind(values), protocol) == kind(values)


@pytest.mark.parametrize("duplicate", [through_pickle, copy.deepcopy])
def test_a_container_that_holds_itself(object_kind, duplicate):
    container = object_kind()
    append(container, Node(owner=container))
    twin = duplicate(container)
    assert twin[0].owner is twin
    assert twin[0] is not container[0]
    node = duplicate(container[0])
    assert node.owner.index(node) == 0


@pytest.mark.parametrize("duplicate", [through_pickle, copy.deepcopy, copy.copy])
def test_a_subclass_keeps_its_attributes(duplicate):
    ranking = Tagged("t")
    ranking.note = "n"
    ranking.push_back(1)
    twin = duplicate(ranking)
    assert (type(twin), list(twin), twin.tag, vars(twin)) == (Tagged, [1], "t", {"note": "n"})
    assert not hasattr(twin, "unset")


def test_an_unknown_format(kind):
    with pytest.raises(ValueError, match="cannot read pickle format 2"):
        kind().__setstate__((2, "anything"))


@pytest.mark.parametrize(
    "state", [None, (), (1,), (1, []), ("1", [], {}), (1, [], None), (1, [], {1: 2}), (1, 5, {})]
)
def test_a_damaged_state(kind, state):
    with pytest.raises(ValueError, match="damaged"):
        kind().__setstate__(state)


@pytest.mark.parametrize(
    ("cls", "content"),
    [
        (Ranking, [1, 1.0]),
        (Ranking, "ab"),
        (IntervalRanking, [(1, 5), (5, 1)]),
        (IntervalRanking, [(1, -1)]),
        (IntervalRanking, [(2**63 - 1, 2)]),
        (IntervalRanking, [(1, 2, 3)]),
        (IntervalRanking, [("1", 2)]),
        (IntervalRanking, [1]),
        (Ring, ([1], 1)),
        (Ring, ([1], -1)),
        (Ring, ([], 1)),
        (Ring, ([1], None)),
        (KeyedRing, ([1, 1], 0)),
    ],
)
def test_damaged_content_changes_nothing(cls, content):
    container = cls([8, 9])
    with pytest.raises(ValueError, match="damaged"):
        container.__setstate__((1, content, {}))
    assert list(container) == [8, 9]
