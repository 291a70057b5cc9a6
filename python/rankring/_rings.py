from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from . import _core
from ._container import Container, refuse_set_operator
from ._pickles import check_distinct, damaged
from ._typing import K, Subscriptable, T

if TYPE_CHECKING:
    from ._core import _Ring
else:
    _Ring = Subscriptable


class Circular(Container[T], _Ring[T]):
    __slots__ = ()

    def _rankring_content(self) -> object:
        twin = self._rankring_plain_copy()  # which no other thread edits
        return twin.container(), twin.position()


def restored_as(kind: type[Ring[Any] | KeyedRing[Any]], content: object) -> Circular[Any]:
    match content:
        case (list(elements), int(position)) if 0 <= position < max(len(elements), 1):
            restored = kind(elements)
            check_distinct(restored, elements)
            restored.advance(position)
            return restored
        case _:
            raise damaged("the content is not a list and a position in it")


@_core.own_methods
class Ring(Circular[T], _core.RingBase[T]):
    """Any objects in a circle, with a cursor that starts at the given position.

    Iteration makes one lap from the cursor, and indexes count from it.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: SupportsIndex, /) -> T: ...
        @overload
        def __getitem__(self, index: slice, /) -> Ring[T]: ...
        def __getitem__(self, index: Any, /) -> Any: ...

    @staticmethod
    def _rankring_restored(content: object) -> Circular[Any]:
        return restored_as(Ring, content)


@_core.own_methods
class KeyedRing(Circular[K], _core.KeyedRingBase[K]):
    """A ring of unique hashable keys: a playlist, or a round-robin whose members come and go.

    The cursor stays on its key through every edit, and goes to the successor if that key is
    erased. Of equal keys in the iterable, the first is kept.
    """

    __module__ = "rankring"
    __slots__ = ("__weakref__",)

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: SupportsIndex, /) -> K: ...
        @overload
        def __getitem__(self, index: slice, /) -> KeyedRing[K]: ...
        def __getitem__(self, index: Any, /) -> Any: ...
    else:
        __ior__ = __iand__ = __isub__ = __ixor__ = refuse_set_operator

    @staticmethod
    def _rankring_restored(content: object) -> Circular[Any]:
        return restored_as(KeyedRing, content)
