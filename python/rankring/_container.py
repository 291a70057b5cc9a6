"""What all classes share: sorting, copying and pickling, written over their compiled bases."""

from __future__ import annotations

import contextlib
import operator
import random
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex, TypeVar, cast

from . import _core

# To a type checker, each mixin derives from the compiled calls that it uses.
if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import _Container
else:
    _Container = Generic

T = TypeVar("T")
V = TypeVar("V")
K = TypeVar("K", bound=Hashable)

PICKLE_FORMAT = 1
HOOKS = {"__reduce__", "__reduce_ex__", "__getstate__", "__setstate__"}
MOST_LISTED = 2**31
EVERYTHING = slice(None)


def damaged(problem: str) -> ValueError:
    return ValueError(f"damaged rankring pickle: {problem}")


def slots_of(cls: type) -> dict[str, MemberDescriptorType]:
    return {
        name: member
        for base in reversed(cls.__mro__)
        if vars(base).get("__slots__", ()) not in ((), ("__weakref__",))
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType)
    }


class Container(_Container[T]):
    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # As for the built-ins, copy.copy follows a list or a dict that pickles in its own way.
        pickles_its_way = any(getattr(cls, hook) is not getattr(Container, hook) for hook in HOOKS)
        if pickles_its_way and cls.__copy__ is Container.__copy__:
            cls.__copy__ = None  # type: ignore[method-assign, assignment]

    def sort(self, *, key: Callable[[T], Any] | None = None, reverse: bool = False) -> None:
        """Sort stably, as list.sort does. A dict is sorted by its keys. O(n log n).

        If that fails, the order is unchanged. Raises ValueError if there is an edit meanwhile.
        """

        def order(elements: list[Any]) -> list[int]:
            keys = elements if key is None else [key(element) for element in elements]
            return sorted(range(len(keys)), key=keys.__getitem__, reverse=reverse)

        self._rankring_rearrange(order)

    def shuffle(self, rng: random.Random | None = None) -> None:
        """Put the elements in the order that rng.shuffle, or random.shuffle, gives a list."""

        def order(elements: list[T]) -> list[int]:
            positions = list(range(len(elements)))
            (random if rng is None else rng).shuffle(positions)
            return positions

        self._rankring_rearrange(order)

    def _rankring_rearrange(self, order: Callable[[list[T]], Iterable[int]]) -> None:
        if len(self) > MOST_LISTED:
            raise MemoryError(f"cannot handle {len(self)} elements one by one")
        edits = self._rankring_edits()
        if not self._rankring_permute(order(self._rankring_stored()), edits):
            raise ValueError(f"{type(self).__name__} modified while it was being reordered")

    def _rankring_stored(self) -> list[T]:
        return list(self._rankring_iterate(EVERYTHING, lenient=True))

    def copy(self) -> Self:
        """Return a shallow copy. O(n), and nothing is hashed, compared or weighed."""
        return Container.__copy__(self)

    def __copy__(self) -> Self:
        cls = type(self)
        if hasattr(cls, "__getnewargs_ex__"):
            arguments, keywords = cast(Any, self).__getnewargs_ex__()
        elif hasattr(cls, "__getnewargs__"):
            arguments, keywords = cast(Any, self).__getnewargs__(), {}
        else:
            arguments, keywords = (), {}
        twin = cls.__new__(cls, *arguments, **keywords)
        twin._rankring_assign(self)
        twin._rankring_set_attributes(self._rankring_attributes())
        return twin

    def __reduce_ex__(self, protocol: SupportsIndex, /) -> str | tuple[Any, ...]:
        # Protocol 2's recipe, __new__ and then __setstate__, works in the older ones too. It makes
        # the container before its elements, so they may refer to it.
        return super().__reduce_ex__(max(operator.index(protocol), 2))

    def __getstate__(self) -> tuple[int, object, dict[str, object]]:
        return PICKLE_FORMAT, self._rankring_content(), self._rankring_attributes()

    def __setstate__(self, state: object) -> None:
        match state:
            case (int(version), *_) if version != PICKLE_FORMAT:
                raise ValueError(
                    f"rankring {_core.__version__} cannot read pickle format {version}"
                )
            case (int(), content, dict(attributes)) if all(isinstance(n, str) for n in attributes):
                restored = self._rankring_restored(content)
                self._rankring_set_attributes(attributes)
                self._rankring_swap(restored)
            case _:
                raise damaged("the state is not (format, content, attributes)")

    def _rankring_content(self) -> object:
        """Return what a pickle holds of the elements."""
        return self._rankring_stored()

    @staticmethod
    @abstractmethod
    def _rankring_restored(content: object) -> Container[Any]:
        """Return a new container with that `_rankring_content`."""

    def _rankring_attributes(self) -> dict[str, object]:
        """Return what the object keeps in its `__dict__` and `__slots__`."""
        attributes = dict(vars(self)) if type(self).__dictoffset__ else {}
        for name, slot in slots_of(type(self)).items():
            with contextlib.suppress(AttributeError):
                attributes[name] = slot.__get__(self)
        return attributes

    def _rankring_set_attributes(self, attributes: dict[str, object]) -> None:
        """Set all of them, or raise an error and set none."""
        slots = slots_of(type(self))
        if not type(self).__dictoffset__ and (homeless := attributes.keys() - slots.keys()):
            raise damaged(f"a {type(self).__name__} has no attribute {min(homeless)!r}")
        for name, value in attributes.items():
            if name in slots:
                slots[name].__set__(self, value)
            else:
                vars(self)[name] = value


def backward(elements: Sequence[object]) -> Iterable[int]:
    return reversed(range(len(elements)))


def as_list(content: object) -> list[Any]:
    if not isinstance(content, list):
        raise damaged("the content is not a list")
    return content


def check_distinct(restored: Container[Any], keys: Sequence[object]) -> None:
    if len(restored) != len(keys):
        raise damaged("a key is repeated")
