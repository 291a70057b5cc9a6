"""What an object keeps in its `__dict__` and `__slots__`, read and set past any hook."""

import contextlib
from types import MemberDescriptorType


def slots_of(cls: type) -> dict[str, MemberDescriptorType]:
    return {
        name: member
        for base in reversed(cls.__mro__)
        if vars(base).get("__slots__", ()) not in ((), ("__weakref__",))
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType)
    }


def attributes_of(instance: object) -> dict[str, object]:
    attributes = dict(vars(instance)) if type(instance).__dictoffset__ else {}
    for name, slot in slots_of(type(instance)).items():
        with contextlib.suppress(AttributeError):
            attributes[name] = slot.__get__(instance)
    return attributes


def homeless_names(instance: object, attributes: dict[str, object]) -> set[str]:
    """Return the names that the instance has no place for."""
    cls = type(instance)
    return set() if cls.__dictoffset__ else attributes.keys() - slots_of(cls).keys()


def set_attributes(instance: object, attributes: dict[str, object]) -> None:
    slots = slots_of(type(instance))
    for name, value in attributes.items():
        if name in slots:
            slots[name].__set__(instance, value)
        else:
            vars(instance)[name] = value


def as_attributes(state: object) -> dict[str, object] | None:
    """Read the forms that pickle takes for a class without __setstate__. The pair has slots."""
    match state:
        case dict():
            return state
        case (dict() | None as in_dict, dict() | None as in_slots):
            return {**(in_dict or {}), **(in_slots or {})}
        case _:
            return None
