"""The views of a dict. Unlike the built-in ones, they can be indexed, and sliced to lists."""

from __future__ import annotations

import reprlib
from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsIndex, cast, overload

from ._container import EVERYTHING
from ._typing import K, T, V

if TYPE_CHECKING:
    from ._core import _Dict

KEY, VALUE, ITEM = range(3)
BACKWARD = slice(None, None, -1)
ABSENT = object()


class View(Generic[T]):
    __slots__ = ()
    _part: ClassVar[int]
    _mapping: _Dict[Any, Any]

    @property
    def mapping(self) -> Mapping[Any, Any]:
        """A read-only proxy of the dict."""
        return MappingProxyType(cast(Mapping[Any, Any], self._mapping))

    def __len__(self) -> int:
        return self._mapping._rankring_size()

    def __iter__(self) -> Iterator[T]:
        return self._mapping._rankring_iterate(EVERYTHING, self._part)

    def __reversed__(self) -> Iterator[T]:
        return self._mapping._rankring_iterate(BACKWARD, self._part)

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> T: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[T]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> Any:
        if isinstance(index, slice):
            return list(self._mapping._rankring_iterate(index, self._part, True))
        item = self._mapping._rankring_item_at(index)
        return item if self._part == ITEM else item[self._part]

    @reprlib.recursive_repr()
    def __repr__(self, /) -> str:
        return f"{type(self).__name__}({self[:]})"


class RankedKeys(View[K], KeysView[K]):
    __slots__ = ()
    _part = KEY

    def __contains__(self, key: object) -> bool:
        return self._mapping._rankring_get(key, ABSENT) is not ABSENT


class RankedValues(View[V], ValuesView[V]):
    __slots__ = ()
    _part = VALUE

    def __contains__(self, value: object) -> bool:
        return value in self._mapping._rankring_iterate(EVERYTHING, VALUE, True)


class RankedItems(View[tuple[K, V]], ItemsView[K, V]):
    __slots__ = ()
    _part = ITEM

    def __contains__(self, item: object) -> bool:
        if not isinstance(item, tuple) or len(item) != 2:
            return False
        value = self._mapping._rankring_get(item[0], ABSENT)
        return value is not ABSENT and (value is item[1] or bool(value == item[1]))
