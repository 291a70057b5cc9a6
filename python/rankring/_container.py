"""What all classes share, written over their compiled bases.

As in the built-ins, one call does not go through another that a subclass may have overridden. It
takes a private one, whose name begins with `_rankring_` so that no subclass has it by chance.
"""

from __future__ import annotations

import copy
import copyreg
import random
import reprlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NoReturn, cast, overload

from . import _pickles
from ._attributes import attributes_of, set_attributes
from ._copies import rebuilt
from ._typing import K, Subscriptable, T, V

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import _Container, _Dict
else:
    _Container = Subscriptable

MOST_LISTED = 2**31
EVERYTHING = slice(None)


class Container(_Container[T]):
    __slots__ = ()

    def shuffle(self, rng: random.Random | None = None) -> None:
        """Put the elements in the order that rng.shuffle, or random.shuffle, gives a list."""
        edits = self._rankring_edits()
        order = list(range(len(self._rankring_stored())))
        (random if rng is None else rng).shuffle(order)
        self._rankring_permute(order, edits)

    @reprlib.recursive_repr()
    def __repr__(self, /) -> str:
        return f"{type(self).__name__}({list(self._rankring_iterate(EVERYTHING, 0, True))})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        return _pickles.reduce(self)

    __getstate__ = _pickles.get_state
    __setstate__ = _pickles.set_state

    def __copy__(self) -> Self:
        if self._rankring_is_bare():
            return self._rankring_plain_copy()  # type: ignore[no-any-return]
        # As for the built-ins, copy.copy follows a subclass that pickles in its own way.
        called_by_subclass = type(self).__copy__ is not Container.__copy__
        if called_by_subclass or not pickles_in_its_own_way(self):
            return self._rankring_copy()
        return cast("Self", rebuilt(self, lambda part: part, {}))

    def __deepcopy__(self, memo: dict[int, Any], /) -> Self:
        if self._rankring_is_bare() and type(self) not in copyreg.dispatch_table:
            twin = memo[id(self)] = type(self)()
            _pickles.put_items(twin, copy.deepcopy(self._rankring_content(), memo))
            return twin
        return cast("Self", rebuilt(self, lambda part: copy.deepcopy(part, memo), memo))

    def _rankring_copy(self) -> Self:
        """Return a copy with the same class and attributes, made past a subclass's hooks."""
        create, arguments = _pickles.creation_of(self)
        twin: Self = create(*arguments)
        twin._rankring_assign(self)
        set_attributes(twin, attributes_of(self))
        return twin

    def _rankring_content(self) -> object:
        """Return what a pickle holds of the items. Each class's `_rankring_restored` reads it."""
        return self._rankring_stored()


def pickles_in_its_own_way(container: Container[Any]) -> bool:
    cls = type(container)
    reduces = cls.__reduce__, cls.__reduce_ex__
    inherited = Container.__reduce__, object.__reduce_ex__
    return reduces != inherited or _pickles.has_own_state(container)


def refuse_set_operator(container: object, _other: object, /) -> NoReturn:
    """Without this, `container &= a_dict.keys()` would put a plain set in the container's place."""
    raise TypeError(f"unsupported operand: {type(container).__name__} has no set operators")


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
