"""Turns the benchmarks' results into the tables and the chart of docs/performance.md."""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
from page import rewrite, table

# work, such as ("ranking_u64", 10000) -> contender -> phase -> the median figure
Results = dict[tuple[str, int], dict[str, dict[str, float]]]

NAMES = {
    "rankring": "**rankring**",
    "rankring_ring": "**rankring** `ring`",
    "multi_index": "Boost",
    "pb_ds": "pb_ds",
    "fenwick": "Fenwick",
    "vector": "`vector`",
    "deque": "`deque`",
    "list": "`list`",
    "rope": "rope",
}
CALLS = ["rank_of", "at", "move_to_front", "move_to", "erase_insert"]
RANKING_COLUMNS = [*CALLS, "build", "iterate", "bytes", "bytes_after_moves"]
SEQUENCE_COLUMNS = ["far", "near", "at", "build", "iterate", "iterate_after_edits", "bytes"]
SIZES = {10**4: "10^4", 10**6: "10^6", 10**7: "10^7"}


def load(path: Path) -> Results:
    runs = defaultdict(list)
    for run in json.loads(path.read_text())["benchmarks"]:
        if run["run_type"] == "iteration":
            work, size, contender = run["name"].split("/")[:3]
            runs[work, int(size), contender].append(run)
    results: Results = defaultdict(dict)
    for (work, size, contender), repeats in sorted(runs.items()):
        figures = {
            phase: statistics.median(run[phase] for run in repeats)
            for phase, value in repeats[0].items()
            if isinstance(value, float)
        }
        for phase in ("near", "far"):  # slow contenders run only the first steps
            if f"{phase}_first" in figures:
                figures.setdefault(phase, figures[f"{phase}_first"])
        results[work, size][contender] = figures
    return results


def number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.{2 if value < 2 else 1 if value < 100 else 0}f}"


def figures_table(results: Results, work: str, sizes: dict[int, str], columns: list[str]) -> str:
    rows = (
        [label, name, *(number(results[work, size][key].get(column)) for column in columns)]
        for size, label in sizes.items()
        for key, name in NAMES.items()
        if key in results[work, size]
    )
    return table(["Size", "Contender", *(c.replace("_", " ") for c in columns)], rows, 2)


def speedups(results: Results, work: str, size: int) -> list[float]:
    of = results[work, size]
    return [min(of["multi_index"][c], of["pb_ds"][c]) / of["rankring"][c] for c in CALLS]


def tables(folder: Path, results: Results) -> dict[str, str]:
    traces = [
        [work.removeprefix("trace_"), *(number(of[c]["request"]) for c in ("rankring", "fenwick"))]
        for (work, _), of in results.items()
        if work.startswith("trace_")
    ]
    ratios = (
        [keys, label, *(f"{ratio:.1f}" for ratio in speedups(results, f"ranking_{keys}", size))]
        for keys in ("u64", "string")
        for size, label in SIZES.items()
    )
    small = {size: str(size) for size in (16, 64, 256, 1024)}
    return {
        "speedups": table(["Keys", "Size", *(c.replace("_", " ") for c in CALLS)], ratios, 2),
        "ranking-u64": figures_table(results, "ranking_u64", SIZES, RANKING_COLUMNS),
        "ranking-string": figures_table(results, "ranking_string", SIZES, RANKING_COLUMNS),
        "ranking-small": figures_table(results, "ranking_u64", small, CALLS),
        "traces": table(["Trace", "rankring", "Fenwick"], traces) if traces else "",
        "sequence": figures_table(results, "sequence", SIZES, SEQUENCE_COLUMNS),
        "python": (folder / "python.md").read_text(),
    }


def draw(results: Results, path: Path) -> None:
    def panel(index: int, title: str, work: str, phases: list[str], contenders: list[str]) -> None:
        axes, height = panels[index], 0.8 / len(contenders)
        for i, name in enumerate(contenders):
            bars = axes.barh(
                [row + i * height for row in range(len(phases))],
                [results[work, 10**6][name][phase] for phase in phases],
                height,
                label=NAMES[name].strip("*`"),
                color=["#c2410c", "#64748b", "#cbd5e1"][i],
            )
            axes.bar_label(bars, fmt=number, padding=2, fontsize=8)
        axes.set_yticks([row + height for row in range(len(phases))], phases)
        axes.set(title=title, xscale="log", xlabel="nanoseconds (shorter is better)")
        axes.margins(x=0.15)
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(loc="lower right", frameon=False)

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "rankring"})
    figure, panels = plt.subplots(1, 2, figsize=(11, 4.2), layout="constrained")
    peers = ["rankring", "multi_index", "pb_ds"]
    panel(0, "ranking of 1,000,000 integers", "ranking_u64", [*CALLS, "iterate"], peers)
    peers = ["rankring", "rope", "vector"]
    panel(1, "sequence of 1,000,000", "sequence", ["far", "near", "at", "build", "iterate"], peers)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds containers.json and python.md")
    parser.add_argument("page", type=Path, help="the page whose marked tables are replaced")
    options = parser.parse_args()

    results = load(options.folder / "containers.json")
    rewrite(options.page, tables(options.folder, results))
    draw(results, options.page.with_suffix(".svg"))


if __name__ == "__main__":
    main()
