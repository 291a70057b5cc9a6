"""Plots the miss ratio of an LRU cache of every size, by count and by bytes, from a trace."""

import argparse
import re
import sys
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray
from rankring import stack_distances

Integers = NDArray[np.int64]

UNITS = {"b": 1}
for power, prefix in enumerate("kmgtp", start=1):
    UNITS |= {f"{prefix}b": 1000**power, f"{prefix}ib": 1024**power}


class Capacity(NamedTuple):
    label: str
    amount: int
    in_bytes: bool


def read_capacity(text: str) -> Capacity:
    if found := re.fullmatch(rf"(\d+(?:\.\d+)?) ?({'|'.join(UNITS)})", text.lower()):
        return Capacity(text.replace(" ", ""), int(Decimal(found[1]) * UNITS[found[2]]), True)
    try:
        return Capacity(str(int(text)), int(text), False)
    except ValueError:
        problem = f"{text!r} is neither a number of keys nor a size such as 128MiB or 1.5GB"
        raise argparse.ArgumentTypeError(problem) from None


def read_table(path: Path) -> "pd.DataFrame":
    """Return the fields of each line that has any, as text. A header is the first row."""
    with path.open("rb") as file:
        if b"\0" in file.read(1 << 16):
            raise ValueError("this is a binary file, or UTF-16: write its requests as UTF-8 text")
    with path.open(encoding="utf-8-sig") as lines:
        first_line = next(filter(str.strip, lines), None)
    if first_line is None:
        raise ValueError("the trace has no requests")
    # pandas' own guess splits a lone key at a letter, and `key;time, ms;size` at its comma.
    separator = max(",;\t", key=first_line.count)
    try:
        table = pd.read_csv(
            path, sep=separator, header=None, dtype=str, na_filter=False, encoding="utf-8-sig"
        )
    except pd.errors.ParserError as error:
        raise ValueError(
            "a quote is not closed, or a line has more fields than the header, which must be the "
            f"first line ({str(error).strip()})"
        ) from error
    table = table.apply(lambda column: column.str.strip())
    return table[(table != "").any(axis="columns")].reset_index(drop=True)


def checked(values: "pd.Series[str]", pattern: str, meaning: str) -> "pd.Series[str]":
    for row, value in values[~values.str.fullmatch(pattern)].items():
        raise ValueError(f"request {row - values.index[0] + 1}: {value!r} is not {meaning}")
    return values


def bare_keys(lines: "pd.Series[str]") -> "pd.Series[str]":
    """Check a trace that has one key on each line, and no header."""
    is_number = lines.str.isdigit()
    if len(lines) > 1 and not is_number[0] and is_number[1:].all():
        raise ValueError(f"the first line looks like a header: pass --key {lines[0]!r}")
    # A whole row of a table, taken as a key, would never recur.
    meaning = "one key; a table needs a header, and commas, semicolons or tabs"
    return checked(lines, r"[^\s;|]+", meaning)


def read_trace(path: Path, key: str | None, size: str | None) -> tuple[Integers, Integers | None]:
    """Return a number for each request's key, and its size if the trace has sizes."""
    table = read_table(path)
    if table.empty:
        raise ValueError("the trace has no requests")
    header = list(table.iloc[0].str.lower())
    if len(header) == 1 and header != ["key"] and key is None and size is None:
        return pd.factorize(bare_keys(table[0]))[0], None

    def column(name: str, pattern: str, meaning: str) -> "pd.Series[str]":
        if name.lower() not in header:
            raise ValueError(f"no column {name!r} in the first line, which has {header}")
        return checked(table[header.index(name.lower())][1:], pattern, meaning)

    sizes = None
    if size is not None or "size" in header:
        # A program that holds sizes as floats writes 1000.0. But 1.000 may be one or a thousand.
        fields = column(size or "size", r"[0-9]{1,18}(?:\.0)?", "a number of bytes")
        sizes = fields.str.removesuffix(".0").to_numpy(np.int64)
        says_total = table.iloc[-1].str.fullmatch("(?i)(?:grand )?totals?:?").any()
        if says_total and len(sizes) > 2 and sizes[-1] == sizes[:-1].sum():
            table, sizes = table[:-1], sizes[:-1]  # a spreadsheet's last row is no request
    keys = pd.factorize(column(key or "key", "(?s).+", "a key"))[0]
    if len(keys) == 0:
        raise ValueError("the trace has no requests")
    return keys, sizes


def cached_sizes(keys: Integers, sizes: Integers) -> Integers:
    """Return the size that each request's key had at its last request, or 0 at its first."""
    last: Integers = pd.Series(sizes).groupby(keys).shift(fill_value=0).to_numpy()
    return last


def needed_by_request(keys: Integers, sizes: Integers | None) -> Integers:
    """Return the least capacity at which each request is a hit, or -1 for a key's first."""
    distances = stack_distances(keys, sizes)
    own = 1 if sizes is None else cached_sizes(keys, sizes)
    return np.where(distances < 0, -1, distances + own)


def capacities_needed(keys: Integers, sizes: Integers | None) -> Integers:
    """For a program that imports this file: the sorted capacities that `plot` takes."""
    return curve_of(needed_by_request(keys, sizes))


def curve_of(by_request: Integers) -> Integers:
    return np.sort(by_request[by_request >= 0])


def hit_ratios(needed: Integers, requests: int, capacities: Integers) -> NDArray[np.float64]:
    return np.searchsorted(needed, capacities, side="right") / requests


def doubts(keys: Integers, sizes: Integers, capacities: list[Capacity]) -> list[str]:
    """Return the reasons why the figures in bytes may differ from those of a real cache."""
    found = []
    if len(shrinking := np.flatnonzero(sizes < cached_sizes(keys, sizes))):
        found.append(
            f"a key shrinks in request {shrinking[0] + 1} ({len(shrinking):,} in all), so the "
            "figures in bytes may count hits on keys that were already evicted"
        )
    found += [
        f"request {sizes.argmax() + 1} is larger than {each.label}, and is taken to empty the cache"
        for each in capacities
        if each.in_bytes and each.amount < sizes.max()
    ]
    return found


def result_at(capacity: Capacity, needed: Integers, sizes: Integers | None) -> str:
    hits = (needed >= 0) & (needed <= min(capacity.amount, 2**63 - 1))
    line = f"{capacity.label} {hits.mean():.2%}"
    if not capacity.in_bytes or sizes is None:
        return line
    missed_bytes = sizes[~hits].sum(dtype=float) / max(sizes.sum(dtype=float), 1)
    return f"{line} (miss ratio {1 - hits.mean():.2%}, byte miss ratio {missed_bytes:.2%})"


def plot(curves: dict[str, Integers], requests: int, path: Path) -> None:
    """Draw a panel for each unit, from the capacities that repeated requests need, in order."""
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


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trace", type=Path, help="one key a line, or a CSV file with a header")
    parser.add_argument(
        "capacities",
        type=read_capacity,
        nargs="*",
        help="print the hit rate at so many keys, or at a size such as 128MiB or 1.5GB",
    )
    parser.add_argument("--key", help="the column of keys (default: key)")
    parser.add_argument("--size", help="the column of bytes (default: size, if there is one)")
    parser.add_argument("--picture", type=Path, default="miss-ratio.png", help="the file to draw")
    return parser


def main() -> None:
    parser = command_line()
    options = parser.parse_intermixed_args()
    try:
        keys, sizes = read_trace(options.trace, options.key, options.size)
        needed = {"keys": needed_by_request(keys, None)}
        if sizes is not None:
            needed["bytes"] = needed_by_request(keys, sizes)
        elif any(capacity.in_bytes for capacity in options.capacities):
            raise ValueError("a capacity in bytes needs a column of sizes: name it with --size")
    except UnicodeError:
        parser.exit(2, f"{options.trace}: save the trace as UTF-8\n")
    except (OSError, OverflowError, ValueError) as error:
        parser.exit(2, f"{options.trace}: {error}\n")

    for doubt in [] if sizes is None else doubts(keys, sizes, options.capacities):
        print(f"{options.trace}: warning: {doubt}", file=sys.stderr)
    for capacity in options.capacities:
        print(result_at(capacity, needed["bytes" if capacity.in_bytes else "keys"], sizes))
    curves = {unit: curve_of(each) for unit, each in needed.items()}
    try:
        plot(curves, len(keys), options.picture)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{options.picture}: {error}\n")


if __name__ == "__main__":
    main()
