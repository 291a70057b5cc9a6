"""A Ranking's |, &, - and ^."""

import operator
from collections.abc import MutableSet
from collections.abc import Set as AbstractSet

import pytest
from helpers import Key
from hypothesis import given, settings
from hypothesis import strategies as st
from rankring import IntervalRanking, KeyedRing, RankedDict, Ranking
from steps import OBJECTS

# Whether a key stays that is only on the left, on both sides, or only on the right.
STAYS = {"or": "lbr", "and": "b", "sub": "l", "xor": "lr"}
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
@given(st.lists(OBJECTS), st.lists(OBJECTS), st.sampled_from([Ranking, set, frozenset]))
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


@every_operator
def test_any_other_set_answers_for_itself(name):
    for apply in operators(name):
        for view in {2: 0, 3: 0}.keys(), RankedDict({2: 0, 3: 0}).keys():
            assert apply(Ranking([1, 2]), view) == apply({1, 2}, {2, 3})
        for other in [2], "a", None, KeyedRing([2]), IntervalRanking([2]):
            with pytest.raises(TypeError, match="unsupported operand"):
                apply(Ranking([1, 2]), other)


def test_a_subclass_keeps_the_operators_of_a_later_base():
    class OrderedSet(Ranking, MutableSet):
        add = Ranking.append

    union = OrderedSet("ba") | ["c"]
    assert (type(union), list(union)) == (OrderedSet, ["b", "a", "c"])


@every_operator
def test_an_operator_of_a_subclass_also_serves_in_place(name):
    make_new, in_place = operators(name)
    own = type("Own", (Ranking,), {f"__{make_new.__name__.rstrip('_')}__": lambda *_: "own"})
    assert in_place(ranking := own("ab"), {"b", "c"}) == "own"
    assert list(ranking) == ["a", "b"]

    frozen = type("Frozen", (Ranking, AbstractSet), {})("ab")
    assert set(in_place(frozen, {"b", "c"})) == make_new({"a", "b"}, {"b", "c"})
    assert list(frozen) == ["a", "b"]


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
