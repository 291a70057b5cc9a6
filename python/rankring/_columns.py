"""Reading the values of a NumPy array, or of a column of pandas, Polars, Arrow and the like.

Neither obvious way is always right. Iteration may give wrappers, which equal no key. NumPy's form
of a column with gaps rounds integers to floats or, for Arrow, fills the gaps with other values.
"""

from __future__ import annotations

import itertools
import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._container import MOST_LISTED

Integers: TypeAlias = NDArray[np.integer[Any]]
BATCH = 4096


def read_column(column: Any, name: str) -> Integers | Iterator[Any]:
    """Return an array if the column is one of integers, and otherwise its values, one by one."""
    if is_arrow(column):
        if column.null_count == 0 and re.fullmatch(r"u?int\d+", str(column.type)):
            return np.asarray(column)
        check_length(column, name)
        return flatten(part.to_pylist() for part in parts_of(column))
    # An array's `flat` is an iterator, which a look at its first element would advance.
    # Our dicts have an `__array__` only to refuse.
    if hasattr(column, "__array__") and not isinstance(column, Iterator | Mapping):
        array = checked_array(column, name)
        if array.dtype.kind in "iu":
            return array
        if isinstance(column, np.ndarray) or yields_arrays(column):
            check_length(array, name)
            return flatten(map(python_values, parts_of(array)))
    check_length(column, name)
    source = iter(column)
    return flatten(iter(lambda: list(itertools.islice(source, BATCH)), []))


def read_keys(column: object) -> tuple[Any, ...]:
    values = read_column(column, "keys")
    return tuple(values.tolist() if isinstance(values, np.ndarray) else values)


def has_own_scalars(column: object) -> bool:
    """Whether `column[i]` is a hashable wrapper that is another key than its value."""
    return is_arrow(column) or (isinstance(column, np.ndarray) and column.dtype.kind in "mM")


def is_arrow(column: object) -> bool:
    return all(hasattr(column, name) for name in ("to_pylist", "type", "null_count"))


def yields_arrays(column: Any) -> bool:
    """Whether it is a tensor or the like, whose elements are tensors again."""
    first = next(iter(column), None) if isinstance(column, Iterable) else None
    return hasattr(first, "__array__") and not isinstance(first, np.generic)


def checked_array(column: object, name: str) -> NDArray[Any]:
    array = np.asanyarray(column)
    if array.ndim != 1:
        raise ValueError(f"{name} must have one dimension, not {array.ndim}")
    if hasattr(array, "mask") and np.ma.is_masked(array):
        raise ValueError(f"some of the {name} are masked")
    return array


def check_length(column: object, name: str) -> None:
    if operator.length_hint(column) > MOST_LISTED:
        raise MemoryError(f"cannot handle more than {MOST_LISTED} {name} one by one")


def parts_of(column: Any) -> Iterator[Any]:
    return (column[start : start + BATCH] for start in range(0, len(column), BATCH))


def flatten(batches: Iterable[list[Any]]) -> Iterator[Any]:
    """Python code runs between the batches, which lets Ctrl-C stop a loop that has none."""
    return itertools.chain.from_iterable(batches)


def python_values(array: NDArray[Any]) -> list[Any]:
    values: list[Any] = array.tolist()
    if array.dtype.kind not in "mM":
        return values
    return [python_time(*pair) for pair in zip(array, values, strict=True)]


def python_time(time: Any, value: object) -> object:
    """`tolist` gives a bare count for a time in nanoseconds, or one beyond Python's range."""
    if not isinstance(value, int):
        return value
    if np.datetime_data(time.dtype)[0] in ("ns", "ps", "fs", "as"):
        microseconds = time.astype(f"{time.dtype.kind}8[us]")
        if microseconds == time:
            return microseconds.item()
    return time
