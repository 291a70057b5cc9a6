"""Lists in an order set by hand, with rank, select and move in O(log n)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, SupportsIndex, overload

from . import _core
from ._core import __version__ as __version__
from ._mixins import REPR_ITEMS, Circular, K, Keyed, T, damaged, short_list

if TYPE_CHECKING:
    from typing_extensions import Self

__all__ = ["IntervalRanking", "KeyedRing", "Ranking", "Ring"]

# Up to this length, reading a slice id by id beats passing over the intervals before it.
_SHORT_SLICE = 256


class Ranking(Keyed[K], _core.RankingBase[K]):
    """Unique hashable keys in an order that is set by hand.

    The rank of a key, the key at a rank, and moving a key anywhere are all O(log n).
    Of equal keys in the iterable, the first is kept.
    """

    __slots__ = ("__weakref__",)

    def __init__(self, iterable: Iterable[K] = ()) -> None:
        self._fill(iterable)

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> K: ...
    @overload
    def __getitem__(self, index: slice, /) -> Ranking[K]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> K | Ranking[K]:
        return Ranking(self._iterate(index)) if isinstance(index, slice) else self.at(index)

    def _content(self) -> object:
        return list(self._iterate(slice(None)))

    def _restore(self, content: object) -> None:
        if not isinstance(content, list):
            raise damaged("the content is not a list")
        restored = Ranking(content)
        if len(restored) != len(content):
            raise damaged("a key is repeated")
        self.swap(restored)


class IntervalRanking(Keyed[int], _core.IntervalRankingBase):
    """A ranking of 64-bit integers that stores each run of consecutive ids as one interval.

    Time and memory depend on the number of runs, so IntervalRanking(range(1, 10**18)) is O(1).
    Of equal ids in the iterable, the first is kept.
    """

    __slots__ = ("__weakref__",)

    def __init__(self, iterable: Iterable[SupportsIndex] = ()) -> None:
        if isinstance(iterable, IntervalRanking):
            self._assign(iterable)
        elif isinstance(iterable, range) and iterable and iterable.step == 1:
            self._refill(())
            self.insert_interval(0, iterable.start, iterable.stop - iterable.start)
        else:
            self._fill(iterable)

    @classmethod
    def iota(cls, first: SupportsIndex, count: SupportsIndex) -> Self:
        """Return the ids first, ..., first + count - 1. O(1)."""
        return cls.from_intervals([(first, count)])

    @classmethod
    def from_intervals(cls, intervals: Iterable[tuple[SupportsIndex, SupportsIndex]]) -> Self:
        """Undo intervals(). Raises ValueError if two of the (first, count) pairs overlap."""
        result = cls()
        for first, count in intervals:
            if not result.insert_interval(len(result), first, count):
                raise ValueError(f"the interval ({first}, {count}) overlaps an earlier one")
        return result

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> IntervalRanking: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> int | IntervalRanking:
        if not isinstance(index, slice):
            return self.at(index)
        ranks = range(len(self))[index]
        if ranks.step == 1 and len(ranks) > _SHORT_SLICE:
            return IntervalRanking.from_intervals(self._intervals_in(index))
        return IntervalRanking(self._iterate(index))

    def __repr__(self) -> str:
        name = type(self).__name__
        match self._first_intervals(REPR_ITEMS + 1):
            case []:
                return f"{name}([])"
            case [(first, count)]:
                return f"{name}({range(first, first + count)})"
            case intervals:
                return f"{name}.from_intervals({short_list(intervals)})"

    def _content(self) -> object:
        return self.intervals()

    def _restore(self, content: object) -> None:
        if not isinstance(content, list):
            raise damaged("the content is not a list")
        try:
            restored = IntervalRanking.from_intervals(content)
        except (OverflowError, TypeError, ValueError) as error:
            raise damaged(str(error)) from error
        self.swap(restored)


class Ring(Circular[T], _core.RingBase[T]):
    """Any objects in a circle, with a cursor that starts at the given position.

    Iteration makes one lap from the cursor, and indexes count from it.
    """

    __slots__ = ("__weakref__",)

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> T: ...
    @overload
    def __getitem__(self, index: slice, /) -> Ring[T]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> T | Ring[T]:
        return Ring(self._iterate(index)) if isinstance(index, slice) else self.at(index)

    def _restore(self, content: object) -> None:
        self._restore_as(Ring, content)


class KeyedRing(Circular[K], Keyed[K], _core.KeyedRingBase[K]):
    """A ring of unique hashable keys: a playlist, or a round-robin whose members come and go.

    The cursor stays on its key through every edit, and goes to the successor if that key is
    erased. Of equal keys in the iterable, the first is kept.
    """

    __slots__ = ("__weakref__",)

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> K: ...
    @overload
    def __getitem__(self, index: slice, /) -> KeyedRing[K]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> K | KeyedRing[K]:
        return KeyedRing(self._iterate(index)) if isinstance(index, slice) else self.at(index)

    def _restore(self, content: object) -> None:
        self._restore_as(KeyedRing, content)


Sequence.register(Ranking)
Sequence.register(IntervalRanking)
