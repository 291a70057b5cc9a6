"""A test here would never end if it walked the ids."""

import copy
import pickle
from decimal import Decimal
from fractions import Fraction

import pytest
from helpers import Index, Node
from rankring import IntervalRanking

END = 10**18
LOWEST, HIGHEST = -(2**63), 2**63 - 1


@pytest.fixture
def huge():
    ids = IntervalRanking(range(1, END))
    ids.move_to_front(END // 2)
    return ids


def test_reads(huge):
    assert len(huge) == END - 1
    assert (huge[0], huge[1], huge[-1]) == (END // 2, 1, END - 1)
    assert next(reversed(huge)) == END - 1
    assert (END - 1 in huge, END in huge, 1e17 in huge, "x" in huge) == (True, False, True, False)
    assert (huge.index(END - 1), huge.count(END - 1), huge.count(0.5)) == (END - 2, 1, 0)
    with pytest.raises(ValueError, match="not in"):
        huge.index(END - 1, 0, -1)


def test_slices(huge):
    assert huge[:] == huge
    assert huge[3:-2].intervals() == [(3, END // 2 - 3), (END // 2 + 1, END // 2 - 3)]
    assert list(huge[:: END // 4]) == [END // 2, END // 4, END // 2 + 1, END * 3 // 4 + 1]
    assert list(huge[:-3:-1]) == [END - 1, END - 2]


def test_copies(huge):
    for twin in (
        huge.copy(),
        copy.deepcopy(huge),
        pickle.loads(pickle.dumps(huge)),
        IntervalRanking(huge),
        IntervalRanking.from_intervals(huge.intervals()),
        eval(repr(huge)),
    ):
        assert twin == huge
        twin.move_to_back(END - 2)
        assert twin != huge


def test_range_edits(huge):
    huge.move_range(1, END // 2 - 1, 0)
    huge.erase_range(2, END - 4)
    assert list(huge) == [1, 2, END - 1]


def test_repr():
    assert repr(IntervalRanking()) == "IntervalRanking([])"
    assert repr(IntervalRanking.iota(5, 10)) == "IntervalRanking(range(5, 15))"
    assert repr(IntervalRanking([3, 1, 2])) == "IntervalRanking.from_intervals([(3, 1), (1, 2)])"
    assert list(eval(repr(IntervalRanking(range(0, 99, 2))))) == list(range(0, 99, 2))


def test_what_cannot_fit_is_refused(huge, kind):
    for source in (range(0, END, 2), reversed(huge), iter(huge)):
        with pytest.raises(MemoryError):
            kind(source)


@pytest.mark.parametrize("step", [-1, 2])
def test_a_slice_that_cannot_fit_is_refused(huge, step):
    with pytest.raises(MemoryError):
        huge[::step]


def test_limits():
    assert list(IntervalRanking([HIGHEST, LOWEST])) == [HIGHEST, LOWEST]
    assert list(IntervalRanking(range(HIGHEST, HIGHEST + 1))) == [HIGHEST]
    assert list(IntervalRanking(range(10**30, 0))) == []
    for ids in ([HIGHEST + 1], [LOWEST - 1], range(HIGHEST, HIGHEST + 2), range(LOWEST, HIGHEST)):
        with pytest.raises(OverflowError):
            IntervalRanking(ids)
    full = IntervalRanking.iota(LOWEST, IntervalRanking.max_size())
    assert (len(full), full[-1], full[1:][0]) == (HIGHEST, -2, LOWEST + 1)
    with pytest.raises(OverflowError):
        full.push_back(5)


def test_only_integers_are_stored():
    ids = IntervalRanking([Index(3), True])
    assert repr(list(ids)) == "[3, 1]"
    assert ids.rank_of(Index(1)) == 1
    for value in (2.0, "2", None):
        with pytest.raises(TypeError):
            ids.push_back(value)


def test_an_equal_number_finds_any_id():
    modulus = 2**61 - 1
    edges = {laps * modulus + offset for laps in range(-4, 5) for offset in range(-3, 4)}
    ids = IntervalRanking(sorted(edges | {LOWEST, HIGHEST}))
    assert [ids.rank_of(Fraction(number)) for number in ids] == list(range(len(ids)))
    assert Fraction(HIGHEST + 1) not in ids
    for number in *map(float, ids), 0.5, -0.0, -1e19, float("inf"), float("nan"):
        assert (number in ids) == (number in list(ids))


def test_list_calls_on_whole_intervals(huge):
    huge.sort()
    huge.extend(range(END, 2 * END))
    del huge[5:-5]
    assert huge.intervals() == [(1, 5), (2 * END - 5, 5)]


def test_list_calls_that_cannot_fit_are_refused(huge):
    before = huge.intervals()
    for call in (
        huge.reverse,
        huge.shuffle,
        lambda: huge.sort(key=abs),
        lambda: huge.extend(range(5, 2 * END)),
        lambda: huge.move_keys(huge, 0),
        lambda: huge.ranks_of(huge),
        lambda: huge.__delitem__(slice(None, None, 2)),
        lambda: copy.copy(iter(huge)),
    ):
        with pytest.raises(MemoryError):
            call()
    assert huge.intervals() == before


def test_an_extend_past_the_largest_size_adds_nothing():
    ids = IntervalRanking.iota(LOWEST, HIGHEST - 1)
    with pytest.raises(OverflowError):
        ids.extend([5, 7])
    assert ids.intervals() == [(LOWEST, HIGHEST - 1)]


def test_other_objects_that_equal_an_id():
    ids = IntervalRanking([-1, 5, HIGHEST])

    class Wrapped(Node):
        def __hash__(self):
            return hash(self.id)

        def __eq__(self, other):
            return self.id == other

    assert [ids.rank_of(Wrapped(id=n), None) for n in (-1, 5, -2)] == [0, 1, None]
    assert ids.rank_of(Decimal(HIGHEST)) == 2
    for value in (Decimal("1e999999999"), Decimal("nan"), 5 + 1j, float(HIGHEST)):
        assert value not in ids
