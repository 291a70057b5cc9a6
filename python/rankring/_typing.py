"""What the annotations of all modules share."""

from types import GenericAlias
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K")
V = TypeVar("V")
# The same, of another container than `self`.
T2 = TypeVar("T2")
K2 = TypeVar("K2")
V2 = TypeVar("V2")


class Subscriptable:
    """To a type checker, each mixin derives from the compiled calls that it uses. It runs on this.

    It is not typing.Generic, whose aliases are kept in an instance and cannot always be pickled.
    """

    __slots__ = ()

    def __class_getitem__(cls, arguments: object, /) -> GenericAlias:
        return GenericAlias(cls, arguments)
