"""A subclass's items survive pickle and copy, whatever state it keeps."""

import copy
import copyreg
import pickle
import threading
from collections import OrderedDict
from collections.abc import Mapping
from functools import partial
from itertools import product
from typing import Generic, TypeVar

import pytest
import rankring
from helpers import Node, append, fixture, make, through_pickle
from rankring import RankedDict, Ring, TreeList, WeightedDict, WeightedList
from subclasses import AddsNothing, CarriesItems, IndexesItems, OmitsLock, WrapsState, derived

PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)
DEEP = {"deepcopy": copy.deepcopy} | {
    f"protocol {protocol}": partial(through_pickle, protocol=protocol) for protocol in PROTOCOLS
}
every_deep_copy = pytest.mark.parametrize("duplicate", DEEP.values(), ids=DEEP)
every_way = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_pickle])


@pytest.fixture
def subclass(monkeypatch):
    """Makes a class that pickle can find."""

    def create(*bases, **methods):
        created = type("Derived", bases, {"__module__": __name__, **methods})
        monkeypatch.setitem(globals(), "Derived", created)
        return created

    return create


def locked(cls, elements):
    container = make(cls, elements)
    container.name, container.lock = "mine", threading.Lock()
    return container


@pytest.mark.parametrize(("version", "count"), [("0.1.0", 4 * 3), ("0.2.0", 8 * 2 + 6)])
def test_format_1_of_subclasses_opens(version, count):
    containers = fixture(f"format-1-subclasses-{version}")
    assert len(containers) == count
    for container in containers:
        mixin, base = type(container).__bases__
        assert container == make(base, [7, 3, 5])
        kept = {AddsNothing: {"name": "mine"}, WrapsState: {"name": "mine", "edition": 4}}
        assert vars(container) == kept.get(mixin, {})


def stored_in_fixture(container):
    """What the containers of formats 2 and 3 hold, as the content of a pickle."""
    expected = make(type(container).__bases__[1], [7, 3, 5])
    if hasattr(expected, "advance"):
        expected.advance(1)
    return expected.__getstate__()[1]


@pytest.mark.parametrize(("name", "count"), [("format-2", 8), ("format-3", 16)])
def test_formats_2_and_3_open(name, count):
    containers = fixture(name)
    assert len(containers) == count
    for container in containers:
        assert container.__reduce__()[2][1] == stored_in_fixture(container)
        assert container.name == "mine"
        if isinstance(container, OmitsLock):
            assert not container.lock.locked()
        else:
            assert container.seen == list(container)


def test_format_3_is_as_documented():
    _, _, parts, _, _, restore = locked(derived(OmitsLock, TreeList), "ab").__reduce__()
    assert (restore.__module__, restore.__name__) == ("rankring", "_restore")
    assert parts == (3, ["a", "b"], {"name": "mine"})
    container = make(derived(IndexesItems, TreeList), "ab")
    container.name = "mine"
    assert container.__reduce__()[2] == parts
    assert make(derived(AddsNothing, TreeList), "ab").__reduce__()[2] == (1, ["a", "b"], {})


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ((4, [], None), "cannot read pickle format 4"),
        *(((version, []), "damaged") for version in (2, 3)),
        *(((version, "ab", None), "damaged") for version in (2, 3)),
        *(((version, [], "a state that nothing reads"), "damaged") for version in (2, 3)),
        *(((version, [], {"name": 1}), "no attribute 'name'") for version in (2, 3)),
    ],
)
def test_a_damaged_format_2_or_3(parts, message):
    with pytest.raises(ValueError, match=message):
        rankring._restore(TreeList(), parts)


@pytest.mark.parametrize(
    ("made_with", "set_state", "expected"),
    [
        ([], lambda self, state: None, [7, 3]),
        ([], lambda self, state: self.__init__([]), [7, 3]),
        ([], lambda self, state: self.extend(state), [7]),
        ([0], lambda self, state: None, [7, 3]),
        ([0], lambda self, state: self.extend(state), [0, 7]),
    ],
)
def test_format_2_reads_the_state_first(subclass, made_with, set_state, expected):
    container = subclass(TreeList, __setstate__=set_state)(made_with)
    rankring._restore(container, (2, [7, 3], [7]))
    assert container == expected


def start_afresh(self, state):
    self.__init__()
    vars(self).update(state)


def listing(self):
    return list(self.items() if isinstance(self, Mapping) else self)


def listing_recipe(self):
    parts = (None, iter(self.items())) if isinstance(self, Mapping) else (iter(self), None)
    return type(self), (), vars(self), *parts


HOOKS = {
    "__getstate__": [lambda self: vars(self).copy(), lambda self: None, lambda self: {}],
    "__setstate__": [
        lambda self, state: vars(self).update(state),
        lambda self, state: vars(self).update(state, size=len(self)),
        lambda self, state: self.clear(),
        start_afresh,
    ],
    "__reduce__": [lambda self: (type(self), (listing(self),), vars(self)), listing_recipe],
    "__getnewargs__": [lambda self: ()],
}


@every_way
@pytest.mark.parametrize("place", ["in the class", "in an earlier base", "in a later base"])
def test_items_are_kept_wherever_a_builtin_keeps_them(subclass, cls, duplicate, place):
    def twin_of(base, hooks):
        mixin = type("Mixin", (), {} if place == "in the class" else hooks)
        bases = (base, mixin) if place == "in a later base" else (mixin, base)
        own = subclass(*bases, **(hooks if place == "in the class" else {}))
        container = own({7: 7, 3: 3} if issubclass(base, Mapping) else [7, 3])
        container.name = "mine"
        twin = duplicate(container)
        return type(twin) is own, list(twin)

    builtin = OrderedDict if issubclass(cls, Mapping) else list
    kept = 0
    for mix in product(*([None, *each] for each in HOOKS.values())):
        hooks = {name: hook for name, hook in zip(HOOKS, mix, strict=True) if hook}
        if place == "in a later base" and "__reduce__" in hooks:
            continue  # ours hides it, as does an OrderedDict's
        theirs = twin_of(builtin, hooks)
        if theirs[1] == [7, 3]:
            kept += 1
            assert twin_of(cls, hooks) == theirs, hooks
    assert kept >= 20


@every_way
def test_setstate_sees_the_items(cls, duplicate):
    assert duplicate(make(derived(IndexesItems, cls), [7, 3])).seen == [7, 3]


@every_way
@pytest.mark.parametrize("base", [WeightedList, WeightedDict])
def test_weigh_outlasts_a_setstate_that_starts_afresh(subclass, base, duplicate):
    twin = duplicate(make(subclass(base, __setstate__=start_afresh), [7, 3]))
    append(twin, 5)
    assert (list(twin), twin.total_weight()) == ([7, 3, 5], 3)


@every_deep_copy
def test_a_state_without_the_items(cls, duplicate):
    container = locked(derived(OmitsLock, cls), [7, 3, 5])
    twin = duplicate(container)
    assert (type(twin), twin, twin.name) == (type(container), container, "mine")
    assert twin.lock is not container.lock


def test_a_shallow_copy_follows_that_state(holder):
    container = locked(derived(OmitsLock, holder), [node := Node()])
    twin = copy.copy(container)
    assert (list(twin), twin.name) == ([node], "mine")
    assert twin.lock is not container.lock


@every_deep_copy
def test_items_and_state_refer_back_to_the_container(holder, duplicate):
    container = locked(derived(OmitsLock, holder), [])
    append(container, node := Node(owner=container))
    container.first = node
    [other] = twin = duplicate(container)
    assert other.owner is twin
    assert other is twin.first is not node


@every_way
def test_the_hooks_of_a_base_that_is_named_after_ours(subclass, duplicate):
    for base in TreeList, RankedDict:
        container = locked(subclass(base, OmitsLock), [7, 3])
        twin = duplicate(container)
        assert (twin, twin.name, twin.lock is container.lock) == (container, "mine", False)


@every_way
def test_a_subclass_that_takes_our_hooks_back(subclass, duplicate):
    ours = {name: getattr(TreeList, name) for name in ("__getstate__", "__setstate__")}
    assert duplicate(subclass(OmitsLock, TreeList, **ours)([7, 3])) == [7, 3]


@every_way
def test_a_reduce_of_its_own_reaches_the_setstate_of_a_later_base(subclass, duplicate):
    own = subclass(TreeList, IndexesItems, __reduce__=lambda self: (own, ([*self],), {"a": 1}))
    assert vars(duplicate(own([7]))) == {"a": 1, "seen": [7]}


@every_way
@pytest.mark.parametrize(
    ("state", "attributes"),
    [
        (None, [None, None]),
        ({}, [None, None]),
        ({"note": 1, "tag": 2}, [1, 2]),
        (({"note": 1}, {"tag": 2}), [1, 2]),
        ((None, {"tag": 2}), [None, 2]),
    ],
)
def test_a_state_without_a_setstate(subclass, duplicate, state, attributes):
    slotted = subclass(TreeList, __slots__=("__dict__", "tag"), __getstate__=lambda _: state)
    twin = duplicate(slotted([7, 3]))
    assert twin == [7, 3]
    assert [getattr(twin, name, None) for name in ("note", "tag")] == attributes


@every_way
@pytest.mark.parametrize(
    ("set_state", "expected"),
    [
        (lambda self, state: None, [7, 3]),
        (lambda self, state: self.__init__(), [7, 3]),
        (lambda self, state: self.__init__([]), [7, 3]),
        (lambda self, state: self.clear(), [7, 3]),
        (lambda self, state: self.extend(state), [7, 3, 7]),
        (lambda self, state: self.clear() or self.extend(state), [7]),
        (lambda self, state: self.__init__(state), [7]),
    ],
)
def test_the_items_come_first_and_are_put_back_if_none_is_left(
    subclass, duplicate, set_state, expected
):
    own = subclass(TreeList, __getstate__=lambda self: [self[0]], __setstate__=set_state)
    assert duplicate(own([7, 3])) == expected


@every_deep_copy
def test_a_state_that_has_the_items_too(cls, duplicate):
    mixins = [WrapsState] if issubclass(cls, Mapping) else [WrapsState, CarriesItems]
    for mixin in mixins:
        assert duplicate(make(derived(mixin, cls), [7, 3])) == make(cls, [7, 3])


def test_a_reduce_makes_a_weigh_again_that_cannot_be_pickled(subclass):
    def init(self, values=()):
        WeightedList.__init__(self, values, lambda value: value + 1)

    with pytest.raises((AttributeError, pickle.PicklingError), match="lambda"):
        pickle.dumps(subclass(CarriesItems, WeightedList, __init__=init)([7, 3]))
    own = subclass(WeightedList, __init__=init, __reduce__=lambda self: (own, (list(self),)))
    assert through_pickle(own([7, 3])).total_weight() == 12


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_pickle])
def test_elements_that_cannot_be_pickled_are_not_dropped(holder, duplicate):
    with pytest.raises(TypeError, match="lock"):
        duplicate(locked(derived(OmitsLock, holder), [threading.Lock()]))


@every_way
@pytest.mark.parametrize("mixin", [AddsNothing, OmitsLock])
def test_a_reduce_that_builds_on_the_inherited_one(subclass, cls, duplicate, mixin):
    def reduce(self):
        return type(self), (), *super(own, self).__reduce__()[2:]

    own = subclass(mixin, cls, __reduce__=reduce)
    container = make(own, [7, 3])
    container.lock = None
    assert duplicate(container) == container


@every_way
def test_a_reduce_that_lists_the_items(subclass, duplicate):
    values = subclass(TreeList, __reduce__=lambda self: (Node, (), {"size": len(self)}))([7])
    assert vars(duplicate(values)) == {"size": 1}
    values = subclass(TreeList, __reduce__=lambda self: (type(self), (), None, iter(self)))([7])
    assert duplicate(values) == [7]
    by_items = subclass(
        RankedDict, __reduce__=lambda self: (dict, (), None, None, iter(self.items()))
    )
    assert duplicate(by_items(a=1)) == {"a": 1}


def test_deepcopy_follows_a_registered_reducer_or_a_name(subclass, monkeypatch):
    monkeypatch.setitem(copyreg.dispatch_table, Ring, lambda ring: (list, (ring.container(),)))
    assert copy.deepcopy(Ring([7])) == [7]
    only = subclass(TreeList, __reduce__=lambda _: "ONLY")()
    assert copy.deepcopy(only) is copy.copy(only) is only


def test_an_alias_with_a_forward_reference(cls):
    container = cls[int, "Later"]() if issubclass(cls, Mapping) else cls["Later"]()
    append(container, 7)
    assert through_pickle(container) == container


def test_a_generic_subclass_may_name_its_bases_in_any_order(holder):
    element = TypeVar("element")

    class First(Generic[element], holder[element]): ...  # noqa: PYI059

    class Last(holder[element], Generic[element]): ...

    assert First[int]() == Last[int]() == holder()
