"""Plots the miss ratio of an LRU cache of every size, by count and by bytes, from a CSV trace."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray
from rankring import stack_distances

Integers = NDArray[np.int64]


def read_trace(path: Path, key: str, size: str | None) -> tuple[Integers, Integers | None]:
    """Return a number for each request's key, and its size if the trace has sizes."""
    with path.open(encoding="utf-8-sig") as lines:
        separator = max(",;\t", key=lines.readline().count)
    table = pd.read_csv(path, sep=separator, dtype=str, keep_default_na=False, encoding="utf-8-sig")
    if not isinstance(table.index, pd.RangeIndex):
        raise ValueError("the rows have more fields than the header, which must be the first line")
    table = table.rename(columns=lambda name: name.strip().lower())
    table = table.apply(lambda column: column.str.strip())
    table = table[(table != "").any(axis="columns")]
    for name in filter(None, (key, size)):
        if name.lower() not in table:
            raise ValueError(f"no column {name!r} in the first line, which has {list(table)}")
    if table.empty:
        raise ValueError("the trace has no requests")

    def column(name: str, pattern: str, meaning: str) -> "pd.Series[str]":
        values = table[name.lower()]
        for row, value in values[~values.str.fullmatch(pattern)].items():
            raise ValueError(f"request {row + 1}: {value!r} is not {meaning}")
        return values

    keys = pd.factorize(column(key, "(?s).+", "a key"))[0]
    if size is None and "size" not in table:
        return keys, None
    return keys, column(size or "size", "[0-9]{1,18}", "a number of bytes").to_numpy(np.int64)


def capacities_needed(keys: Integers, sizes: Integers | None) -> Integers:
    """Return, in order, the least capacity at which each repeated request is a hit."""
    distances = stack_distances(keys, sizes)
    needed = distances + (1 if sizes is None else sizes)
    return np.sort(needed[distances >= 0])


def hit_ratios(needed: Integers, requests: int, capacities: Integers) -> NDArray[np.float64]:
    return np.searchsorted(needed, capacities, side="right") / requests


def plot(curves: dict[str, Integers], requests: int, path: Path) -> None:
    figure, panels = plt.subplots(
        ncols=len(curves), figsize=(9, 3.4), sharey=True, squeeze=False, layout="constrained"
    )
    for panel, (unit, needed) in zip(panels[0], curves.items(), strict=True):
        smallest, largest = np.maximum(needed[[0, -1]], 1) if len(needed) else (1, 1)
        capacities = np.geomspace(smallest, 2 * largest, 400).astype(np.int64)
        panel.semilogx(capacities, 100 - 100 * hit_ratios(needed, requests, capacities), "#c2410c")
        panel.set(xlabel=f"capacity in {unit}", ylim=(0, 100))
        panel.grid(alpha=0.3)
    panels[0, 0].set_ylabel("misses (%)")
    figure.suptitle(f"An LRU cache on {requests:,} requests")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trace", type=Path, help="a CSV file with a header and one request a row")
    parser.add_argument(
        "capacities", type=int, nargs="*", help="print the hit rates at so many keys"
    )
    parser.add_argument("--key", default="key", help="the column of keys (default: key)")
    parser.add_argument("--size", help="the column of bytes (default: size, if there is one)")
    parser.add_argument("--picture", type=Path, default="miss-ratio.png", help="the file to draw")
    options = parser.parse_intermixed_args()

    try:
        keys, sizes = read_trace(options.trace, options.key, options.size)
        curves = {"keys": capacities_needed(keys, None)}
        if sizes is not None:
            curves["bytes"] = capacities_needed(keys, sizes)
    except UnicodeError:
        parser.exit(2, f"{options.trace}: save the trace as UTF-8\n")
    except (OSError, OverflowError, ValueError) as error:
        parser.exit(2, f"{options.trace}: {error}\n")
    ratios = hit_ratios(curves["keys"], len(keys), options.capacities)
    for capacity, ratio in zip(options.capacities, ratios, strict=True):
        print(f"{capacity} {ratio:.2%}")
    try:
        plot(curves, len(keys), options.picture)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{options.picture}: {error}\n")


if __name__ == "__main__":
    main()
