"""Copies. The `copy` module cannot follow format 3 of a pickle, whose recipe has six parts."""

from __future__ import annotations

import copyreg
from collections.abc import Callable
from typing import Any

from ._attributes import as_attributes, set_attributes


def rebuilt(original: object, duplicate: Callable[[Any], Any], memo: dict[int, Any]) -> Any:
    """Follow the recipe that pickle would store, with a `duplicate` of each of its parts."""
    registered = copyreg.dispatch_table.get(type(original))
    recipe: Any = registered(original) if registered else original.__reduce_ex__(4)
    if isinstance(recipe, str):  # the name of a global
        return original
    parts: list[Any] = [*recipe, *[None] * (6 - len(recipe))]
    create, arguments, state, elements, items, setter = parts
    twin = memo[id(original)] = create(*map(duplicate, arguments))
    if state is not None:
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
