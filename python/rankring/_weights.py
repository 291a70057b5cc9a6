from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex

from ._container import V, damaged

if TYPE_CHECKING:
    from ._core import _Weighted
else:
    _Weighted = Generic


class Weighted(_Weighted[V]):
    __slots__ = ()

    @property
    def weigh(self) -> Callable[[V], SupportsIndex] | None:
        """The function that gives a new value its weight, or None for the value itself."""
        return self._rankring_weigh()

    def _rankring_weights(self) -> list[int]:
        return [self.weight_at(position) for position in range(len(self))]

    def _rankring_options(self) -> str:
        """Return the end of the repr."""
        return "" if self.weigh is None else f", weigh={self.weigh!r}"

    @contextmanager
    def _rankring_given_weights(self, weights: object, count: int, weigh: Any) -> Iterator[None]:
        """Give the next `count` values those weights, and later ones what `weigh` says."""
        if not isinstance(weights, list) or len(weights) != count:
            raise damaged("there is not one weight for each value")
        if not all(isinstance(weight, int) and weight >= 0 for weight in weights):
            raise damaged("a weight is not an integer from 0 up")
        if sum(weights) >= 2**63 or not (weigh is None or callable(weigh)):
            raise damaged("the weights are too large, or weigh is not a function")
        source = iter(weights)
        self._rankring_set_weigh(lambda _: next(source))
        yield
        self._rankring_set_weigh(weigh)
