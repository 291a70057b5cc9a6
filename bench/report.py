"""Turns the benchmarks' results into the figures of docs/performance.md and the README."""

import argparse
from pathlib import Path

from chart import draw
from page import ratio, rewrite, table
from results import CALLS, NAMES, Results, load, number

SIZES = {10**4: "10^4", 10**6: "10^6"}
BULK_WORK = {
    "A `sequence` from a range": ("make_sequence", 10**6, "from_range"),
    "A `ranking` from a range": ("make_ranking", 10**6, "from_range"),
    "A copy of a `ranking`": ("make_ranking", 10**6, "copy"),
    "`erase_if` of half the keys": ("erase_if", 10**6, "erase_half"),
    "`ranks_of`": ("ranks_of", 10**6, "rank"),
}
EDITS = {
    "after_random_moves": "After a million moves to random ranks",
    "after_front_moves": "After a million moves to the front",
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
        for size, label in {**SIZES, 10**7: "10^7"}.items():
            if not (of := results.get((f"ranking_{keys}", size))):
                continue
            ratios = (min(of["multi_index"][c], of["pb_ds"][c]) / of["rankring"][c] for c in CALLS)
            rows.append([keys, label, *map(ratio, ratios)])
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
        own = "rankring" if "rankring" in of else "rankring_flat"
        ours, theirs = (f"{of[contender][phase]:,.0f}{unit}" for contender in (own, best))
        return [label, NAMES[best], theirs, f"**{ours}**"]

    trees = ["multi_index", "pb_ds"]
    rows = [
        row("`rank_of` of a 64-bit key", "ranking_u64", "rank_of", trees),
        row("`at` a random rank", "ranking_u64", "at", trees),
        row("`move_to` a random rank", "ranking_u64", "move_to", trees),
        row("A new score on a leaderboard", "leaderboard", "new_score", trees),
        row(
            "Bytes a key, after a million moves, half to the front",
            "ranking_u64",
            "bytes",
            trees,
            "",
        ),
    ]
    return table(["With a million elements", "Peer", "Its cost", "rankring"], rows, 2)


def tables(folder: Path, results: Results) -> dict[str, str]:
    traces = family(results, "trace_", "request")
    growth = {"Growing to 10^7 keys": ("growth", 10**7, "longest_ms")}
    large = {10**6: "10^6"}
    weights = ["offset_of", "locate", "new_weight", "move_to", "bytes"]
    return {
        "speedups": speedups(results),
        "ranking": figures(results, "ranking_u64", [*CALLS, "bytes"], large),
        "ranking-small": figures(results, "ranking_u64", CALLS, {16: "16", 256: "256"}),
        "traces": side_by_side(results, "Trace", traces) if len(traces) > 1 else "",
        "values": figures(results, "values", ["find", "bytes"]),
        "cache": figures(results, "cache", ["request", "bytes"]),
        "leaderboard": figures(results, "leaderboard", ["new_score", "rank_of", "at", "bytes"]),
        "weights": figures(results, "weights", weights, large),
        "book": figures(results, "book", ["cancel_add", "ahead", "bytes"]),
        "sequence": figures(
            results, "sequence", ["far", "near", "at", "build", "iterate", "bytes"]
        ),
        "deque": figures(results, "deque", ["queue", "stack", "index_loop", "copy", "search"]),
        "bulk": side_by_side(results, "Work", BULK_WORK),
        "growth": side_by_side(results, "Longest call, in ms", growth),
        "density": density(results),
        "three": side_by_side(
            results, "Bytes of three elements", family(results, "three_", "bytes")
        ),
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
