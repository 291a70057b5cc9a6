"""A Ranking's |, &, - and ^."""

import operator
import tracemalloc
from collections.abc import Set as AbstractSet
from itertools import product

import pytest
from helpers import Key
from hypothesis import given, settings
from hypothesis import strategies as st
from rankring import KeyedRing, RankedDict, Ranking
from steps import OBJECTS

# Whether a key stays that is only on the left, on both sides, or only on the right.
STAYS = {"or": "lbr", "and": "b", "sub": "l", "xor": "lr"}
SETS = [
    Ranking,
    set,
    frozenset,
    lambda keys: dict.fromkeys(keys).keys(),
    lambda keys: RankedDict.fromkeys(keys).keys(),
]
every_operator = pytest.mark.parametrize("name", STAYS)


def operators(name):
    return getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")


def expected(name, left, right):
    kept = [key for key in left if ("b" if key in right else "l") in STAYS[name]]
    return kept + [key for key in right if key not in left and "r" in STAYS[name]]


class Derived(Ranking):
    def __contains__(self, key):
        raise AssertionError("as with a set, no hook is called")

    __len__ = __iter__ = copy = append = extend = erase = __contains__


@every_operator
@settings(max_examples=40)
@given(st.lists(OBJECTS), st.lists(OBJECTS), st.sampled_from(SETS))
def test_against_lists(name, left, right, right_kind):
    make_new, in_place = operators(name)
    a, b = Ranking(left), right_kind(right)
    before = repr(list(a))  # tells 1 from 1.0 and True
    wanted = repr(expected(name, list(a), list(b)))
    result = make_new(a, b)
    assert (type(result), repr(list(result)), repr(list(a))) == (Ranking, wanted, before)
    assert in_place(a, b) is a
    assert repr(list(a)) == wanted
    assert list(map(a.rank_of, a)) == list(range(len(a)))


@every_operator
def test_one_ranking_on_both_sides(name):
    for apply in operators(name):
        ranking = Ranking(range(300))
        assert list(apply(ranking, ranking)) == expected(name, range(300), range(300))


@every_operator
def test_a_subclass_gives_a_plain_ranking(name):
    make_new, in_place = operators(name)
    for left, right in ("cab", "bd"), ("bd", "cab"):
        result = make_new(Derived(left), Derived(right))
        assert (type(result), list(result)) == (Ranking, expected(name, left, right))
        assert in_place(Derived(left), Derived(right)) == result


class Listed(AbstractSet):
    """A set that goes by identity, so it may hold keys that are equal."""

    def __init__(self, *keys):
        self.keys = keys

    def __contains__(self, key):
        return any(key is each for each in self.keys)

    def __iter__(self):
        return iter(self.keys)

    def __len__(self):
        return len(self.keys)


@every_operator
def test_a_foreign_set_adds_no_key_twice(name):
    for apply in operators(name):
        result = apply(Ranking([0]), Listed(Key(1), Key(1), 2, 2.0))
        assert list(result) == expected(name, [0], [Key(1), 2])


@every_operator
def test_only_a_set_is_taken(name):
    for apply, other in product(operators(name), [[2], "a", None, KeyedRing([2]), {2: 0}]):
        with pytest.raises(TypeError, match="unsupported operand"):
            apply(Ranking([1, 2]), other)


@every_operator
def test_no_other_object_takes_the_place_of_a_container(name, keyed_kind):
    greedy = type("Greedy", (), {f"__r{name}__": lambda *_: "greedy"})()
    make_new, in_place = operators(name)
    assert make_new(keyed_kind([1]), greedy) == "greedy"
    for other in [greedy] if keyed_kind is Ranking else [greedy, {1: 0}.keys()]:
        with pytest.raises(TypeError, match="unsupported operand"):
            in_place(keyed_kind([1]), other)


@pytest.mark.parametrize("apply", [operator.and_, operator.sub, operator.iand, operator.isub])
@pytest.mark.parametrize("base", [Ranking, set, frozenset])
def test_a_long_subclass_on_the_right_is_not_copied(apply, base):
    long = type("Long", (base,), {"__contains__": None, "__iter__": None})(range(20_000))
    tracemalloc.start()
    result = apply(Ranking([5, -1]), long)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert list(result) == ([5] if "and" in apply.__name__ else [-1])
    assert peak < 20_000


def test_a_subclass_may_build_on_both_forms():
    class Both(Ranking):
        def __or__(self, other):
            return Both(super().__or__(other))

        def __ior__(self, other):
            return super().__ior__(other)

    ranking = Both("a")
    assert operator.ior(ranking, {"b"}) is ranking
    assert list(ranking) == ["a", "b"]


@every_operator
def test_a_failed_comparison_changes_nothing(name):
    ranking = Ranking([1, 2, Key(1)])
    with pytest.raises(ZeroDivisionError):
        operators(name)[1](ranking, Ranking([2, 3, Key(2, on_eq=lambda: 1 // 0)]))
    assert list(ranking) == [1, 2, Key(1)]


@pytest.mark.parametrize("apply", [operator.and_, operator.isub])
def test_only_the_shorter_side_is_hashed(apply):
    class Counted(int):
        def __hash__(self):
            hashed.append(self)
            return int(self)

    for sizes in (1000, 3), (3, 1000):
        hashed = []
        left, right = (Ranking(map(Counted, range(size))) for size in sizes)
        hashed.clear()
        apply(left, right)
        assert 3 <= len(hashed) <= 9
