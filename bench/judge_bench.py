"""Times both judge problems as whole processes, beside the usual methods.

It prints every case, and writes the few that tell most into a page.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import patterns
from page import ratio as two_digits
from page import rewrite, table

RUNS = 21
STEPS = 10**5
FAMILIES = {
    "ranking": [
        "random",
        "scatter",
        "reuse",
        "ends",
        "ascending",
        "descending",
        "sweep",
        "climb",
        "collisions",
    ],
    "ring": ["random", "far", "grow", "drain", "seam", "middle"],
}
RATIOS = {
    "ranking": [
        ("baseline", "command"),
        ("baseline", "solution"),
        ("baseline", "intervals"),
        ("simple", "solution"),
        ("command", "floor"),
    ],
    "ring": [("baseline", "command"), ("simple", "solution"), ("command", "floor")],
}
MIXED_LONG = "mixed, 10^6 operations"

Command = list[str | Path]


class Race(NamedTuple):
    rounds: list[dict[str, float]]  # the seconds of each program
    peak_mb: dict[str, float]

    def ms(self, name: str) -> float:
        return 1000 * statistics.median(times[name] for times in self.rounds)

    def ratio(self, above: str, below: str) -> float:
        return statistics.median(times[above] / times[below] for times in self.rounds)


def seconds(command: Command, case: Path) -> float:
    with case.open() as stdin:
        start = time.perf_counter()
        subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def answers_and_peak(command: Command, case: bytes) -> tuple[bytes, float]:
    timed: Command = ["/usr/bin/time", "-f", "%M", *command]
    done = subprocess.run(timed, input=case, capture_output=True, check=True)
    return done.stdout, int(done.stderr) / 1024


def race(commands: dict[str, Command], case: bytes, file: Path) -> Race:
    """Runs the commands in turn, so that a noisy moment hits them all."""
    if case.count(b"\n") > 1 + STEPS:  # the simple solutions take only the statement's m
        commands = {name: command for name, command in commands.items() if name != "simple"}
    checked = {name: answers_and_peak(command, case) for name, command in commands.items()}
    if len({answers for name, (answers, _) in checked.items() if name != "floor"}) != 1:
        raise SystemExit("the solvers disagree")
    file.write_bytes(case)
    rounds = [{name: seconds(c, file) for name, c in commands.items()} for _ in range(RUNS)]
    return Race(rounds, {name: peak for name, (_, peak) in checked.items()})


def cases(rankring: Path, problem: str) -> Iterator[tuple[str, bytes]]:
    def from_pattern(pattern: patterns.Pattern, steps: int) -> bytes:
        n = patterns.USERS if problem == "ranking" else patterns.PORTS
        text = "\n".join([f"{n} {steps}", *islice(pattern(), steps), ""]).encode()
        return (
            text if problem == "ring" else subprocess.check_output([rankring, "mask"], input=text)
        )

    for family in FAMILIES[problem]:
        generate: Command = [rankring, "generate", problem, "--family", family]
        yield f"`{family}`", subprocess.check_output(generate)
    for name, pattern in (patterns.RANKING if problem == "ranking" else patterns.RING).items():
        yield name, from_pattern(pattern, STEPS)
    if problem == "ranking":
        yield MIXED_LONG, from_pattern(patterns.mixed, 10 * STEPS)


def telling(races: dict[str, Race], ratios: list[tuple[str, str]]) -> list[str]:
    """The usual case, the longest, the weakest against the baseline, and each that loses to it."""
    chosen = {"`random`", MIXED_LONG}
    for ours in (below for above, below in ratios if above == "baseline"):
        gains = {title: result.ratio("baseline", ours) for title, result in races.items()}
        chosen |= {
            title for title, gain in gains.items() if gain < 1 or gain == min(gains.values())
        }
    return [title for title in races if title in chosen]


def report(races: dict[str, Race], titles: list[str], ratios: list[tuple[str, str]]) -> str:
    """A row for the geometric mean over the families, and one for each of `titles`."""
    header = ["Case", "ms", "MB", *(f"{a}/{b}".capitalize() for a, b in ratios)]
    families = [result for title, result in races.items() if title.startswith("`")]
    means = (statistics.geometric_mean(each.ratio(*pair) for each in families) for pair in ratios)
    rows = [[f"**{len(families)} families**", "", "", *(f"**{two_digits(m)}**" for m in means)]]
    for title in titles:
        result = races[title]
        peak = max(result.peak_mb["command"], result.peak_mb["solution"])
        cells = [two_digits(result.ratio(a, b)) if a in result.peak_mb else "" for a, b in ratios]
        rows.append([title, two_digits(result.ms("command")), two_digits(peak), *cells])
    return table(header, rows)


def measure(build: Path, problem: str) -> dict[str, Race]:
    commands: dict[str, Command] = {
        "command": [build / "rankring", problem],
        "solution": [build / f"judge/{problem}_solution"],
        "simple": [build / f"judge/{problem}_simple_solution"],
        "baseline": [build / f"bench/{problem}_baseline"],
        "floor": [build / "bench/io_floor", problem],
    }
    if problem == "ranking":
        commands["intervals"] = [build / "bench/ranking_intervals"]
    with tempfile.TemporaryDirectory() as folder:
        return {
            title: race(commands, case, Path(folder, "case"))
            for title, case in cases(build / "rankring", problem)
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder of the bench preset")
    parser.add_argument("page", type=Path, help="the page whose two judge tables are replaced")
    options = parser.parse_args()
    parts = {}
    for problem, ratios in RATIOS.items():
        races = measure(options.build, problem)
        print(report(races, list(races), ratios))
        parts[f"{problem}-problem"] = report(races, telling(races, ratios), ratios)
    rewrite(options.page, parts)


if __name__ == "__main__":
    main()
