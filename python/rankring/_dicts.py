from __future__ import annotations

from collections.abc import Iterable, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any, AnyStr, overload

from . import _core
from ._container import EVERYTHING
from ._mappings import Dict
from ._pickles import check_distinct, damaged
from ._pydantic import ModelField
from ._typing import K2, V2, K, V
from ._views import VALUE
from ._weights import Weigh, Weighted, stored_weights

if TYPE_CHECKING:
    from _typeshed import SupportsKeysAndGetItem
    from typing_extensions import Self

    from ._mappings import _Source


def columns_of(mapping: Dict[K, V]) -> tuple[list[K], list[V]]:
    return mapping._rankring_stored(), list(mapping._rankring_iterate(EVERYTHING, VALUE))


def add_columns(mapping: Dict[K, V], keys: list[K], values: list[V]) -> None:
    if len(keys) != len(values):
        raise damaged("there is not one value for each key")
    mapping.update(zip(keys, values, strict=True))
    check_distinct(mapping, keys)


@_core.own_methods
class RankedDict(Dict[K, V], ModelField, _core.RankedDictBase[K, V]):
    """A dict and an OrderedDict that also knows ranks.

    The rank of a key, the item at a rank, and moving an item anywhere are all O(log n).
    """

    __module__ = "rankring"

    @overload
    def __init__(self, /) -> None: ...
    @overload
    def __init__(self, items: SupportsKeysAndGetItem[K, V], /) -> None: ...
    @overload
    def __init__(self, items: Iterable[tuple[K, V]], /) -> None: ...
    @overload
    def __init__(self: RankedDict[str, V2], /, **named: V2) -> None: ...
    @overload
    def __init__(self: RankedDict[str, V2], items: _Source[str, V2], /, **named: V2) -> None: ...
    @overload  # as from line.split("=")
    def __init__(self: RankedDict[AnyStr, AnyStr], items: Iterable[list[AnyStr]], /) -> None: ...
    def __init__(self, items: Any = (), /, **named: Any) -> None:
        Dict.update(self, items, **named)

    if TYPE_CHECKING:

        @overload
        @classmethod
        def fromkeys(
            cls, iterable: Iterable[K2], value: None = None
        ) -> RankedDict[K2, Any | None]: ...
        @overload
        @classmethod
        def fromkeys(cls, iterable: Iterable[K2], value: V2) -> RankedDict[K2, V2]: ...
        @classmethod
        def fromkeys(cls, iterable: Any, value: Any = None) -> Any: ...

        @overload
        def __or__(self, other: Mapping[K, V], /) -> Self: ...
        @overload
        def __or__(self, other: Mapping[K2, V2], /) -> RankedDict[K | K2, V | V2]: ...
        def __or__(self, other: Any, /) -> Any: ...

        @overload
        def __ror__(self, other: Mapping[K, V], /) -> Self: ...
        @overload
        def __ror__(self, other: Mapping[K2, V2], /) -> RankedDict[K | K2, V | V2]: ...
        def __ror__(self, other: Any, /) -> Any: ...

    def _rankring_content(self) -> object:
        return columns_of(self._rankring_plain_copy())  # which no other thread edits

    @staticmethod
    def _rankring_restored(content: object) -> RankedDict[Any, Any]:
        match content:
            case (list(keys), list(values)):
                restored: RankedDict[Any, Any] = RankedDict()
                add_columns(restored, keys, values)
                return restored
            case _:
                raise damaged("the content is not (keys, values)")


@_core.own_methods
class WeightedDict(Dict[K, V], Weighted[V], _core.WeightedDictBase[K, V]):
    """A RankedDict whose items each weigh weigh(value), or the value itself: an integer from 0 up.

    "How much stands before this key?" and "which is at this offset?" are O(log n). A value is
    weighed once, when it is stored.
    """

    __module__ = "rankring"

    @overload
    def __init__(self, /) -> None: ...
    @overload
    def __init__(self, /, *, weigh: Weigh[V] | None) -> None: ...
    @overload
    def __init__(
        self, /, items: SupportsKeysAndGetItem[K, V], weigh: Weigh[V] | None = None
    ) -> None: ...
    @overload
    def __init__(self, /, items: Iterable[tuple[K, V]], weigh: Weigh[V] | None = None) -> None: ...
    @overload
    def __init__(
        self: WeightedDict[str, V2],
        /,
        items: _Source[str, V2] = ...,
        weigh: Weigh[V2] | None = None,
        **named: V2,
    ) -> None: ...
    def __init__(self, /, items: Any = (), weigh: Any = None, **named: Any) -> None:
        if weigh is not None:  # a second call keeps the items, and so also their `weigh`
            self._rankring_set_weigh(weigh)
        Dict.update(self, items, **named)

    if TYPE_CHECKING:

        @classmethod
        def fromkeys(cls, iterable: Iterable[K2], value: V2 = ...) -> WeightedDict[K2, V2]: ...

    def _rankring_content(self) -> object:
        twin = self._rankring_plain_copy()  # which no other thread edits
        return *columns_of(twin), twin._rankring_weights(), twin.weigh

    @staticmethod
    def _rankring_restored(content: Any) -> WeightedDict[Any, Any]:
        match content:
            case (list(keys), list(values), weights, weigh):
                restored: WeightedDict[Any, Any] = WeightedDict()
                restored._rankring_set_weigh(stored_weights(weights, len(values), weigh))
                add_columns(restored, keys, values)
                restored._rankring_set_weigh(weigh)
                return restored
            case _:
                raise damaged("the content is not (keys, values, weights, weigh)")


MutableMapping.register(RankedDict)
MutableMapping.register(WeightedDict)
