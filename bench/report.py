"""Turns the benchmarks' results into the figures of docs/performance.md and the README."""

import argparse
from pathlib import Path

from chart import draw
from page import rewrite, table
from results import CALLS, NAMES, Results, load, number

RANKING_COLUMNS = [*CALLS, "build", "iterate", "bytes", "bytes_after_moves"]
SEQUENCE_COLUMNS = ["far", "near", "at", "build", "iterate", "iterate_after_edits", "bytes"]
WEIGHT_COLUMNS = ["offset_of", "locate", "new_weight", "move_to", "bytes", "bytes_after_moves"]
DEQUE_COLUMNS = ["queue", "stack", "index_loop", "copy", "lower_bound"]
MATCHING_CALLS = {"offset_of": "rank_of", "locate": "at", "new_weight": "rename"}
SIZES = {10**4: "10^4", 10**6: "10^6", 10**7: "10^7"}
BULK_WORK = {
    "A `sequence` of 10^6 from a range": ("make_sequence", 10**6, "from_range"),
    "A copy of it": ("make_sequence", 10**6, "copy"),
    "A copy of a `ranking` of 10^6": ("make_ranking", 10**6, "copy"),
    "`erase_if` of half of 10^4 keys": ("erase_if", 10**4, "erase_half"),
    "`erase_if` of half of 10^6 keys": ("erase_if", 10**6, "erase_half"),
    "`ranks_of` among 10^7 keys": ("ranks_of", 10**7, "rank"),
}
EDITS = {
    "after_random_moves": "After a million moves to random ranks",
    "after_front_moves": "After a million moves to the front",
    "after_batches": "Built from batches of 100 at random ranks",
}


def headings(phases: list[str]) -> list[str]:
    return [phase.replace("_", " ") for phase in phases]


def figures(results: Results, work: str, columns: list[str], sizes: dict[int, str] = SIZES) -> str:
    rows = (
        [label, name, *(number(results[work, size][key].get(column)) for column in columns)]
        for size, label in sizes.items()
        for key, name in NAMES.items()
        if key in results.get((work, size), {})
    )
    return table(["Size", "Contender", *headings(columns)], rows, 2)


def side_by_side(results: Results, heading: str, works: dict[str, tuple[str, int, str]]) -> str:
    """A row for each work and phase, and a column for each contender in any of them."""
    keys = [key for key in NAMES if any(key in results[work[:2]] for work in works.values())]
    rows = (
        [label, *(number(results[work, size].get(key, {}).get(phase)) for key in keys)]
        for label, (work, size, phase) in works.items()
    )
    return table([heading, *(NAMES[key] for key in keys)], rows)


def family(results: Results, prefix: str, phase: str) -> dict[str, tuple[str, int, str]]:
    return {
        f"`{work.removeprefix(prefix)}`": (work, size, phase)
        for work, size in results
        if work.startswith(prefix)
    }


def speedups(results: Results) -> str:
    rows = []
    for keys in ("u64", "string"):
        for size, label in SIZES.items():
            of = results[f"ranking_{keys}", size]
            ratios = (min(of["multi_index"][c], of["pb_ds"][c]) / of["rankring"][c] for c in CALLS)
            rows.append([keys, label, *(f"{ratio:.1f}" for ratio in ratios)])
    return table(["Keys", "Size", *headings(CALLS)], rows, 2)


def density(results: Results) -> str:
    rows = (
        [label, *(number(results[work, size]["rankring"]["bytes"]) for size in (10**4, 10**6))]
        for work, label in EDITS.items()
    )
    return table(["Bytes a key", "10^4 keys", "10^6 keys"], rows)


def headlines(results: Results) -> str:
    def row(label: str, work: str, phase: str, peers: list[str], unit: str = " ns") -> list[str]:
        of = results[work, 10**6]
        best = min(peers, key=lambda peer: of[peer][phase])
        ours, theirs = (f"{of[contender][phase]:,.0f}{unit}" for contender in ("rankring", best))
        return [label, NAMES[best], theirs, f"**{ours}**"]

    trees = ["multi_index", "pb_ds"]
    rows = [
        row("`rank_of` of a 64-bit key", "ranking_u64", "rank_of", trees),
        row("`at`", "ranking_u64", "at", trees),
        row("`move_to`", "ranking_u64", "move_to", trees),
        row("`locate` of an offset, with weights", "weights", "locate", ["pb_ds"]),
        row("Bytes a key, after a million moves", "ranking_u64", "bytes_after_moves", trees, ""),
    ]
    return table(["With a million elements", "Peer", "Its cost", "rankring"], rows, 2)


def tables(folder: Path, results: Results) -> dict[str, str]:
    for size in (10**4, 10**6):
        ranking = results["weights", size]["ranking"]
        ranking.update({call: ranking[match] for call, match in MATCHING_CALLS.items()})
    small = {size: str(size) for size in (16, 64, 256, 1024)}
    everyday = {20: "20", **SIZES}
    traces = family(results, "trace_", "request")
    growth = {"Growing to 10^7 keys": ("growth", 10**7, "longest_ms")}
    return {
        "speedups": speedups(results),
        "ranking-u64": figures(results, "ranking_u64", RANKING_COLUMNS),
        "ranking-string": figures(results, "ranking_string", RANKING_COLUMNS),
        "ranking-small": figures(results, "ranking_u64", CALLS, small),
        "traces": side_by_side(results, "Trace", traces) if len(traces) > 1 else "",
        "values": figures(results, "values", ["find", "get", "bytes"]),
        "deque": figures(results, "deque", DEQUE_COLUMNS, everyday),
        "cache": figures(results, "cache", ["request", "bytes"], everyday),
        "book": figures(results, "book", ["cancel_add", "ahead", "bytes"]),
        "weights": figures(results, "weights", WEIGHT_COLUMNS),
        "sequence": figures(results, "sequence", SEQUENCE_COLUMNS),
        "bulk": side_by_side(results, "Work", BULK_WORK),
        "short-ranges": figures(results, "short_ranges", ["1", "2", "4", "8"]),
        "growth": side_by_side(results, "Longest call, in ms", growth),
        "density": density(results),
        "three": side_by_side(results, "Bytes", family(results, "three_", "bytes")),
        "python": (folder / "python.md").read_text(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds containers.json and python.md")
    parser.add_argument("page", type=Path, help="the page whose marked tables are replaced")
    parser.add_argument("readme", type=Path, help="the page with the headline figures")
    options = parser.parse_args()

    results = load(options.folder / "containers.json")
    rewrite(options.page, tables(options.folder, results))
    rewrite(options.readme, {"headlines": headlines(results)})
    draw(results, options.page.with_suffix(".svg"))


if __name__ == "__main__":
    main()
