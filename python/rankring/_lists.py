from __future__ import annotations

import reprlib
from collections.abc import Iterable, MutableSequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar, overload

from . import _core
from ._pickles import as_list, damaged
from ._pydantic import ModelField
from ._sequences import Searchable
from ._typing import T2, Subscriptable, T
from ._weights import Weigh, Weighted, given_weights, weigh_argument, weights_of

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import _List
else:
    _List = Subscriptable

Plain = TypeVar("Plain", bound=MutableSequence[Any], covariant=True)
LISTS = _core.TreeListBase, _core.WeightedListBase


class List(Searchable[T], _List[T, Plain]):
    """As with a list, a new one that an operator or copy() makes is `Plain`, not of a subclass."""

    __slots__ = ()

    def copy(self) -> Plain:
        """Return a shallow copy. O(n), and nothing is weighed."""
        return self._rankring_plain_copy()  # type: ignore[no-any-return]

    def __add__(self, other: list[T] | _List[T, Any], /) -> Plain:
        if not isinstance(other, (list, *LISTS)):
            return NotImplemented
        result = self._rankring_plain_copy()
        result.extend(list.copy(other) if isinstance(other, list) else other._rankring_stored())
        return result  # type: ignore[no-any-return]

    @overload
    def __radd__(self, other: list[T], /) -> list[T]: ...
    @overload
    def __radd__(self, other: list[T2], /) -> list[T | T2]: ...
    def __radd__(self, other: list[Any], /) -> list[Any]:
        if not isinstance(other, list):
            return NotImplemented
        return list.__add__(other, self._rankring_stored())

    def __iadd__(self, other: Iterable[T], /) -> Self:
        self._rankring_extend(other)
        return self

    @reprlib.recursive_repr("[...]")
    def __repr__(self, /) -> str:
        return f"{type(self).__name__}({self._rankring_stored()}{weigh_argument(self)})"

    if TYPE_CHECKING:  # as a list's, so that a subclass may give the parameters other names

        def index(
            self, value: object, start: SupportsIndex = 0, stop: SupportsIndex | None = None, /
        ) -> int: ...
        def remove(self, value: T, /) -> None: ...


@_core.own_methods
class TreeList(List[T, "TreeList[T]"], ModelField, _core.TreeListBase[T, "TreeList[T]"]):
    """A list, and an unbounded deque, that inserts, deletes and moves anywhere in O(log n)."""

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, iterable: Iterable[T]) -> None: ...
    def __init__(self, iterable: Iterable[T] = ()) -> None:
        self._rankring_refill(iterable)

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
class WeightedList(
    Weighted[T], List[T, "WeightedList[T]"], _core.WeightedListBase[T, "WeightedList[T]"]
):
    """A TreeList whose elements each weigh weigh(value), or the value itself: an integer from 0 up.

    "How much stands before this one?" and "which is at this offset?" are O(log n). A value is
    weighed once, when it is stored.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, *, weigh: Weigh[T] | None) -> None: ...
    @overload
    def __init__(self, iterable: Iterable[T], weigh: Weigh[T] | None = None) -> None: ...
    def __init__(self, iterable: Iterable[T] = (), weigh: Weigh[T] | None = None) -> None:
        self._rankring_set_weigh(weigh)
        self._rankring_refill(iterable)

    def _rankring_content(self) -> object:
        twin = self._rankring_plain_copy()  # which no other thread edits
        return twin._rankring_stored(), weights_of(twin), twin.weigh

    @staticmethod
    def _rankring_restored(content: object) -> WeightedList[Any]:
        match content:
            case (list(values), weights, weigh):
                restored: WeightedList[Any] = WeightedList()
                with given_weights(restored, weights, len(values), weigh):
                    restored.extend(values)
                return restored
            case _:
                raise damaged("the content is not (values, weights, weigh)")


MutableSequence.register(TreeList)
MutableSequence.register(WeightedList)
