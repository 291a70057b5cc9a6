"""A subclass's items survive pickle and copy, whatever state it keeps."""

import copy
import copyreg
import pickle
import threading
import weakref
from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

import pytest
import rankring
from helpers import Node, append, arguments_for, fixture, make, through_pickle
from rankring import RankedDict, Ring, TreeList, WeightedDict, WeightedList
from subclasses import AddsNothing, CarriesItems, OmitsLock, WrapsState, derived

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


def test_format_2_opens():
    containers = fixture("format-2")
    assert len(containers) == 8
    for container in containers:
        expected = make(type(container).__bases__[1], [7, 3, 5])
        if hasattr(expected, "advance"):
            expected.advance(1)
        assert container.__reduce__()[2] == (2, expected.__getstate__()[1], {"name": "mine"})
        assert not container.lock.locked()


def test_format_2_is_as_documented():
    container = locked(derived(OmitsLock, TreeList), "ab")
    restore = container.__reduce__()[5]
    assert (restore.__module__, restore.__name__) == ("rankring", "_restore")
    assert container.__reduce__()[2] == (2, ["a", "b"], {"name": "mine"})
    assert b"_restore" not in pickle.dumps(make(derived(WrapsState, TreeList), "ab"))


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ((3, [], None), "cannot read pickle format 3"),
        ((2, []), "damaged"),
        ((2, "ab", None), "damaged"),
        ((2, [], "a state that nothing reads"), "damaged"),
        ((2, [], {"name": 1}), "no attribute 'name'"),
    ],
)
def test_a_damaged_format_2(parts, message):
    with pytest.raises(ValueError, match=message):
        rankring._restore(TreeList(), parts)


@every_deep_copy
def test_a_state_without_the_items(cls, duplicate):
    container = locked(derived(OmitsLock, cls), [7, 3, 5])
    twin = duplicate(container)
    assert (type(twin), twin, twin.name) == (type(container), container, "mine")
    assert twin.lock is not container.lock


def test_a_shallow_copy_follows_that_state(list_kind, dict_kind):
    for base in list_kind, dict_kind:
        container = locked(derived(OmitsLock, base), [node := Node()])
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


def test_a_later_base_may_reduce_or_copy(subclass, cls):
    class Later:
        def __reduce__(self):
            return str, ("reduced",)

        def __deepcopy__(self, memo):
            return "copied"

    container = subclass(cls, Later)()
    assert (through_pickle(container), copy.deepcopy(container)) == ("reduced", "copied")


@every_deep_copy
def test_a_later_base_may_reduce_by_protocol(subclass, cls, duplicate):
    class Later:
        def __reduce_ex__(self, protocol):
            return super().__reduce_ex__(protocol) if self else (str, ("empty",))

    own = subclass(cls, Later)
    assert (duplicate(own()), duplicate(make(own, [7]))) == ("empty", make(cls, [7]))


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
        (lambda self, state: self.extend(state), [7]),
        (lambda self, state: self.__init__(state), [7]),
        (lambda self, state: self.__init__(state[:0]), []),
        (lambda self, state: self.clear(), []),
    ],
)
def test_the_items_are_put_in_unless_setstate_edits(subclass, duplicate, set_state, expected):
    own = subclass(TreeList, __getstate__=lambda self: [self[0]], __setstate__=set_state)
    assert duplicate(own([7, 3])) == expected


@every_deep_copy
def test_released_ways_of_keeping_a_state(cls, duplicate):
    mixins = [WrapsState] if issubclass(cls, Mapping) else [WrapsState, CarriesItems]
    for mixin in mixins:
        assert duplicate(make(derived(mixin, cls), [7, 3])) == make(cls, [7, 3])


def test_the_state_of_another_container_does_not_count(subclass):
    own = subclass(TreeList, __getstate__=lambda _: {"other": pickle.dumps(Ring([1]))})
    assert through_pickle(own([7, 3])) == [7, 3]


def test_a_weigh_that_cannot_be_pickled(subclass):
    def init(self, values=()):
        WeightedList.__init__(self, values, lambda value: value + 1)

    twin = through_pickle(subclass(CarriesItems, WeightedList, __init__=init)([7, 3]))
    assert (twin, twin.total_weight()) == ([7, 3], 12)

    container = subclass(OmitsLock, WeightedList, __init__=init)([7, 3])
    container.lock = None
    assert copy.deepcopy(container).total_weight() == 12
    with pytest.raises((AttributeError, pickle.PicklingError), match="lambda"):
        pickle.dumps(container)


@every_way
def test_a_setstate_that_uses_up_its_state(subclass, duplicate):
    def set_state(self, state):
        self.__init__(state.pop("items"), partial(lambda weight, _: weight, 2))
        for node in self:
            node.owner = self

    own = subclass(CarriesItems, WeightedList, __setstate__=set_state)
    container = own.__new__(own)
    set_state(container, {"items": [node := Node()]})
    [other] = twin = duplicate(container)
    assert (other.owner is twin, twin.total_weight()) == (True, 2)
    assert node.owner is (twin if other is node else container)


@every_deep_copy
def test_a_state_that_stands_in_for_elements_that_cannot_be_pickled(subclass, holder, duplicate):
    def set_state(self, state):
        self.__init__(*arguments_for(holder, [threading.Lock() for _ in range(state)]))

    own = subclass(holder, __getstate__=lambda self: len(self), __setstate__=set_state)
    assert len(duplicate(make(own, [threading.Lock(), threading.Lock()]))) == 2


@pytest.mark.parametrize("items", [{}, {"a": bytes(10**6)}])
def test_a_dict_that_makes_its_weigh_again(subclass, items):
    def set_state(self, state):
        self.__init__(state[0], lambda value: len(value))

    own = subclass(WeightedDict, __getstate__=lambda self: [dict(self)], __setstate__=set_state)
    twin = through_pickle(own(items, lambda value: len(value)))
    assert (twin, twin.weigh("abc")) == (items, 3)


def test_a_state_of_format_1_that_is_made_by_hand(subclass):
    own = subclass(TreeList, __getstate__=lambda self: (1, [each() for each in self], {}))
    assert through_pickle(own([weakref.ref(Node)])) == [Node]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_pickle])
def test_elements_that_cannot_be_pickled_are_not_dropped(holder, duplicate):
    with pytest.raises(TypeError, match="lock"):
        duplicate(locked(derived(OmitsLock, holder), [threading.Lock()]))


def test_setstate_is_not_tried_where_pickle_takes_the_items(subclass):
    states = []
    own = subclass(TreeList, __getstate__=lambda _: 7, __setstate__=states.append)
    assert (through_pickle(own([3])), states) == ([3], [7])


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
