"""The calls of a dict that are not compiled."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias, cast

from ._arrays import Ranked
from ._container import EVERYTHING, Container
from ._typing import K, Subscriptable, V
from ._views import ITEM, RankedItems, RankedKeys, RankedValues
from ._weights import weigh_argument

if TYPE_CHECKING:
    from _typeshed import SupportsKeysAndGetItem
    from typing_extensions import Self

    from ._core import _Dict

    _Source: TypeAlias = SupportsKeysAndGetItem[K, V] | Iterable[tuple[K, V]]
else:
    _Dict = Subscriptable


class Dict(Container[K], Ranked[K], _Dict[K, V]):
    """As in an OrderedDict, what adds items goes through a subclass's __setitem__."""

    __slots__ = ()

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], value: Any = None) -> Dict[Any, Any]:
        """Return a new dict in which each key of iterable has that value."""
        result = cls()
        for key in iterable:
            result[key] = value
        return result

    def update(self, items: _Source[K, V] = (), /, **named: V) -> None:
        """Store the items of a mapping, or (key, value) pairs, and then the named ones."""
        source: Any = items
        if hasattr(source, "keys"):
            for key in source.keys():  # noqa: SIM118
                self[key] = source[key]
        else:
            for key, value in source.items() if hasattr(source, "items") else source:
                self[key] = value
        if named:
            Dict.update(self, cast(Any, named))

    def keys(self) -> RankedKeys[K]:
        """Return a view of the keys, which can also be indexed and sliced."""
        return RankedKeys(self)

    def values(self) -> RankedValues[V]:
        """Return a view of the values, which can also be indexed and sliced."""
        return RankedValues(self)

    def items(self) -> RankedItems[K, V]:
        """Return a view of the (key, value) pairs, which can also be indexed and sliced."""
        return RankedItems(self)

    def __or__(self, other: Mapping[K, V], /) -> Self:
        if not isinstance(other, Mapping):
            return NotImplemented
        result = self.copy()
        Dict.update(result, other)
        return result

    def __ror__(self, other: Mapping[K, V], /) -> Self:
        if not isinstance(other, Mapping):
            return NotImplemented
        result = self.copy()
        result.clear()
        Dict.update(result, other)
        Dict.update(result, items_of(self))
        return result

    def __ior__(self, other: _Source[K, V], /) -> Self:
        Dict.update(self, other)
        return self

    if not TYPE_CHECKING:  # to which this would promise an array
        __array_ufunc__ = None  # so that `==` with a NumPy number is False, and asks for no array

        def __array__(self, *_arguments: object, **_named: object) -> NoReturn:
            """Without this, NumPy and pandas would take the keys for the values."""
            name = type(self).__name__
            raise TypeError(f"a {name} is not an array: pass dict(d), or d.keys() or d.values()")

    @reprlib.recursive_repr()
    def __repr__(self, /) -> str:
        items = ", ".join([f"{key!r}: {value!r}" for key, value in items_of(self)])
        return f"{type(self).__name__}({{{items}}}{weigh_argument(self)})"


def items_of(mapping: _Dict[K, V]) -> Iterator[tuple[K, V]]:
    """Iterate over the items, and go on after an edit."""
    return mapping._rankring_iterate(EVERYTHING, ITEM, True)
