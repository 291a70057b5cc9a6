from __future__ import annotations

import reprlib
from collections.abc import MutableSequence
from typing import TYPE_CHECKING, Any, overload

from . import _core
from ._container import Container
from ._pickles import as_list, damaged
from ._pydantic import ModelField
from ._typing import T2, T
from ._weights import Weighted, stored_weights, weigh_argument

if TYPE_CHECKING:
    from ._core import _List


@reprlib.recursive_repr("[...]")
def list_repr(self: _List[Any, Any], /) -> str:
    return f"{type(self).__name__}({self._rankring_stored()}{weigh_argument(self)})"


@_core.own_methods
class TreeList(Container[T], ModelField, _core.TreeListBase[T, "TreeList[T]"]):
    """A list, and an unbounded deque, that inserts, deletes and moves anywhere in O(log n)."""

    __module__ = "rankring"
    __slots__ = ("__weakref__",)
    __repr__ = list_repr

    if TYPE_CHECKING:

        @overload
        def __add__(self, other: list[T] | _List[T, Any], /) -> TreeList[T]: ...
        @overload
        def __add__(self, other: list[T2] | _List[T2, Any], /) -> TreeList[T | T2]: ...
        def __add__(self, other: Any, /) -> Any: ...

    @staticmethod
    def _rankring_restored(content: object) -> TreeList[Any]:
        return TreeList(as_list(content))


@_core.own_methods
class WeightedList(Container[T], Weighted[T], _core.WeightedListBase[T, "WeightedList[T]"]):
    """A TreeList whose elements each weigh weigh(value), or the value itself: an integer from 0 up.

    "How much stands before this one?" and "which is at this offset?" are O(log n). A value is
    weighed once, when it is stored.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)
    __repr__ = list_repr

    def _rankring_content(self) -> object:
        twin = self._rankring_plain_copy()  # which no other thread edits
        return twin._rankring_stored(), twin._rankring_weights(), twin.weigh

    @staticmethod
    def _rankring_restored(content: Any) -> WeightedList[Any]:
        match content:
            case (list(values), weights, weigh):
                restored = WeightedList(values, stored_weights(weights, len(values), weigh))
                restored._rankring_set_weigh(weigh)
                return restored
            case _:
                raise damaged("the content is not (values, weights, weigh)")


MutableSequence.register(TreeList)
MutableSequence.register(WeightedList)
