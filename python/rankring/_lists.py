from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable, MutableSequence
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex

from . import _core
from ._container import EVERYTHING, T, as_list, damaged
from ._sequences import Searchable
from ._rankring_weights import Weighted

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import _List
else:
    _List = Generic


class List(Searchable[T], _List[T]):
    """As with a list, a new one that an operator or copy() makes is never of a subclass."""

    __slots__ = ()

    def copy(self) -> Self:
        """Return a shallow copy. O(n), and nothing is weighed."""
        return self._rankring_slice(EVERYTHING)

    def __add__(self, other: list[T] | List[T], /) -> Self:
        if not isinstance(other, list | List):
            return NotImplemented
        result = self._rankring_slice(EVERYTHING)
        result._rankring_extend(other)
        return result

    def __radd__(self, other: list[T], /) -> list[T]:
        return [*other, *self] if isinstance(other, list) else NotImplemented

    def __iadd__(self, other: Iterable[T], /) -> Self:
        self._rankring_extend(other)
        return self

    @reprlib.recursive_repr("[...]")
    def __repr__(self, /) -> str:
        return f"{type(self).__name__}({self._rankring_stored()}{self._rankring_options()})"

    def _rankring_options(self) -> str:
        return ""


@_core.own_methods
class TreeList(List[T], _core.TreeListBase[T]):
    """A list, and an unbounded deque, that inserts, deletes and moves anywhere in O(log n)."""

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    def __init__(self, iterable: Iterable[T] = ()) -> None:
        self._rankring_refill(iterable)

    @staticmethod
    def _rankring_restored(content: object) -> TreeList[Any]:
        return TreeList(as_list(content))


@_core.own_methods
class WeightedList(Weighted[T], List[T], _core.WeightedListBase[T]):
    """A TreeList whose elements each weigh weigh(value), or the value itself: an integer from 0 up.

    "How much stands before this one?" and "which is at this offset?" are O(log n). A value is
    weighed once, when it is stored.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    def __init__(
        self, iterable: Iterable[T] = (), weigh: Callable[[T], SupportsIndex] | None = None
    ) -> None:
        self._rankring_set_weigh(weigh)
        self._rankring_refill(iterable)

    def _rankring_content(self) -> object:
        twin = WeightedList[T]()  # which no other thread edits
        twin._rankring_assign(self)
        return twin._rankring_stored(), twin._rankring_weights(), twin.weigh

    @staticmethod
    def _rankring_restored(content: object) -> WeightedList[Any]:
        match content:
            case (list(values), weights, weigh):
                restored = WeightedList[Any]()
                with restored._rankring_given_weights(weights, len(values), weigh):
                    restored.extend(values)
                return restored
            case _:
                raise damaged("the content is not (values, weights, weigh)")


MutableSequence.register(TreeList)
MutableSequence.register(WeightedList)
