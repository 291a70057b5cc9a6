"""What all classes share, written over their compiled bases.

As in the built-ins, one call does not go through another that a subclass may have overridden. It
takes a private one, whose name begins with `_rankring_` so that no subclass has it by chance.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

from . import _core
from ._copies import Copied
from ._typing import K, T, V

if TYPE_CHECKING:
    from ._core import _Container, _Dict

MOST_LISTED = 2**31
EVERYTHING = slice(None)
# In these, an object stands for its whole element. The others take the slower way of sorting
# positions, since a cursor or a weight may belong to one of two places that hold the same object.
SORTED_DIRECTLY = (
    _core.TreeListBase,
    _core.RankingBase,
    _core.RankedDictBase,
    _core.WeightedDictBase,
)


class Container(Copied[T]):
    __slots__ = ()

    def sort(self, *, key: Callable[[T], Any] | None = None, reverse: bool = False) -> None:
        """Sort stably, as list.sort does. A dict is sorted by its keys. O(n log n).

        If that fails, the order is unchanged. Raises ValueError if there is an edit meanwhile.
        """
        edits = self._rankring_edits()
        elements: list[Any] = self._rankring_stored()
        if isinstance(self, SORTED_DIRECTLY):
            elements.sort(key=key, reverse=reverse)
            check_unedited(self, self._rankring_arrange(elements, edits))
        else:
            keys = elements if key is None else [key(element) for element in elements]
            order = sorted(range(len(keys)), key=keys.__getitem__, reverse=reverse)
            check_unedited(self, self._rankring_permute(order, edits))

    def shuffle(self, rng: random.Random | None = None) -> None:
        """Put the elements in the order that rng.shuffle, or random.shuffle, gives a list."""

        def order(elements: list[T]) -> list[int]:
            positions = list(range(len(elements)))
            (random if rng is None else rng).shuffle(positions)
            return positions

        rearrange(self, order)


def rearrange(container: _Container[T], order: Callable[[list[T]], Iterable[int]]) -> None:
    edits = container._rankring_edits()
    positions = order(container._rankring_stored())
    check_unedited(container, container._rankring_permute(positions, edits))


def check_unedited(container: object, reordered: bool) -> None:
    if not reordered:
        raise ValueError(f"{type(container).__name__} modified while it was being reordered")


def backward(elements: Sequence[object]) -> Iterable[int]:
    return reversed(range(len(elements)))


@overload
def as_builtin(container: _Dict[K, V]) -> dict[K, V]: ...  # type: ignore[overload-overlap]
@overload
def as_builtin(container: _Container[T]) -> list[T]: ...
def as_builtin(container: object) -> object:
    """Return a shallow dict of one of the dicts, and a list of any other container.

    Pass it as `default=` to json, orjson or msgpack. Raises TypeError for any other object.
    """
    if not isinstance(container, Container):
        raise TypeError(f"an object of type {type(container).__name__} is not a rankring container")
    if (size := container._rankring_size()) > MOST_LISTED:
        raise MemoryError(f"cannot handle {size} elements one by one")
    return dict(container.items()) if isinstance(container, Mapping) else list(container)
