"""References, cycles, and objects that were never initialised."""

import contextlib
import gc
import sys
from itertools import islice, product

import pytest
from helpers import Key, Node, append, make, pop_first
from rankring import WeightedDict, WeightedList


def alive(cls):
    gc.collect()
    return sum(type(item) is cls for item in gc.get_objects())


def test_no_reference_leaks(hashed_kind):
    keys = [Key(value) for value in range(4)]
    before = [sys.getrefcount(key) for key in keys]
    container = hashed_kind(keys[:3])
    assert not append(container, Key(0))
    container.move_after(Key(0), keys[1])
    container.rename(Key(1), keys[3])
    with contextlib.suppress(KeyError):
        container.move_before(keys[0], keys[1])
    assert container.copy() == container[:]
    next(iter(container))
    container.erase(Key(2))
    pop_first(container)
    del container
    assert [sys.getrefcount(key) for key in keys] == before


def test_no_value_leaks(list_kind, dict_kind):
    value = Node()
    before = sys.getrefcount(value)
    values, mapping = make(list_kind, [value] * 300), make(dict_kind, [value])
    values[3] = mapping[1] = mapping[1] = value
    values[5:9] = values[::-50] * 2
    values[::2] = values[::2]
    del values[::3], values[4:9], mapping[value]
    values.sort(key=id)
    with contextlib.suppress(ValueError):
        values[::2] = [value]
    assert mapping.setdefault(2, value) is mapping.pop(1) is mapping.item_at(0)[1] is values.pop()
    assert not mapping.push_front(2, value)
    assert list(mapping.copy().items()) == [(2, value)]
    del values, mapping
    assert sys.getrefcount(value) == before


@pytest.mark.parametrize("link", [lambda c: c, iter, reversed], ids=["direct", "iter", "reversed"])
def test_a_cycle_is_collected(holder, link):
    before = alive(holder)
    container = make(holder)
    append(container, Node(back=link(container)))
    assert alive(holder) == before + 1
    del container
    assert alive(holder) == before


def test_a_cycle_that_only_the_container_can_break(holder):
    before = alive(holder)
    container = make(holder)
    append(container, iter(container))
    del container
    assert alive(holder) == before


@pytest.mark.parametrize("cls", [WeightedList, WeightedDict])
def test_a_cycle_through_weigh_is_collected(cls):
    before = alive(cls)
    container = cls()
    container.__init__(weigh=container.weight_at)
    del container
    assert alive(cls) == before


def test_a_cycle_through_a_subclass_is_collected(cls):
    class Derived(cls):
        pass

    container = make(Derived, [1])
    container.walk = iter(container)
    del container
    assert alive(Derived) == 0


def test_nothing_is_left_uninitialised(cls):
    iterator_type = type(iter(cls()))
    for create in (
        lambda: object.__new__(cls),
        lambda: object.__new__(iterator_type),
        iterator_type,
    ):
        with pytest.raises(TypeError):
            create()


def test_a_container_cannot_turn_into_another_kind(cls, kind):
    if cls is not kind:
        with pytest.raises(TypeError):
            cls().__class__ = kind
        with pytest.raises(TypeError):
            cls()._rankring_swap(kind())


def test_compiled_methods_survive_any_arguments(cls):
    """Also the private ones, and on an instance of the compiled base itself."""
    errors = (
        AttributeError,
        BufferError,
        LookupError,
        MemoryError,
        OverflowError,
        TypeError,
        ValueError,
    )
    values = [None, 1, -1, 2**63 - 1, (1, 0), slice(None, None, -2)]
    calls = [arguments for count in range(4) for arguments in product(values, repeat=count)]
    methods = [each for each in vars(cls.__base__).values() if hasattr(each, "__objclass__")]
    assert len(methods) > 25
    for method in methods:
        with pytest.raises(TypeError):
            method([], 0)
        container = cls.__base__()
        for arguments in calls:
            container._rankring_assign(make(cls, [2, 1]))
            with contextlib.suppress(*errors):
                method(container, *arguments)
            assert len(container) == len(list(islice(container, 9))) or len(container) > 9
