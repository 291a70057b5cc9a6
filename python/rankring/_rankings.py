from __future__ import annotations

import contextlib
import numbers
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from . import _core
from ._arrays import Ranked
from ._container import Container, refuse_set_operator
from ._pickles import as_list, check_distinct, damaged
from ._pydantic import ModelField
from ._typing import K2, K

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Self


@_core.own_methods
class Ranking(Container[K], Ranked[K], ModelField, _core.RankingBase[K]):
    """Unique hashable keys in an order that is set by hand.

    The rank of a key, the key at a rank, and moving a key anywhere are all O(log n).
    Of equal keys in the iterable, the first is kept.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: SupportsIndex, /) -> K: ...
        @overload
        def __getitem__(self, index: slice, /) -> Ranking[K]: ...
        def __getitem__(self, index: Any, /) -> Any: ...

        def __or__(self, other: Ranking[K2] | AbstractSet[K2], /) -> Ranking[K | K2]: ...
        def __xor__(self, other: Ranking[K2] | AbstractSet[K2], /) -> Ranking[K | K2]: ...
        def __and__(self, other: Ranking[Any] | AbstractSet[Any], /) -> Ranking[K]: ...
        def __sub__(self, other: Ranking[Any] | AbstractSet[Any], /) -> Ranking[K]: ...
        def __ior__(self, other: Ranking[K] | AbstractSet[K], /) -> Self: ...  # type: ignore[misc]
        def __ixor__(self, other: Ranking[K] | AbstractSet[K], /) -> Self: ...  # type: ignore[misc]
        def __iand__(self, other: Ranking[Any] | AbstractSet[Any], /) -> Self: ...
        def __isub__(self, other: Ranking[Any] | AbstractSet[Any], /) -> Self: ...

    def touch_all(self, keys: Iterable[K]) -> NDArray[np.int64]:
        """Touch each key, and return their old ranks as a NumPy array, with -1 for a new one.

        These are the stack distances of a trace, which may so come in pieces.
        keys is an array, a column or any iterable. O(log n) a key.
        """
        import numpy as np

        from ._columns import read_keys

        touched = read_keys(keys)
        hash(touched)  # refuses an unhashable key before the first edit
        ranks = np.empty(len(touched), np.int64)
        self._rankring_touch_all(touched, ranks)
        return ranks

    @staticmethod
    def _rankring_restored(content: object) -> Ranking[Any]:
        restored = Ranking(keys := as_list(content))
        check_distinct(restored, keys)
        return restored

    @classmethod
    def _rankring_validated(cls, elements: Any) -> object:
        try:
            return cls(elements)
        except TypeError as error:  # an unhashable key, which pydantic reports as a ValueError
            raise ValueError(str(error)) from error


@_core.own_methods
class IntervalRanking(Container[int], Ranked[int], _core.IntervalRankingBase):
    """A ranking of 64-bit integers that stores each run of consecutive ids as one interval.

    Time and memory depend on the number of runs, so IntervalRanking(range(1, 10**18)) is O(1).
    Of equal ids in the iterable, the first is kept.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    def __init__(self, iterable: Iterable[SupportsIndex] = ()) -> None:
        if isinstance(iterable, _core.IntervalRankingBase):
            self._rankring_assign(iterable)
        elif isinstance(iterable, range) and iterable and iterable.step == 1:
            self._rankring_refill(())
            self.insert_interval(0, iterable.start, iterable.stop - iterable.start)
        else:
            self._rankring_refill(iterable)

    @classmethod
    def iota(cls, first: SupportsIndex, count: SupportsIndex) -> Self:
        """Return the ids first, ..., first + count - 1. O(1)."""
        return cls.from_intervals([(first, count)])

    @classmethod
    def from_intervals(cls, intervals: Iterable[tuple[SupportsIndex, SupportsIndex]]) -> Self:
        """Undo intervals(). Raises ValueError if two of the (first, count) pairs overlap."""
        result = cls()
        for first, count in intervals:
            if not result.insert_interval(result._rankring_size(), first, count):
                raise ValueError(f"the interval ({first}, {count}) overlaps an earlier one")
        return result

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: SupportsIndex, /) -> int: ...
        @overload
        def __getitem__(self, index: slice, /) -> IntervalRanking: ...
        def __getitem__(self, index: Any, /) -> Any: ...
    else:
        __ior__ = __iand__ = __isub__ = __ixor__ = refuse_set_operator

    def extend(self, iterable: Iterable[SupportsIndex]) -> None:
        """Append each absent id, or none if that fails. A range of new ids takes O(log n)."""
        ids = IntervalRanking(iterable)
        match ids._rankring_first_intervals(2):
            case [(first, count)] if self.insert_interval(self._rankring_size(), first, count):
                pass
            case _:
                self._rankring_extend(ids)

    def __repr__(self) -> str:
        name = type(self).__name__
        match _core.IntervalRankingBase.intervals(self):
            case []:
                return f"{name}([])"
            case [(first, count)]:
                return f"{name}({range(first, first + count)})"
            case intervals:
                return f"{name}.from_intervals({intervals})"

    @staticmethod
    def _rankring_equal_integer(value: Any) -> int | None:
        """Return the id that a Decimal, a Fraction or the like stands for in a look-up."""
        guess = hash(value)  # a small integer is its own hash, except -1
        if isinstance(value, numbers.Number):
            with contextlib.suppress(ArithmeticError, AttributeError, TypeError, ValueError):
                real = getattr(value, "real")  # noqa: B009
                guess = int(real) if -(2**63) <= real < 2**63 else guess
        return next((n for n in (guess, -1) if hash(n) == hash(value) and n == value), None)

    def _rankring_content(self) -> object:
        return _core.IntervalRankingBase.intervals(self)

    @staticmethod
    def _rankring_restored(content: object) -> IntervalRanking:
        intervals = as_list(content)
        try:
            return IntervalRanking.from_intervals(intervals)
        except (OverflowError, TypeError, ValueError) as error:
            raise damaged(str(error)) from error


Sequence.register(Ranking)
Sequence.register(IntervalRanking)
