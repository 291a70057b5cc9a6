import copy
import pickle

import pytest
from helpers import Node, append, fixture, make, through_pickle
from rankring import (
    IntervalRanking,
    KeyedRing,
    RankedDict,
    Ranking,
    Ring,
    TreeList,
    WeightedDict,
    WeightedList,
)


class Tagged(Ranking):
    __slots__ = ("__dict__", "tag", "unset")

    def __init__(self, tag):
        self.tag = tag


def test_format_1_opens():
    ranking, ids, ring, keyed_ring, empty = fixture("format-1")
    assert ranking == Ranking(["b", 1, (2, None)])
    assert ranking.rank_of((2, None)) == 2
    assert ids.intervals() == [(7, 1), (-5, 12), (8, 10**18)]
    assert type(ring) is Ring
    assert (ring.container(), ring.position()) == ([[1], "x", "x", ring], 1)
    assert keyed_ring == KeyedRing("cab")
    assert keyed_ring.position() == 2
    assert empty == [Ranking(), IntervalRanking(), Ring(), KeyedRing()]


def test_format_1_of_a_tree_list_opens():
    values = fixture("format-1-tree-list")
    assert (type(values), values[:3], values[3] is values) == (TreeList, ["b", 1, (2, None)], True)


def test_format_1_of_a_ranked_dict_opens():
    mapping = fixture("format-1-ranked-dict")
    assert type(mapping) is RankedDict
    assert mapping.items()[:] == [("b", 1), ((2, None), [3]), ("self", mapping)]
    assert (mapping.rank_of("self"), mapping.note) == (2, "n")


def test_format_1_of_a_weighted_list_opens():
    plain, by_length = fixture("format-1-weighted-list")
    assert (type(plain), plain, plain.weigh, plain.locate(3)) == (
        WeightedList,
        [3, 0, 2],
        None,
        (2, 0),
    )
    assert (by_length, by_length.weigh) == (["ab", [1, 2, 3]], len)
    assert by_length.total_weight() == 3  # the list had one element when it was weighed


def test_format_1_of_a_weighted_dict_opens():
    plain, by_length = fixture("format-1-weighted-dict")
    assert (type(plain), list(plain.items()), plain.weigh) == (
        WeightedDict,
        [("b", 3), ("a", 2)],
        None,
    )
    assert (by_length, by_length.weigh) == ({1: "ab", 2: [1, 2, 3]}, len)
    assert (by_length.offset_of(2), by_length.total_weight()) == (2, 3)


def test_the_state_is_as_documented():
    assert Ranking("ba").__getstate__() == (1, ["b", "a"], {})
    assert IntervalRanking([3, 1, 2]).__getstate__() == (1, [(3, 1), (1, 2)], {})
    assert TreeList("ba").__getstate__() == (1, ["b", "a"], {})
    assert RankedDict(b=1).__getstate__() == (1, (["b"], [1]), {})
    assert WeightedList(["ab"], len).__getstate__() == (1, (["ab"], [2], len), {})
    assert WeightedDict(b=3).__getstate__() == (1, (["b"], [3], [3], None), {})
    for ring_kind in (Ring, KeyedRing):
        assert ring_kind("ab", 1).__getstate__() == (1, (["a", "b"], 1), {})


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize("values", [[], [3, 1, 2]])
def test_round_trip(cls, protocol, values):
    twin = through_pickle(make(cls, values), protocol)
    assert (type(twin), twin) == (cls, make(cls, values))


@pytest.mark.parametrize("duplicate", [through_pickle, copy.deepcopy])
def test_a_container_that_holds_itself(holder, duplicate):
    container = make(holder)
    append(container, node := Node(owner=container))
    [other] = twin = duplicate(container)
    assert other.owner is twin
    assert other is not node
    other = duplicate(node)
    assert other in other.owner


@pytest.mark.parametrize("duplicate", [through_pickle, copy.deepcopy, copy.copy])
def test_a_subclass_keeps_its_attributes(duplicate):
    ranking = Tagged("t")
    ranking.note = "n"
    ranking.push_back(1)
    twin = duplicate(ranking)
    assert (type(twin), list(twin), twin.tag, vars(twin)) == (Tagged, [1], "t", {"note": "n"})
    assert not hasattr(twin, "unset")


def test_slots_are_kept_under_a_class_that_ends_init_subclass(cls):
    class Registry(cls):
        __slots__ = ()

        def __init_subclass__(cls):
            pass

    class Slotted(Registry):
        __slots__ = ("tag",)

    container = make(Slotted, [1])
    container.tag = 5
    assert copy.copy(container).tag == copy.deepcopy(container).tag == 5


@pytest.mark.parametrize("duplicate", [through_pickle, copy.copy, lambda c: c.copy()])
def test_a_dict_keeps_its_attributes(dict_kind, duplicate):
    mapping = dict_kind(a=1)
    mapping.note = "n"
    assert vars(duplicate(mapping)) == {"note": "n"}


def test_an_unknown_format(cls):
    with pytest.raises(ValueError, match="cannot read pickle format 2"):
        cls().__setstate__((2, "anything"))


@pytest.mark.parametrize(
    "state", [None, (), (1,), (1, []), ("1", [], {}), (1, [], None), (1, [], {1: 2}), (1, 5, {})]
)
def test_a_damaged_state(cls, state):
    with pytest.raises(ValueError, match="damaged"):
        cls().__setstate__(state)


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
        (TreeList, (1,)),
        (RankedDict, ([1, 1], [2, 3])),
        (RankedDict, ([1], [])),
        (WeightedList, ([1], [], None)),
        (WeightedList, ([1], [-1], None)),
        (WeightedList, ([1], [1.0], None)),
        (WeightedList, ([1, 2], [2**62, 2**62], None)),
        (WeightedList, ([1], [1], "len")),
        (WeightedDict, ([1, 1], [2, 3], [2, 3], None)),
        (WeightedDict, ([1], [2], [2])),
    ],
)
def test_damaged_content_changes_nothing(cls, content):
    container = make(cls, [8, 9])
    with pytest.raises(ValueError, match="damaged"):
        container.__setstate__((1, content, {}))
    assert list(container) == [8, 9]


def test_a_refused_attribute_changes_nothing(cls):
    class Slotted(cls):
        __slots__ = ("tag",)

    container = make(Slotted, [1, 2])
    state = 1, make(cls, [9]).__getstate__()[1], {"tag": 1, "other": 2}
    if hasattr(container, "__dict__"):
        container.__setstate__(state)
        assert (list(container), container.tag, vars(container)) == ([9], 1, {"other": 2})
    else:
        with pytest.raises(ValueError, match="no attribute 'other'"):
            container.__setstate__(state)
        assert (list(container), hasattr(container, "tag")) == ([1, 2], False)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda c: c.copy()])
@pytest.mark.parametrize(
    "hook",
    [{"__getnewargs__": lambda _: ("n",)}, {"__getnewargs_ex__": lambda _: ((), {"name": "n"})}],
)
def test_a_subclass_whose_new_takes_arguments(cls, duplicate, hook):
    named = type("Named", (cls,), {"__new__": lambda kind, name: cls.__new__(kind), **hook})
    container = named.__new__(named, "n")
    append(container, 4)
    assert list(duplicate(container)) == [4]


def test_a_subclass_that_refuses_pickling_is_copied_by_its_own_hook(cls):
    class Private(cls):
        def __getstate__(self):
            raise TypeError("not to be stored")

    with pytest.raises(TypeError, match="not to be stored"):
        copy.copy(make(Private, [1]))
    Private.__copy__ = lambda self: super(Private, self).__copy__()
    assert list(copy.copy(make(Private, [1]))) == [1]


def test_a_copy_follows_a_state_that_builds_on_the_inherited_one(cls):
    class Forgetful(cls):
        def __getstate__(self):
            return *super().__getstate__()[:2], {}

    container = make(Forgetful, [1])
    container.cache = 5
    twin = copy.copy(container)
    assert (type(twin), list(twin), vars(twin)) == (Forgetful, [1], {})
