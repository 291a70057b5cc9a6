"""Plots the miss ratio of an LRU cache of every size, by count and by bytes, from a trace."""

import argparse
import re
from decimal import Decimal
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray
from rankring import stack_distances

Integers = NDArray[np.int64]

SEPARATORS = {"tab": "\t", r"\t": "\t"} | dict.fromkeys(["space", " ", r"\s+"], r"\s+")
UNITS = {"b": 1}
for power, prefix in enumerate("kmgtp", start=1):
    UNITS |= {f"{prefix}b": 1000**power, f"{prefix}ib": 1024**power}


def read_capacity(text: str) -> tuple[str, int, str]:
    """Return a label, an amount, and whether that is of "keys" or of "bytes"."""
    if text.isdecimal():
        return text, int(text), "keys"
    if found := re.fullmatch(rf"(\d+(?:\.\d+)?) ?({'|'.join(UNITS)})", text.lower()):
        return text.replace(" ", ""), int(Decimal(found[1]) * UNITS[found[2]]), "bytes"
    problem = f"{text!r} is neither a number of keys nor a size such as 128MiB or 1.5GB"
    raise argparse.ArgumentTypeError(problem)


def read_separator(text: str) -> str:
    if len(text) != 1 and text not in SEPARATORS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one character, tab or space")
    return SEPARATORS.get(text, text)


def read_table(path: Path, sep: str) -> pd.DataFrame:
    """Return the fields of each row that has any, as text. A header is the first row."""
    try:
        table = pd.read_csv(path, sep=sep, header=None, dtype=str, na_filter=False)
    except pd.errors.EmptyDataError:
        return pd.DataFrame()
    except pd.errors.ParserError as error:
        raise ValueError(f"pass --sep, or remove any title ({str(error).strip()})") from error
    except UnicodeError as error:
        raise ValueError("this is not UTF-8 text: convert or unpack it") from error
    except Exception as error:  # each kind of archive has errors of its own
        raise ValueError(error) from error
    return table[(table != "").any(axis="columns")]


def checked(fields: pd.Series, pattern: str, problem: str) -> pd.Series:
    fields = fields.str.strip()
    if len(wrong := np.flatnonzero(~fields.str.fullmatch(pattern))):
        raise ValueError(f"request {wrong[0] + 1}: {fields.iloc[wrong[0]]!r} {problem}")
    return fields


def starts_with_a_name(keys: pd.Series) -> bool:
    """Whether the first is `key`, or is the only one of several that is no number."""
    is_number = (key.lstrip("-").isdecimal() for key in keys)
    is_alone = len(keys) > 1 and not next(is_number) and all(is_number)
    return is_alone or keys.iloc[0].lower() == "key"


def read_trace(
    path: Path, key: str | None, size: str | None, sep: str | None
) -> tuple[Integers, Integers | None]:
    """Return a number for each request's key, and its size if the trace has sizes."""
    table = read_table(path, sep or ",")
    first_row = [field.strip().lower() for field in table.head(1).to_numpy().flat]
    has_header = "key" in first_row if key is None else not key.isdecimal()
    if has_header:
        table = table.iloc[1:].set_axis(first_row, axis="columns")
    else:
        table.columns = [str(index + 1) for index in table.columns]
    if table.empty:
        raise ValueError("the trace has no requests")

    def column(option: str, name: str) -> pd.Series:
        if list(table.columns).count(name.lower()) == 1:
            return table[name.lower()]
        raise ValueError(
            f"cannot find one column {name!r} in {first_row}: pass {option} with a name or, if "
            "there is no header, a number from 1; pass --sep if those fields are not split"
        )

    one_key_a_line = list(table.columns) == ["1"]
    keys = column("--key", key or ("1" if one_key_a_line else "key"))
    keys = checked(keys, r"[^\x00-\x08\n-\x1f]+", "is not a key")
    if one_key_a_line and sep is None:  # a whole row of a table, taken as a key, would never recur
        checked(keys, r"[^\s;|]+", "has several fields: pass --sep, or --sep , if it is one key")
    if not has_header and not (one_key_a_line and key) and starts_with_a_name(keys):
        raise ValueError(f"the first row looks like a header: pass --key {keys.iloc[0]!r}")
    if size is None and "size" not in table.columns:
        return pd.factorize(keys)[0], None
    # A program that holds sizes as floats writes 1000.0. But 1.000 may be one or a thousand.
    sizes = column("--size", size or "size")
    sizes = checked(sizes, r"[0-9]{1,18}(?:\.0)?", "is not a number of bytes: check --size")
    return pd.factorize(keys)[0], sizes.str.removesuffix(".0").to_numpy(np.int64)


def at_last_request(keys: Integers, values: Integers) -> Integers:
    """Return the value that each request's key had at its last request, or 0 at its first."""
    last: Integers = pd.Series(values).groupby(keys).shift(fill_value=0).to_numpy()
    return last


def least_capacities(keys: Integers, sizes: Integers | None) -> Integers:
    """Return the least capacity at which each request is a hit, or -1 for a key's first."""
    distances = stack_distances(keys, sizes)
    own_size = 1 if sizes is None else at_last_request(keys, sizes)
    return np.where(distances < 0, -1, distances + own_size)


def result_at(capacity: int, least: Integers, keys: Integers, sizes: Integers | None) -> str:
    if sizes is not None and (too_large := sizes > capacity).any():
        # Such an object is not admitted: it weighs nothing, misses, and misses the next time.
        least = least_capacities(keys, np.where(too_large, 0, sizes))
        least[too_large | (at_last_request(keys, sizes) > capacity)] = -1
    hits = (least >= 0) & (least <= capacity)
    rate = hits.mean()
    if sizes is None:
        return f"{rate:.2%}"
    missed_bytes = sizes[~hits].sum(dtype=float) / max(sizes.sum(dtype=float), 1)
    return f"{rate:.2%} (miss ratio {1 - rate:.2%}, byte miss ratio {missed_bytes:.2%})"


def plot(curves: dict[str, Integers], largest_object: int, path: Path) -> None:
    """Draw a panel for each unit, from the smallest cache that admits every object."""
    figure, panels = plt.subplots(
        ncols=len(curves), figsize=(9, 3.4), sharey=True, squeeze=False, layout="constrained"
    )
    for panel, (unit, least) in zip(panels[0], curves.items(), strict=True):
        start = max(largest_object, 1) if unit == "bytes" else 1
        capacities = np.geomspace(start, 2.0 * max(start, least.max()), 400).round()
        hits = np.searchsorted(np.sort(least[least >= 0]), capacities, side="right")
        panel.semilogx(capacities, 100 - 100 * hits / len(least), "#c2410c")
        panel.set(xlabel=f"capacity in {unit}", xlim=capacities[[0, -1]], ylim=(0, 100))
        panel.grid(alpha=0.3)
    panels[0, 0].set_ylabel("misses (%)")
    figure.suptitle(f"An LRU cache on {len(curves['keys']):,} requests")
    figure.savefig(path)


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("trace", type=Path, help="one key a line, or a table with one request a row")
    add("capacities", type=read_capacity, nargs="*", help="so many keys, or a size such as 128MiB")
    add("--key", help="the column of keys: its name or, with no header, its number from 1")
    add("--size", help="the column of bytes, likewise")
    add("--sep", type=read_separator, help="a character, tab, or space (default: a comma)")
    add("--picture", type=Path, default="miss-ratio.png", help="the file to draw")
    return parser


def main() -> None:
    parser = command_line()
    options = parser.parse_intermixed_args()
    try:
        keys, sizes = read_trace(options.trace, options.key, options.size, options.sep)
        curves = {"keys": least_capacities(keys, None)}
        if sizes is not None:
            curves["bytes"] = least_capacities(keys, sizes)
        elif any(unit == "bytes" for _, _, unit in options.capacities):
            raise ValueError("a capacity in bytes needs a column of sizes: pass --size")
    except (OverflowError, ValueError) as error:
        parser.exit(2, f"{options.trace}: {error}\n")

    print(f"{len(keys):,} requests, {keys.max() + 1:,} keys")
    for label, amount, unit in options.capacities:
        print(label, result_at(amount, curves[unit], keys, sizes if unit == "bytes" else None))
    try:
        plot(curves, 0 if sizes is None else sizes.max(), options.picture)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{options.picture}: {error}\n")


if __name__ == "__main__":
    main()
