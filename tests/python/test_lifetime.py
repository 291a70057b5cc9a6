"""References, cycles, deep nesting, and objects that were never initialised."""

import contextlib
import gc
import sys
import warnings

import pytest
from helpers import Key, Node, append, pop_first
from rankring import Ring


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


@pytest.mark.parametrize("link", [lambda c: c, iter, reversed], ids=["direct", "iter", "reversed"])
def test_a_cycle_is_collected(object_kind, link):
    before = alive(object_kind)
    container = object_kind()
    append(container, Node(back=link(container)))
    assert alive(object_kind) == before + 1
    del container
    assert alive(object_kind) == before


def test_a_cycle_that_only_the_container_can_break(object_kind):
    before = alive(object_kind)
    container = object_kind()
    append(container, container if object_kind is Ring else iter(container))
    del container
    assert alive(object_kind) == before


def test_a_cycle_through_a_subclass_is_collected(kind):
    class Derived(kind):
        pass

    container = Derived([1])
    container.walk = iter(container)
    del container
    assert alive(Derived) == 0


def test_deep_nesting_is_freed(object_kind, run_alone):
    script = """
        import weakref
        nest = Kind()
        innermost = weakref.ref(nest)
        for _ in range(50_000):
            nest = Kind([nest if Kind.__name__ == "Ring" else iter(nest)])
        del nest
        print(innermost())
    """
    assert run_alone(object_kind, script) == "None"


def test_deep_nesting_is_a_recursion_error(object_kind, run_alone):
    script = """
        import copy, pickle

        class Nest(Kind):
            def __hash__(self):
                return 0

        a, b, c, d = Nest(), Nest(), Nest(), Nest()
        for _ in range(20_000):
            a, b = Nest([a]), Nest([b])
        c.__init__([d])
        d.__init__([c])
        for work in (
            lambda: a == b,
            lambda: c == d,
            lambda: b[0] in a,
            lambda: repr(a),
            lambda: copy.deepcopy(a),
            lambda: pickle.dumps(a),
        ):
            try:
                work()
            except RecursionError:
                print("refused")
    """
    assert run_alone(object_kind, script).split() == ["refused"] * 6


def test_only_the_public_classes_have_instances(kind):
    for make in (kind.__base__, lambda: object.__new__(kind), type(iter(kind()))):
        with pytest.raises(TypeError):
            make()

    class Bare(kind.__base__):
        __slots__ = ()

    with pytest.raises(TypeError):
        Bare.__new__(Bare).__class__ = kind.__base__


def test_an_iterator_made_by_new_is_empty(kind):
    iterator_type = type(iter(kind()))
    iterator = iterator_type.__new__(iterator_type)
    gc.collect()
    assert next(iterator, "end") == "end"
    with warnings.catch_warnings(), pytest.raises(TypeError):  # noqa: PT012
        warnings.simplefilter("ignore")
        iterator.__length_hint__()


def test_compiled_methods_check_self(kind):
    for name, method in vars(kind.__base__).items():
        if type(method).__name__ != "nb_method" or name == "__eq__":
            continue
        for wrong in (None, [], iter(kind())):
            for arguments in ([], [0], [slice(0)], [0, 0], [0, 0, 0]):
                with pytest.raises(TypeError):
                    method(wrong, *arguments)
