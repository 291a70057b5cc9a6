"""A Ranking's operators |, &, - and ^.

The result has the keys of the left side that stay, in its order, and then the new ones in the order
of the right side. Each edits once, so it is done whole or not at all.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from . import _core
from ._typing import K2, K, Subscriptable

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._core import RankingBase
    from ._rankings import Ranking

    _Keys: TypeAlias = Ranking[K] | set[K] | frozenset[K]
else:
    RankingBase = Subscriptable

Operator = TypeVar("Operator", bound=Callable[..., object])


def set_operator(body: Operator) -> Operator:
    """Give the body a plain Ranking or set. Any other right side answers for itself."""

    @functools.wraps(body)
    def operator(self: SetOperators[Any], other: object, /) -> object:
        # A subclass may have its operators from a later base, such as collections.abc.MutableSet.
        if of_later_base := getattr(super(SetOperators, self), body.__name__, None):
            return of_later_base(other)
        if has_only_plain_form(type(self), body.__name__):
            return NotImplemented
        # As with a set, the hooks of a subclass on the right are not called.
        if isinstance(other, _core.RankingBase):
            is_plain = type(other).__base__ is _core.RankingBase
            return body(self, other if is_plain else other._rankring_plain_copy())
        if isinstance(other, set | frozenset):
            return body(self, other if type(other) in (set, frozenset) else set(other))
        return NotImplemented

    return cast(Operator, operator)


def has_only_plain_form(cls: type, name: str) -> bool:
    """Whether `name` is, say, `__ior__`, and a subclass has its own `|` but no `|=` to go with it.

    Python then falls back on that `|`.
    """

    def is_own(method: str) -> bool:
        return any(method in vars(base) for base in cls.__mro__ if base is not SetOperators)

    return name.startswith("__i") and is_own(name.replace("__i", "__")) and not is_own(name)


class SetOperators(RankingBase[K]):
    __slots__ = ()

    @set_operator
    def __or__(self, other: _Keys[K2], /) -> Ranking[K | K2]:
        result: Ranking[K | K2] = self._rankring_plain_copy()
        result._rankring_merge(other, remove=False, add=True)
        return result

    @set_operator
    def __and__(self, other: _Keys[Any], /) -> Ranking[K]:
        result: Ranking[K] = self._rankring_select(fewest_keys(self, other))
        return result

    @set_operator
    def __sub__(self, other: _Keys[Any], /) -> Ranking[K]:
        result: Ranking[K] = self._rankring_plain_copy()
        result._rankring_merge(fewest_keys(self, other), remove=True, add=False)
        return result

    @set_operator
    def __xor__(self, other: _Keys[K2], /) -> Ranking[K | K2]:
        result: Ranking[K | K2] = self._rankring_plain_copy()
        result._rankring_merge(other, remove=True, add=True)
        return result

    @set_operator
    def __ior__(self, other: _Keys[K], /) -> Self:
        self._rankring_merge(other, remove=False, add=True)
        return self

    @set_operator
    def __iand__(self, other: _Keys[Any], /) -> Self:
        others = [key for key in self._rankring_stored() if key not in other]
        self._rankring_merge(others, remove=True, add=False)
        return self

    @set_operator
    def __isub__(self, other: _Keys[Any], /) -> Self:
        self._rankring_merge(fewest_keys(self, other), remove=True, add=False)
        return self

    @set_operator
    def __ixor__(self, other: _Keys[K], /) -> Self:
        self._rankring_merge(other, remove=True, add=True)
        return self


def fewest_keys(ranking: RankingBase[Any], other: _Keys[Any]) -> Iterable[object]:
    """Return `other` or, if the ranking is shorter, only the keys that both have."""
    if len(other) <= ranking._rankring_size():
        return other
    return [key for key in ranking._rankring_stored() if key in other]
