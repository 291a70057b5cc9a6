"""The bulk calls, which give NumPy arrays. NumPy is imported only when one is made."""

from __future__ import annotations

import itertools
import operator
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex

from . import _core
from ._container import MOST_LISTED, K, T

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._core import _Ranked
else:
    _Ranked = Generic


def integer_array(values: Iterable[object], name: str) -> NDArray[np.integer[Any]] | None:
    """Return the values if they are an array or a column of integers, and otherwise None."""
    import numpy as np

    if hasattr(values, "__array__"):
        array = np.asanyarray(values)
        if array.ndim != 1:
            raise ValueError(f"{name} must have one dimension, not {array.ndim}")
        if hasattr(array, "mask") and np.ma.is_masked(array):
            raise ValueError(f"some of the {name} are masked")
        if array.dtype.kind in "iu":
            return array
    if operator.length_hint(values) > MOST_LISTED:
        raise MemoryError(f"cannot handle more than {MOST_LISTED} {name} one by one")
    return None


def stack_distances(
    keys: Iterable[Hashable], sizes: Iterable[SupportsIndex] | None = None
) -> NDArray[np.int64]:
    """Return, for each request of a trace, the number of other keys used since that key's last.

    A first request gives -1. An LRU cache of c keys hits where 0 <= distance < c.

    With sizes, one for each request, a distance is the sum of those keys' latest sizes. A cache of
    c bytes then hits where the distance is not -1, and distance + size <= c.

    keys is a NumPy array or a pandas column of integers, or any iterable of hashable keys.
    O(log n) a request, during which other threads run.
    """
    import numpy as np

    ids = integer_array(keys, "keys")
    if ids is None:
        number_of = defaultdict[Hashable, int](itertools.count().__next__)
        ids = np.fromiter(map(number_of.__getitem__, interruptible(keys)), np.int64)
    weights = None if sizes is None else checked_sizes(sizes, len(ids))
    distances = np.empty(len(ids), np.int64)
    _core.stack_distances(np.require(ids, np.int64, ["C", "A"]), weights, distances)
    return distances


def interruptible(values: Iterable[T]) -> Iterator[T]:
    """Let Ctrl-C stop a loop that would otherwise run no Python code."""
    source = iter(values)
    return itertools.chain.from_iterable(iter(lambda: list(itertools.islice(source, 4096)), []))


def checked_sizes(sizes: Iterable[SupportsIndex], count: int) -> NDArray[np.int64]:
    import numpy as np

    array = integer_array(sizes, "sizes")
    if array is None:
        array = np.fromiter(map(operator.index, itertools.islice(sizes, count + 1)), np.int64)
    if len(array) != count:
        raise ValueError(f"there must be one size for each of the {count} requests")
    if count and array.min() < 0:
        raise ValueError(f"the size of request {array.argmin()} is negative: {array.min()}")
    if count and int(array.max()) >= 2**63:
        raise OverflowError("a size must be at most 2**63 - 1")
    return np.require(array, np.int64, ["C", "A"])


class Ranked(_Ranked[K]):
    __slots__ = ()

    def ranks_of(self, keys: Iterable[K]) -> NDArray[np.int64]:
        """Return the rank of each key as a NumPy array, with -1 for an absent one.

        keys is a NumPy array, a pandas column or any iterable. O(log n) a key.
        """
        import numpy as np

        array = integer_array(keys, "keys")
        wanted = tuple(interruptible(keys) if array is None else array.tolist())
        ranks = np.empty(len(wanted), np.int64)
        self._rankring_ranks_of(wanted, ranks)
        return ranks
