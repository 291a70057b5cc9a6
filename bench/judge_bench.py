"""Times both judge problems as whole processes, beside the usual methods, for a page."""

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
        "collisions",
    ],
    "ring": ["random", "far", "grow", "drain", "seam"],
}
RATIOS = {
    "ranking": [
        ("baseline", "command"),
        ("baseline", "solution"),
        ("baseline", "intervals"),
        ("simple", "solution"),
        ("command", "floor"),
    ],
    "ring": [
        ("baseline", "command"),
        ("simple", "solution"),
        ("command", "floor"),
        ("solution", "floor"),
    ],
}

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
    if case.count(b"\n") > 1 + STEPS:  # the simple solutions have room only for the statement's m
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
        yield "mixed, 10^5 operations", from_pattern(patterns.mixed, STEPS)
        yield "mixed, 10^6 operations", from_pattern(patterns.mixed, 10 * STEPS)


def report(races: dict[str, Race], ratios: list[tuple[str, str]]) -> str:
    """A row for each case, and one for the geometric mean over the families."""
    header = ["Case", "Command, ms", "Peak MB", *(f"{a} / {b}".capitalize() for a, b in ratios)]
    rows = [
        [
            title,
            f"{result.ms('command'):.1f}",
            f"{max(result.peak_mb['command'], result.peak_mb['solution']):.1f}",
            *(f"{result.ratio(a, b):.2f}" if a in result.peak_mb else "" for a, b in ratios),
        ]
        for title, result in races.items()
    ]
    families = [result for title, result in races.items() if title.startswith("`")]
    means = (statistics.geometric_mean(each.ratio(*pair) for each in families) for pair in ratios)
    rows.insert(
        len(families), ["**mean of the families**", "", "", *(f"**{m:.2f}**" for m in means)]
    )
    return table(header, rows)


def measure(build: Path, problem: str) -> str:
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
        races = {
            title: race(commands, case, Path(folder, "case"))
            for title, case in cases(build / "rankring", problem)
        }
    return report(races, RATIOS[problem])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder of the bench preset")
    parser.add_argument("page", type=Path, help="the page whose two judge tables are replaced")
    options = parser.parse_args()
    parts = {f"{problem}-problem": measure(options.build, problem) for problem in FAMILIES}
    rewrite(options.page, parts)
    print(*parts.values(), sep="\n")


if __name__ == "__main__":
    main()
