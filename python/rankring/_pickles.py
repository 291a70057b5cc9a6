"""The two formats of a pickle, which docs/python.md lays out.

In format 1, the inherited __getstate__ holds the items. A subclass whose own __getstate__ leaves
that one out gets format 2, in which the items travel beside its state.
"""

from __future__ import annotations

import copy
import copyreg
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, SupportsIndex, cast

from . import _core
from ._attributes import attributes_of, homeless_names, set_attributes
from ._trials import pickle_refuses
from ._typing import Subscriptable, T

if TYPE_CHECKING:
    from ._core import _Container
else:
    _Container = Subscriptable

WEIGHTED = _core.WeightedListBase, _core.WeightedDictBase
OBJECTS_TRIED = 100  # for each element
# While a subclass's __getstate__ runs: the ids of the containers that gave it the inherited state.
inherited_states: ContextVar[set[int]] = ContextVar("inherited_states")
# False while a recipe is made for a copy or a trial, which do not store it.
is_for_storing = ContextVar("is_for_storing", default=True)


class Pickled(_Container[T]):
    __slots__ = ()

    def __getstate__(self) -> Any:
        inherited_states.get(set()).add(id(self))
        return 1, self._rankring_content(), attributes_of(self)

    def __setstate__(self, state: Any, /) -> None:
        match state:
            case (int(version), *_) if version != 1:
                raise unknown_format(version)
            case (int(), content, dict(attributes)) if all(isinstance(n, str) for n in attributes):
                restored = self._rankring_restored(content)
                set_stored_attributes(self, attributes)
                self._rankring_swap(restored)
            case _:
                raise damaged("the state is not (format, content, attributes)")

    def __reduce_ex__(self, protocol: SupportsIndex, /) -> str | tuple[Any, ...]:
        if has_later_base_with(type(self), "__reduce_ex__"):
            return super().__reduce_ex__(protocol)
        reduce = own_hook(self, "__reduce__") or self.__reduce__
        return reduce()

    def __reduce__(self) -> str | tuple[Any, ...]:
        # In both formats the container is made before its items, so they may refer to it.
        create, arguments = creation_of(self)
        state, has_items = state_of(self)
        if not has_items:
            content = self._rankring_content()
            if not is_only_in_state(self, content, state):
                return create, arguments, (2, content, state), None, None, _restore
        return create, arguments, state, None, None

    def _rankring_content(self) -> object:
        """Return what a pickle holds of the items."""
        return self._rankring_stored()

    @staticmethod
    @abstractmethod
    def _rankring_restored(content: object) -> Pickled[Any]:
        """Return a new container with that content."""


def own_hook(instance: object, name: str) -> Callable[..., Any] | None:
    """Return a subclass's method. As with a list, it may be that of a base named after ours."""
    cls = type(instance)
    owner: object = instance
    if getattr(cls, name) is getattr(Pickled, name):
        if not has_later_base_with(cls, name):
            return None
        owner = super(Pickled, cast(Any, instance))
    return cast(Callable[..., Any], getattr(owner, name))


def has_later_base_with(cls: type, name: str) -> bool:
    return any(name in vars(base) for base in cls.__mro__[cls.__mro__.index(Pickled) + 1 : -1])


def creation_of(container: object) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    """Return the call that makes an empty container of the same class, without __init__."""
    cls: Any = type(container)
    arguments, keywords = (), {}
    if hasattr(cls, "__getnewargs_ex__"):
        arguments, keywords = cls.__getnewargs_ex__(container)
    elif hasattr(cls, "__getnewargs__"):
        arguments = cls.__getnewargs__(container)
    if keywords:
        return copyreg.__newobj_ex__, (cls, arguments, keywords)  # type: ignore[attr-defined]
    return copyreg.__newobj__, (cls, *arguments)  # type: ignore[attr-defined]


def state_of(container: Pickled[Any]) -> tuple[object, bool]:
    """Return what __getstate__ gives, and whether the inherited one had a part in that."""
    get_state = own_hook(container, "__getstate__") or container.__getstate__
    with setting(inherited_states, given := set[int]()):
        return get_state(), id(container) in given


@contextmanager
def setting(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def is_only_in_state(container: Pickled[Any], content: object, state: object) -> bool:
    """Whether the subclass carries the items itself, because pickle refuses them or `weigh`."""
    if state is None or not is_for_storing.get():
        return False
    weigh_first = content[::-1] if isinstance(content, tuple) else content
    most_objects = OBJECTS_TRIED * (container._rankring_size() + 1)
    with setting(is_for_storing, False):
        return pickle_refuses(weigh_first, most_objects) and refills(container, state)


def refills(container: Pickled[Any], state: object) -> bool:
    """Try __setstate__ on a new container. It gets a copy of the state, which it may change."""
    create, arguments = creation_of(container)
    twin = create(*arguments)
    try:
        twin.__setstate__(copy.deepcopy(state, {id(container): twin}))
    except Exception:  # the caller's pickler may take the content, or else names what it refuses
        return False
    if isinstance(twin, WEIGHTED) and container._rankring_size() == 0:
        return twin._rankring_weigh() is not None
    return bool(twin._rankring_edits())


def _restore(
    container: Pickled[Any], parts: object, duplicate: Callable[[Any], Any] = lambda part: part
) -> None:
    """Read format 2. Pickles name this function, so it stays `rankring._restore`."""
    match parts:
        case (int(version), *_) if version != 2:
            raise unknown_format(version)
        case (int(), content, state):
            if not edits_with_state(container, duplicate(state)):
                container._rankring_swap(container._rankring_restored(duplicate(content)))
        case _:
            raise damaged("the state is not (format, content, state)")


_restore.__module__ = "rankring"


def edits_with_state(container: Pickled[Any], state: object) -> bool:
    """Give the container a subclass's own state, and return whether that has edited it."""
    edits = container._rankring_edits()
    if state is None:
        return False
    if set_state := own_hook(container, "__setstate__"):
        set_state(state)
    elif (attributes := as_attributes(state)) is not None:
        set_stored_attributes(container, attributes)
    else:
        container.__setstate__(state)
    return container._rankring_edits() != edits


def as_attributes(state: object) -> dict[str, object] | None:
    """Read the forms that pickle takes for a class without __setstate__. The pair has slots."""
    match state:
        case dict():
            return state
        case (dict() | None as in_dict, dict() | None as in_slots):
            return {**(in_dict or {}), **(in_slots or {})}
        case _:
            return None


def set_stored_attributes(container: object, attributes: dict[str, object]) -> None:
    """Set all of them, or raise an error and set none."""
    if homeless := homeless_names(container, attributes):
        raise damaged(f"a {type(container).__name__} has no attribute {min(homeless)!r}")
    set_attributes(container, attributes)


def unknown_format(version: int) -> ValueError:
    return ValueError(f"rankring {_core.__version__} cannot read pickle format {version}")


def damaged(problem: str) -> ValueError:
    return ValueError(f"damaged rankring pickle: {problem}")


def as_list(content: object) -> list[Any]:
    if not isinstance(content, list):
        raise damaged("the content is not a list")
    return content


def check_distinct(restored: Pickled[Any], keys: Sequence[object]) -> None:
    if len(restored) != len(keys):
        raise damaged("a key is repeated")
