from __future__ import annotations

import operator
import reprlib
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex, TypeAlias, cast

from . import _core
from ._arrays import Ranked
from ._container import EVERYTHING, Container, K, V, check_distinct, damaged
from ._views import ITEM, VALUE, RankedItems, RankedKeys, RankedValues
from ._rankring_weights import Weighted

if TYPE_CHECKING:
    from _typeshed import SupportsKeysAndGetItem
    from typing_extensions import Self

    from ._core import _Dict

    _Source: TypeAlias = SupportsKeysAndGetItem[K, V] | Iterable[tuple[K, V]]
else:
    _Dict = Generic


class Dict(Container[K], Ranked[K], _Dict[K, V]):
    """As in an OrderedDict, what adds items goes through a subclass's __setitem__."""

    __slots__ = ()

    @classmethod
    def fromkeys(cls, iterable: Iterable[K], value: Any = None) -> Self:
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

    def __eq__(self, other: object, /) -> bool:
        if not isinstance(other, dict | Dict):
            return NotImplemented
        if len(self) != len(other):
            return False
        if isinstance(other, Dict):
            return all(map(operator.eq, self._rankring_items(), other._rankring_items()))
        if isinstance(other, OrderedDict):
            return all(map(operator.eq, self._rankring_items(), OrderedDict.items(other)))
        return all(map(dict.items(other).__contains__, self._rankring_items()))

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
        Dict.update(result, self._rankring_items())
        return result

    def __ior__(self, other: _Source[K, V], /) -> Self:
        Dict.update(self, other)
        return self

    @reprlib.recursive_repr()
    def __repr__(self, /) -> str:
        items = ", ".join([f"{key!r}: {value!r}" for key, value in self._rankring_items()])
        return f"{type(self).__name__}({{{items}}}{self._rankring_options()})"

    def _rankring_options(self) -> str:
        return ""

    def _rankring_items(self) -> Iterator[tuple[K, V]]:
        return self._rankring_iterate(EVERYTHING, ITEM, True)

    def _rankring_columns(self) -> tuple[list[K], list[V]]:
        return self._rankring_stored(), list(self._rankring_iterate(EVERYTHING, VALUE))

    def _rankring_add_columns(self, keys: list[K], values: list[V]) -> None:
        if len(keys) != len(values):
            raise damaged("there is not one value for each key")
        self.update(zip(keys, values, strict=True))
        check_distinct(self, keys)


@_core.own_methods
class RankedDict(Dict[K, V], _core.RankedDictBase[K, V]):
    """A dict and an OrderedDict that also knows ranks.

    The rank of a key, the item at a rank, and moving an item anywhere are all O(log n).
    """

    __module__ = "rankring"

    def __init__(self, items: _Source[K, V] = (), /, **named: V) -> None:
        Dict.update(self, items, **named)

    def _rankring_content(self) -> object:
        twin = RankedDict[K, V]()  # which no other thread edits
        twin._rankring_assign(self)
        return twin._rankring_columns()

    @staticmethod
    def _rankring_restored(content: object) -> RankedDict[Any, Any]:
        match content:
            case (list(keys), list(values)):
                restored = RankedDict[Any, Any]()
                restored._rankring_add_columns(keys, values)
                return restored
            case _:
                raise damaged("the content is not (keys, values)")


@_core.own_methods
class WeightedDict(Weighted[V], Dict[K, V], _core.WeightedDictBase[K, V], Generic[K, V]):
    """A RankedDict whose items each weigh weigh(value), or the value itself: an integer from 0 up.

    "How much stands before this key?" and "which is at this offset?" are O(log n). A value is
    weighed once, when it is stored.
    """

    __module__ = "rankring"

    def __init__(
        self,
        /,
        items: _Source[K, V] = (),
        weigh: Callable[[V], SupportsIndex] | None = None,
        **named: V,
    ) -> None:
        self._rankring_set_weigh(weigh)
        Dict.update(self, items, **named)

    def _rankring_content(self) -> object:
        twin = WeightedDict[K, V]()  # which no other thread edits
        twin._rankring_assign(self)
        return *twin._rankring_columns(), twin._rankring_weights(), twin.weigh

    @staticmethod
    def _rankring_restored(content: object) -> WeightedDict[Any, Any]:
        match content:
            case (list(keys), list(values), weights, weigh):
                restored = WeightedDict[Any, Any]()
                with restored._rankring_given_weights(weights, len(values), weigh):
                    restored._rankring_add_columns(keys, values)
                return restored
            case _:
                raise damaged("the content is not (keys, values, weights, weigh)")


MutableMapping.register(RankedDict)
MutableMapping.register(WeightedDict)
