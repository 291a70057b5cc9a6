"""Reads what container_bench measured."""

import json
import statistics
from collections import defaultdict
from pathlib import Path

# work, such as ("ranking_u64", 10000) -> contender -> phase -> the median figure
Results = dict[tuple[str, int], dict[str, dict[str, float]]]

NAMES = {
    "touch_all": "**rankring** `touch_all`",
    "rankring": "**rankring**",
    "rankring_flat": "**rankring**, flat",
    "singly": "rankring, one by one",
    "multi_index": "Boost",
    "ordered_map": "`tsl::ordered_map`",
    "flat_map": "`unordered_flat_map`",
    "list_std_map": "`list` and `unordered_map`",
    "list_flat_map": "`list` and `unordered_flat_map`",
    "levels": "`map` of `list`s",
    "ordered_set": "`tsl::ordered_set`",
    "pb_ds": "pb_ds",
    "fenwick": "Fenwick",
    "vector": "`vector`",
    "deque": "`deque`",
    "list": "`list`",
    "rope": "rope",
}
CALLS = ["rank_of", "at", "move_to_front", "move_to", "erase_insert"]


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
    return f"{value:,.{2 if value < 1 else 1 if value < 10 else 0}f}"
