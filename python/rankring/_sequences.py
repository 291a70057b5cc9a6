"""The calls of a list that are not compiled."""

from __future__ import annotations

import reprlib
from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, SupportsIndex

from ._container import Container
from ._typing import K, Subscriptable, T

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import _Sequence, _Sized
else:
    _Sequence = _Sized = Subscriptable

REPR_ITEMS = 10


class AbsentKeyError(KeyError, ValueError):
    """From remove(), where a set raises KeyError and a list ValueError."""


def short_list(first_items: Iterable[object]) -> str:
    """Show up to REPR_ITEMS items, and an ellipsis if there is one more."""
    shown = (repr(item) if i < REPR_ITEMS else "..." for i, item in enumerate(first_items))
    return f"[{', '.join(shown)}]"


def not_found(container: object, value: object) -> ValueError:
    return ValueError(f"{reprlib.repr(value)} is not in the {type(container).__name__}")


class Searchable(Container[T], _Sequence[T]):
    __slots__ = ()

    def index(
        self, value: object, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first index of value in self[start:stop]. Raises ValueError if it has none."""
        found = self._rankring_search(value, start, stop)
        if found is None:
            raise not_found(self, value)
        return found

    def remove(self, value: T) -> None:
        """Remove the first element that equals value. Raises ValueError if there is none."""
        if not self._rankring_erase(value):
            raise not_found(self, value)


class Listlike(Searchable[T], _Sized[T]):
    """A ranking or a ring."""

    __slots__ = ()

    def extend(self, iterable: Iterable[T]) -> None:
        """Append each element of iterable, or none if that fails. Keys that are present stay."""
        self._rankring_append_all(self._rankring_distinct(iterable))

    @abstractmethod
    def _rankring_distinct(self, iterable: Iterable[T]) -> Iterable[T]:
        """Return the elements that an empty container would take."""

    def discard(self, value: T) -> None:
        """Remove the first element that equals value, if there is one."""
        self._rankring_erase(value)

    def copy(self) -> Self:
        """Return a shallow copy. O(n), and no key is hashed or compared."""
        return self._rankring_copy()

    def __copy__(self) -> Self:
        return self.copy()

    @reprlib.recursive_repr()
    def __repr__(self, /) -> str:
        first_items = list(self._rankring_iterate(slice(REPR_ITEMS + 1), lenient=True))
        return f"{type(self).__name__}({short_list(first_items)})"


class Keyed(Listlike[K]):
    __slots__ = ()

    def count(self, value: object) -> int:
        """Return 1 if value is present, and otherwise 0."""
        return int(value in self)

    def remove(self, value: K) -> None:
        """Remove a key. If it is absent, the error is both a KeyError and a ValueError."""
        if not self._rankring_erase(value):
            raise AbsentKeyError(value)
