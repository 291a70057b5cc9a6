"""Draws the chart of docs/performance.md."""

from pathlib import Path

import matplotlib.pyplot as plt
from results import CALLS, NAMES, Results, number

COLOURS = {"rankring": "#c2410c", "multi_index": "#64748b", "pb_ds": "#cbd5e1"}


def draw(results: Results, path: Path) -> None:
    def panel(index: int, title: str, work: str, phases: list[str], contenders: list[str]) -> None:
        axes, height = panels[index], 0.8 / len(contenders)
        for i, name in enumerate(contenders):
            bars = axes.barh(
                [row + i * height for row in range(len(phases))],
                [results[work, 10**6][name][phase] for phase in phases],
                height,
                label=NAMES[name].strip("*`"),
                color=COLOURS[name],
            )
            axes.bar_label(bars, fmt=number, padding=2, fontsize=8)
        axes.set_yticks([row + 0.4 - height / 2 for row in range(len(phases))], phases)
        axes.set(title=title, xscale="log", xlabel="nanoseconds (shorter is better)")
        axes.margins(x=0.15)
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(loc="lower right", frameon=False)

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "rankring"})
    figure, panels = plt.subplots(1, 2, figsize=(11, 4.2), layout="constrained")
    peers = ["rankring", "multi_index", "pb_ds"]
    panel(0, "ranking of 1,000,000 integers", "ranking_u64", CALLS, peers)
    calls = ["offset_of", "locate", "new_weight", "move_to"]
    panel(1, "weighted_map of 1,000,000 integers", "weights", calls, ["rankring", "pb_ds"])
    figure.savefig(path, metadata={"Date": None, "Creator": None})
