"""Lists and dicts in an order set by hand, with rank, select and move in O(log n)."""

from ._arrays import stack_distances
from ._container import as_builtin
from ._core import __version__ as __version__
from ._dicts import RankedDict, WeightedDict
from ._lists import TreeList, WeightedList
from ._pickles import _restore as _restore
from ._rankings import IntervalRanking, Ranking
from ._rings import KeyedRing, Ring

__all__ = [
    "IntervalRanking",
    "KeyedRing",
    "RankedDict",
    "Ranking",
    "Ring",
    "TreeList",
    "WeightedDict",
    "WeightedList",
    "as_builtin",
    "stack_distances",
]
