"""Times both judge problems as whole processes, beside the usual methods. Prints JSON."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import patterns

RUNS = 21
STEPS = 10**5
FAMILIES = {
    "ranking": ["random", "scatter", "reuse", "ends", "ascending", "sweep"],
    "ring": ["random", "far", "grow", "drain", "seam"],
}

Command = list[str | Path]


def seconds(command: Command, case: Path) -> float:
    with case.open() as stdin:
        start = time.perf_counter()
        subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def answers_and_peak(command: Command, case: bytes) -> tuple[bytes, float]:
    timed: Command = ["/usr/bin/time", "-f", "%M", *command]
    done = subprocess.run(timed, input=case, capture_output=True, check=True)
    return done.stdout, int(done.stderr) / 1024


def race(commands: dict[str, Command], case: bytes, file: Path) -> dict[str, dict[str, float]]:
    """Runs the commands in turn, so that a noisy moment hits them all."""
    checked = {name: answers_and_peak(command, case) for name, command in commands.items()}
    if len({answers for name, (answers, _) in checked.items() if name != "floor"}) != 1:
        raise SystemExit("the solvers disagree")
    file.write_bytes(case)
    rounds = [{name: seconds(c, file) for name, c in commands.items()} for _ in range(RUNS)]
    return {
        name: {
            "ms": 1000 * statistics.median(times[name] for times in rounds),
            "over_ours": statistics.median(times[name] / times["rankring"] for times in rounds),
            "mb": peak,
        }
        for name, (_, peak) in checked.items()
    }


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder of the bench preset")
    build: Path = parser.parse_args().build
    rankring = build / "rankring"

    results = {}
    with tempfile.TemporaryDirectory() as name:
        pasted, file = Path(name, "submission"), Path(name, "case")
        for problem in FAMILIES:
            source = subprocess.check_output([rankring, "submission", problem])
            compiler: Command = ["g++", "-std=c++20", "-O2", "-x", "c++", "-", "-o", pasted]
            subprocess.run(compiler, input=source, check=True)
            commands: dict[str, Command] = {
                "rankring": [rankring, problem],
                "submission": [pasted],
                "baseline": [build / f"bench/{problem}_baseline"],
                "floor": [build / "bench/io_floor", problem],
            }
            results[problem] = {
                title: race(commands, case, file) for title, case in cases(rankring, problem)
            }
    print(json.dumps(results, indent=1))


if __name__ == "__main__":
    main()
