"""What Python code expects of any container."""

import abc
import copy
import operator
import re
import sys
import tracemalloc
import typing
import weakref
from collections.abc import Collection, Hashable, Reversible, Sequence
from decimal import Decimal
from fractions import Fraction

import pytest
from helpers import Index, Key, append, is_ranking, make, pop_first, through_pickle
from rankring import IntervalRanking, KeyedRing, RankedDict, Ranking, Ring, WeightedDict


def test_abstract_base_classes(kind):
    container = kind()
    assert isinstance(container, Collection)
    assert isinstance(container, Reversible)
    assert isinstance(container, Sequence) == is_ranking(container)
    assert not isinstance(container, Hashable)
    with pytest.raises(TypeError):
        hash(container)


def test_only_containers_of_one_kind_are_equal(kind):
    for other in (Ranking, IntervalRanking, Ring, KeyedRing, list, tuple):
        assert (kind([1, 2]) == other([1, 2])) == (other is kind)
    assert not operator.eq(kind(), None)


def test_equal_numbers_are_one_key(keyed_kind):
    container = keyed_kind([5, 1, True])
    assert repr(list(container)) == "[5, 1]"
    for one in (1, 1.0, True, Decimal(1), Fraction(1), 1 + 0j):
        assert container.index(one) == 1
    for other in (1.5, "1", None, float("nan"), float("inf"), 2**64 + 1, (1,)):
        assert other not in container


def test_nan_is_found_by_identity(object_kind):
    nan = float("nan")
    container = object_kind([nan, float("nan")])
    assert len(container) == 2
    assert container.index(nan) == 0
    assert float("nan") not in container
    assert container == container.copy()


def test_keys_with_different_hashes_are_not_compared(hashed_kind):
    class EqualToAll(int):
        __hash__ = int.__hash__

        def __eq__(self, other):
            return True

    assert len(hashed_kind(map(EqualToAll, range(20000)))) == 20000


def test_keys_that_all_collide(hashed_kind):
    container = hashed_kind(Key(value % 100) for value in range(200))
    assert [container.index(Key(value)) for value in range(100)] == list(range(100))


def test_an_unhashable_key_is_a_type_error(keyed_kind):
    container = keyed_kind([1])
    for call in (container.contains, container.index, container.erase):
        with pytest.raises(TypeError, match="unhashable"):
            call([])
    with pytest.raises(TypeError):
        append(container, [])


@pytest.mark.parametrize("key", [9, (1, 2), (), None, KeyError("x")])
def test_key_error_carries_the_key(keyed_kind, key):
    container = keyed_kind([1])
    for arguments in ((key, 1), (1, key)):
        with pytest.raises(KeyError) as caught:
            container.move_after(*arguments)
        assert caught.value.args == (key,)


@pytest.mark.parametrize("index", [3, -4, 2**63 - 1, -(2**63), 2**64, 10**30, -(10**30)])
def test_a_bad_index(kind, index):
    with pytest.raises(IndexError):
        kind([1, 2, 3])[index]


@pytest.mark.parametrize("huge", [2**63 - 1, -(2**63), 2**64, -(10**30)])
def test_huge_ranks(ranking_kind, huge):
    ranking = ranking_kind([1, 2, 3])
    for name, *arguments in [
        ("insert_at", huge, 4),
        ("move_to", 1, huge),
        ("erase_at", huge),
        ("erase_range", huge, 1),
        ("erase_range", 1, abs(huge)),
        ("move_range", 0, 1, huge),
    ]:
        with pytest.raises(IndexError):
            getattr(ranking, name)(*arguments)
    assert list(ranking) == [1, 2, 3]


def test_indexes_are_integers(kind):
    container = kind([4, 5, 6])
    assert container[Index(-1)] == 6
    assert list(container[Index(1) :]) == [5, 6]
    assert container.index(6, Index(1)) == 2
    for index in (1.0, "1", None):
        with pytest.raises(TypeError, match="integer"):
            container[index]
    with pytest.raises(ValueError, match="zero"):
        container[::0]


def test_repr(object_kind):
    name = object_kind.__name__
    assert repr(object_kind()) == f"{name}([])"
    assert repr(object_kind("ab")) == f"{name}(['a', 'b'])"
    assert repr(object_kind(range(9999))) == f"{name}({list(range(9999))})"


def test_repr_of_a_ring_that_holds_itself():
    ring = Ring([1])
    ring.insert_before(ring)
    assert repr(ring) == "Ring([1, ...])"
    assert ring == ring


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, operator.methodcaller("copy")])
def test_a_copy_is_independent(kind, duplicate):
    container = kind([1, 2, 3])
    twin = duplicate(container)
    assert twin == container
    pop_first(twin)
    assert (list(container), list(twin)) == ([1, 2, 3], [2, 3])


def test_swap_and_clear(kind):
    a, b = kind([1, 2]), kind([3])
    a.swap(b)
    a.swap(a)
    assert (list(a), list(b)) == ([3], [1, 2])
    b.clear()
    assert list(b) == []
    with pytest.raises(TypeError):
        a.swap([])


@pytest.mark.parametrize("cls", [Ranking, RankedDict, WeightedDict])
@pytest.mark.parametrize("key", ["ab", b"ab", type("Text", (str,), {})("ab")])
def test_move_keys_does_not_take_one_key_for_its_letters(cls, key):
    container = make(cls, [0, "b", key, "a"])
    with pytest.raises(TypeError, match=re.escape(f"pass [{key!r}]")):
        container.move_keys(key, 0)
    assert (container.move_keys("ba", 0), container.move_keys("a", 0)) == (2, 1)
    assert list(container) == ["a", "b", 0, key]


@pytest.mark.parametrize("key_of", [int, float, str, lambda n: str(n).encode()])
def test_many_keys_of_one_type_are_found_as_in_a_dict(hashed_kind, key_of):
    keys = [key_of(n * n % 1009) for n in range(3000)]
    expected = list(dict.fromkeys(keys))
    container = hashed_kind(keys)
    assert all(ours is first for ours, first in zip(container, expected, strict=True))
    for part, wanted in (container, expected), (container[::-2], expected[::-2]):
        assert [part.index(key_of(int(key))) for key in wanted] == list(range(len(part)))


def test_extend_adds_a_repeated_key_once(hashed_kind):
    for keys in [2, 1, 2], [2, 2.0, 1], [(2,), (2.0,)], [str(99), str(99)], [Key(2), Key(2)]:
        container = hashed_kind([1.0])
        container.extend(keys)
        assert repr(list(container)) == repr(list(dict.fromkeys([1.0, *keys])))


def test_reserve():
    ranking = Ranking("abc")
    ranking.reserve(10000)
    assert ranking.rank_of("c") == 2
    with pytest.raises(OverflowError):
        ranking.reserve(Ranking.max_size() + 1)


def test_new_alone_gives_an_empty_container_and_init_refills_it(kind):
    container = kind.__new__(kind)
    assert container == kind()
    append(container, 1)
    assert list(container) == [1]
    container.__init__([2, 3])
    assert list(container) == [2, 3]


def test_subclass(kind):
    class Named(kind):
        def __init__(self, name):
            self.name = name

    container = Named("n")
    append(container, 1)
    twin = container.copy()
    assert (type(twin), twin.name) == (Named, "n")
    assert twin == kind([1]) == container


def test_weak_reference(cls):
    container = cls()
    watch = weakref.ref(container)
    assert watch() is container
    del container
    assert watch() is None


def test_generic_alias(object_kind):
    alias = object_kind[str]
    assert (typing.get_origin(alias), typing.get_args(alias)) == (object_kind, (str,))
    assert alias("ab") == object_kind("ab")


def test_a_subclass_may_derive_from_an_abstract_base_class(cls):
    class Service(abc.ABC):
        @abc.abstractmethod
        def serve(self): ...

    class Queue(cls, Service, Collection):
        def serve(self):
            return pop_first(self)

    assert make(Queue, [4, 5]).serve() == 4


def test_getsizeof_counts_what_is_allocated(cls):
    empty = sys.getsizeof(cls())
    source = make(cls, range(0, 20_000, 2))
    tracemalloc.start()
    container = source.copy()
    allocated = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert allocated > 80_000
    assert sys.getsizeof(container) == pytest.approx(allocated, abs=3000)
    for _ in range(9000):
        pop_first(container)
    container.shrink_to_fit()
    assert empty + 8000 < sys.getsizeof(container) < allocated / 4
    container.clear()
    assert sys.getsizeof(container) == empty


@pytest.mark.parametrize("error", [KeyError, ValueError])
def test_remove_raises_what_users_of_sets_and_of_lists_catch(keyed_kind, error):
    with pytest.raises(error) as caught:
        keyed_kind([1]).remove((2,))
    assert through_pickle(caught.value).args == ((2,),)


def test_a_container_may_be_its_own_source(kind):
    container = kind([1, 2])
    container.__init__(container)
    container.extend(container)
    assert list(container) == [1, 2] * (2 if kind is Ring else 1)


def test_elements_cannot_be_assigned(kind):
    with pytest.raises(TypeError, match="assignment"):
        kind([1])[0] = 2
