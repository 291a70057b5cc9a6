"""The Python protocols that the containers share, written over their compiled bases."""

from __future__ import annotations

import operator
import reprlib
from abc import abstractmethod
from collections.abc import Hashable, Iterable
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex, TypeVar

from . import _core

# To a type checker, each mixin derives from the compiled calls that it uses.
if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import _Container, _Ring
else:
    _Container = _Ring = Generic

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

PICKLE_FORMAT = 1
REPR_ITEMS = 10
MOST_ADDED = _core.RankingBase.max_size()


def damaged(problem: str) -> ValueError:
    return ValueError(f"damaged rankring pickle: {problem}")


def short_list(first_items: Iterable[object]) -> str:
    """Show up to REPR_ITEMS items, and an ellipsis if there is one more."""
    shown = (repr(item) if i < REPR_ITEMS else "..." for i, item in enumerate(first_items))
    return f"[{', '.join(shown)}]"


class Container(_Container[T]):
    __slots__ = ()

    def _fill(self, iterable: Iterable[object]) -> None:
        # Without this, range(10**18) would use up the machine's memory before it failed.
        if (count := operator.length_hint(iterable)) > MOST_ADDED:
            raise MemoryError(f"cannot add {count} elements one by one (at most {MOST_ADDED})")
        self._refill(iterable)

    def index(
        self, value: object, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first index of value in self[start:stop]. Raises ValueError if it has none."""
        found = self._search(value, slice(start, stop))
        if found is None:
            raise ValueError(f"{reprlib.repr(value)} is not in the {type(self).__name__}")
        return found

    @reprlib.recursive_repr()
    def __repr__(self, /) -> str:
        first_items = list(self._iterate(slice(REPR_ITEMS + 1)))
        return f"{type(self).__name__}({short_list(first_items)})"

    def copy(self) -> Self:
        """Return a shallow copy. O(n), and no key is hashed or compared."""
        twin = type(self).__new__(type(self))
        twin._assign(self)
        twin._set_attributes(self._attributes())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce_ex__(self, protocol: SupportsIndex, /) -> str | tuple[Any, ...]:
        # Protocol 2's recipe, __new__ and then __setstate__, works in the older ones too. It makes
        # the container before its elements, so they may refer to it.
        return super().__reduce_ex__(max(operator.index(protocol), 2))

    def __getstate__(self) -> tuple[int, object, dict[str, object]]:
        return PICKLE_FORMAT, self._content(), self._attributes()

    def __setstate__(self, state: object) -> None:
        match state:
            case (int(version), *_) if version != PICKLE_FORMAT:
                raise ValueError(
                    f"rankring {_core.__version__} cannot read pickle format {version}"
                )
            case (int(), content, dict(attributes)) if all(isinstance(n, str) for n in attributes):
                self._restore(content)
                self._set_attributes(attributes)
            case _:
                raise damaged("the state is not (format, content, attributes)")

    @abstractmethod
    def _content(self) -> object:
        """Return what a pickle holds of the elements."""

    @abstractmethod
    def _restore(self, content: object) -> None:
        """Undo `_content`, or raise an error and change nothing."""

    def _attributes(self) -> dict[str, object]:
        """Return what a subclass keeps in its `__dict__` and `__slots__`."""
        slots = {
            name: getattr(self, name)
            for cls in type(self).__mro__
            for name, member in vars(cls).items()
            if isinstance(member, MemberDescriptorType) and hasattr(self, name)
        }
        return {**getattr(self, "__dict__", {}), **slots}

    def _set_attributes(self, attributes: dict[str, object]) -> None:
        for name, value in attributes.items():
            object.__setattr__(self, name, value)


class Keyed(Container[K]):
    __slots__ = ()

    def count(self, value: object) -> int:
        """Return 1 if value is present, and otherwise 0."""
        return int(value in self)


class Circular(Container[T], _Ring[T]):
    __slots__ = ()

    def __init__(self, iterable: Iterable[T] = (), position: SupportsIndex = 0) -> None:
        position = operator.index(position)
        self._fill(iterable)
        if position != 0:
            self.at(position)  # raises IndexError where advance would wrap
            self.advance(position)

    def _content(self) -> object:
        return self.container(), self.position()

    def _restore_as(self, kind: type[Circular[Any]], content: object) -> None:
        match content:
            case (list(elements), int(position)) if 0 <= position < max(len(elements), 1):
                restored = kind(elements)
                if len(restored) != len(elements):
                    raise damaged("a key is repeated")
                restored.advance(position)
                self.swap(restored)
            case _:
                raise damaged("the content is not a list and a position in it")
