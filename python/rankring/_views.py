"""The views of a dict. Unlike the built-in ones, they can be indexed, and sliced to lists."""

from __future__ import annotations

import reprlib
from abc import abstractmethod
from collections.abc import (
    Callable,
    Container,
    ItemsView,
    Iterable,
    Iterator,
    KeysView,
    Mapping,
    ValuesView,
)
from collections.abc import Set as AbstractSet
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsIndex, cast, overload

from ._container import EVERYTHING
from ._typing import K, T, V

if TYPE_CHECKING:
    from ._core import _Dict

KEY, VALUE, ITEM = range(3)
BACKWARD = slice(None, None, -1)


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


class SetView(View[T]):
    """The operators that programs use most, without the Python loops of the inherited ones."""

    __slots__ = ()

    @abstractmethod
    def _compiled_contains(self) -> Callable[[object], bool]:
        """Return a form of `in` that runs no Python code of ours."""

    def __and__(self, other: Iterable[Any]) -> set[T]:
        if isinstance(other, SETS) and len(other) > self._mapping._rankring_size():
            return set(filter(contains_of(other), self))
        if not isinstance(other, Iterable):
            return NotImplemented
        return set(filter(self._compiled_contains(), other))

    def __rand__(self, other: Iterable[Any]) -> set[Any]:
        return self.__and__(other)

    def __le__(self, other: AbstractSet[Any]) -> bool:
        if not isinstance(other, (SetView, AbstractSet)):
            return NotImplemented
        return self._mapping._rankring_size() <= len(other) and all(map(contains_of(other), self))

    def __ge__(self, other: AbstractSet[Any]) -> bool:
        if not isinstance(other, (SetView, AbstractSet)):
            return NotImplemented
        return len(self) >= len(other) and all(map(self._compiled_contains(), other))

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        return not any(map(self._compiled_contains(), other))


SETS: tuple[type[Any], ...] = set, frozenset, type({}.keys()), SetView


def contains_of(keys: Container[Any]) -> Callable[[object], bool]:
    return keys._compiled_contains() if isinstance(keys, SetView) else keys.__contains__


class RankedKeys(SetView[K], KeysView[K]):
    __slots__ = ()
    _part = KEY

    def __contains__(self, key: object) -> bool:
        return self._mapping._rankring_has_key(key)

    def _compiled_contains(self) -> Callable[[object], bool]:
        return self._mapping._rankring_has_key


class RankedValues(View[V], ValuesView[V]):
    __slots__ = ()
    _part = VALUE

    def __contains__(self, value: object) -> bool:
        return value in self._mapping._rankring_iterate(EVERYTHING, VALUE, True)


class RankedItems(SetView[tuple[K, V]], ItemsView[K, V]):
    __slots__ = ()
    _part = ITEM

    def __contains__(self, item: object) -> bool:
        return self._mapping._rankring_has_item(item)

    def _compiled_contains(self) -> Callable[[object], bool]:
        return self._mapping._rankring_has_item
