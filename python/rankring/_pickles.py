"""The formats of a pickle, which docs/python.md lays out.

In format 1, the inherited __getstate__ and __setstate__ carry the items. A subclass with either
hook of its own gets format 3, in which the items travel beside its state. Format 2 is only read.
"""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable, Sequence, Sized
from typing import TYPE_CHECKING, Any, cast

from . import _core
from ._attributes import as_attributes, attributes_of, homeless_names, set_attributes

if TYPE_CHECKING:
    from ._core import _Container

NEW = copyreg.__newobj__  # type: ignore[attr-defined]


def reduce(self: _Container[Any]) -> str | tuple[Any, ...]:
    # The container is made before its items, so they may refer to it.
    if self._rankring_is_bare():  # the same as below, in a third of the time
        return NEW, (type(self),), (1, self._rankring_content(), {}), None, None
    create, arguments = creation_of(self)
    if not has_own_state(self):
        return create, arguments, get_state(self), None, None
    own_getter = own_hook(self, "__getstate__")
    state = own_getter() if own_getter else attributes_of(self)
    return create, arguments, (3, self._rankring_content(), state), None, None, _restore


def get_state(self: _Container[Any]) -> Any:
    return 1, self._rankring_content(), attributes_of(self)


def set_state(self: _Container[Any], state: Any, /) -> None:
    """Take a state of format 1, or else what pickle takes for a subclass of a list."""
    match state:
        case (1, content, dict(attributes)) if not attributes or are_names(attributes):
            restored = self._rankring_restored(content)
            set_stored_attributes(self, attributes)
            self._rankring_swap(restored)
        case _ if of_later_base := later_hook(self, "__setstate__"):
            of_later_base(state)
        case (int(version), *_) if version != 1:
            raise unknown_format(version)
        case _ if (plain := as_attributes(state)) is not None:
            set_stored_attributes(self, plain)
        case _:
            raise damaged("the state is neither (format, content, attributes) nor a dict")


def _restore(container: _Container[Any], parts: object) -> None:
    """Read format 2 or 3. Pickles name this function, so it stays `rankring._restore`."""
    match parts:
        case (3, content, state):
            put_items(container, content)
            give_own_state(container, state)
            if container._rankring_size() == 0:  # as after a call of __init__
                put_items(container, content)
        case (2, content, state):
            edits = container._rankring_edits()  # the constructor may have added other items
            give_own_state(container, state)
            if container._rankring_size() == 0 or container._rankring_edits() == edits:
                put_items(container, content)
        case (int(version), *_) if version not in (2, 3):
            raise unknown_format(version)
        case _:
            raise damaged("the state is not (format, content, state)")


_restore.__module__ = "rankring"


def put_items(container: _Container[Any], content: object) -> None:
    container._rankring_swap(container._rankring_restored(content))


def give_own_state(container: _Container[Any], state: object) -> None:
    if state is None:
        return
    if own_setter := own_hook(container, "__setstate__"):
        own_setter(state)
    else:
        set_state(container, state)


def has_own_state(container: _Container[Any]) -> bool:
    return bool(own_hook(container, "__getstate__") or own_hook(container, "__setstate__"))


def own_hook(container: object, name: str) -> Callable[..., Any] | None:
    """Return a subclass's __getstate__ or __setstate__, if it has one."""
    if getattr(type(container), name) in (get_state, set_state):
        return later_hook(container, name)
    return cast(Callable[..., Any], getattr(container, name))


def later_hook(container: Any, name: str) -> Callable[..., Any] | None:
    """Return that of a base which is named after ours. A list has neither hook to hide it."""
    bases = type(container).__mro__
    compiled = next(base for base in bases if base.__module__ == _core.__name__)
    if not any(name in vars(base) for base in bases[bases.index(compiled) : -1]):
        return None
    return cast(Callable[..., Any], getattr(super(compiled, container), name))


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
    return NEW, (cls, *arguments)


def are_names(keys: Iterable[object]) -> bool:
    return all(isinstance(key, str) for key in keys)


def set_stored_attributes(container: object, attributes: dict[str, object]) -> None:
    """Set all of them, or raise an error and set none."""
    if not attributes:
        return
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


def check_distinct(restored: Sized, keys: Sequence[object]) -> None:
    if len(restored) != len(keys):
        raise damaged("a key is repeated")
