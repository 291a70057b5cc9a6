from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from ._pickles import damaged
from ._typing import Subscriptable, V

if TYPE_CHECKING:
    from ._core import _Weighted
else:
    _Weighted = Subscriptable

Weigh: TypeAlias = Callable[[V], SupportsIndex]


class Weighted(_Weighted[V]):
    __slots__ = ()

    @property
    def weigh(self) -> Weigh[V] | None:
        """The function that gives a new value its weight, or None for the value itself."""
        return self._rankring_weigh()


def weigh_argument(container: object) -> str:
    """Return the end of a repr."""
    weigh = container._rankring_weigh() if isinstance(container, Weighted) else None
    return "" if weigh is None else f", weigh={weigh!r}"


def stored_weights(weights: object, count: int, weigh: Any) -> Weigh[Any]:
    """Check those parts of a pickle, and return a function that gives the weights in turn."""
    if not isinstance(weights, list) or len(weights) != count:
        raise damaged("there is not one weight for each value")
    if not {*map(type, weights)} <= {int} or min(weights, default=0) < 0:
        raise damaged("a weight is not an integer from 0 up")
    if sum(weights) >= 2**63 or not (weigh is None or callable(weigh)):
        raise damaged("the weights are too large, or weigh is not a function")
    return partial(next, iter(weights))  # the value is an unused default
