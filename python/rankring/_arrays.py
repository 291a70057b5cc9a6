"""The bulk calls, which give NumPy arrays. NumPy is imported only when one is made."""

from __future__ import annotations

import itertools
import operator
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex

from . import _core
from ._typing import K, Subscriptable

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._core import _Ranked
else:
    _Ranked = Subscriptable


def stack_distances(
    keys: Iterable[Hashable], sizes: Iterable[SupportsIndex] | None = None
) -> NDArray[np.int64]:
    """Return, for each request of a trace, the number of other keys used since that key's last.

    A first request gives -1. An LRU cache of c keys hits where 0 <= distance < c.

    With sizes, one for each request, a distance is the most that those keys have weighed together
    at any moment since. A cache that evicts until at most c bytes are left hits where the distance
    is not -1 and, with the size of the key's last request, is at most c.

    keys is an array, a column or any iterable of hashable keys.
    O(log n) amortized a request, during which other threads run.
    """
    import numpy as np

    from ._columns import read_column

    ids = read_column(keys, "keys")
    if not isinstance(ids, np.ndarray):
        number_of = defaultdict[Hashable, int](itertools.count().__next__)
        ids = np.fromiter(map(number_of.__getitem__, ids), np.int64)
    weights = None if sizes is None else checked_sizes(sizes, len(ids))
    distances = np.empty(len(ids), np.int64)
    _core.stack_distances(np.require(ids, np.int64, ["C", "A"]), weights, distances)
    return distances


def checked_sizes(sizes: Iterable[SupportsIndex], count: int) -> NDArray[np.int64]:
    import numpy as np

    from ._columns import read_column

    array = read_column(sizes, "sizes")
    if not isinstance(array, np.ndarray):
        array = np.fromiter(map(operator.index, itertools.islice(array, count + 1)), np.int64)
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

        keys is an array, a column or any iterable. O(log n) a key.
        """
        import numpy as np

        from ._columns import has_own_scalars, read_keys

        def look_up(wanted: tuple[object, ...]) -> NDArray[np.int64]:
            ranks = np.empty(len(wanted), np.int64)
            self._rankring_ranks_of(wanted, ranks)
            return ranks

        ranks = look_up(read_keys(keys))
        # A container of objects that was filled from such a column holds its wrappers.
        if has_own_scalars(keys) and not isinstance(self, _core.IntervalRankingBase):
            column: Any = keys
            absent = np.flatnonzero(ranks < 0)
            ranks[absent] = look_up(tuple(column[index] for index in absent.tolist()))
        return ranks
