"""Copies. The `copy` module cannot follow format 2 of a pickle, whose recipe has six parts."""

from __future__ import annotations

import copy
import copyreg
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from ._attributes import attributes_of, set_attributes
from ._pickles import (
    Pickled,
    _restore,
    as_attributes,
    creation_of,
    is_for_storing,
    own_hook,
    setting,
)
from ._typing import T

if TYPE_CHECKING:
    from typing_extensions import Self

HOOKS = "__reduce_ex__", "__reduce__", "__getstate__", "__setstate__"


class Copied(Pickled[T]):
    __slots__ = ()

    def _rankring_copy(self) -> Self:
        """Return a copy with the same class and attributes, made past a subclass's hooks."""
        create, arguments = creation_of(self)
        twin: Self = create(*arguments)
        twin._rankring_assign(self)
        set_attributes(twin, attributes_of(self))
        return twin

    def __copy__(self) -> Self:
        # As for the built-ins, copy.copy follows a subclass that pickles in its own way.
        called_by_subclass = type(self).__copy__ is not Copied.__copy__
        if called_by_subclass or not any(own_hook(self, name) for name in HOOKS):
            return self._rankring_copy()
        return cast("Self", rebuilt(self, lambda part: part, {}))

    def __deepcopy__(self, memo: dict[int, Any], /) -> Self:
        if of_later_base := getattr(super(), "__deepcopy__", None):
            return cast("Self", of_later_base(memo))
        return cast("Self", rebuilt(self, lambda part: copy.deepcopy(part, memo), memo))


def rebuilt(original: object, duplicate: Callable[[Any], Any], memo: dict[int, Any]) -> object:
    """Follow the recipe that pickle would store, with a `duplicate` of each of its parts."""
    registered = copyreg.dispatch_table.get(type(original))
    with setting(is_for_storing, False):
        recipe: Any = registered(original) if registered else original.__reduce_ex__(4)
    if isinstance(recipe, str):  # the name of a global
        return original
    parts: list[Any] = [*recipe, *[None] * (6 - len(recipe))]
    create, arguments, state, elements, items, setter = parts
    twin = memo[id(original)] = create(*map(duplicate, arguments))
    if setter is _restore:  # which duplicates the items only if it needs them
        _restore(twin, state, duplicate)
    elif state is not None:
        (setter or set_state)(twin, duplicate(state))
    for element in elements or ():
        twin.append(duplicate(element))
    for key, value in items or ():
        twin[duplicate(key)] = duplicate(value)
    return twin


def set_state(twin: Any, state: Any) -> None:
    if hasattr(twin, "__setstate__"):
        twin.__setstate__(state)
    else:  # a recipe may make an object of any class
        set_attributes(twin, as_attributes(state) or dict(state))
