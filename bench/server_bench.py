"""Measures the server module beside a sorted set in one server, and rewrites its page's tables."""

import argparse
import operator
import random
import re
import socket
import statistics
import subprocess
import tempfile
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, product
from pathlib import Path
from typing import Any

import redis
from page import ratio, rewrite, table

ROUNDS = 7  # of the times
RUNS = 3  # of the memory and the pauses
CALLS = 30_000  # in a round; a tenth as many when each waits for its reply
PIPELINE = 100
SMALL_KEYS = 10_000
BATCH = 100  # members in a command that adds or removes
PERCENT_LEFT = 26

MIDPOINT = """
local high = redis.call('ZSCORE', KEYS[1], ARGV[2])
local below = redis.call('ZRANGE', KEYS[1], '(' .. high, '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, 1,
                         'WITHSCORES')
local low = below[2] or high - 2
return redis.call('ZADD', KEYS[1], 'XX', (low + high) / 2, ARGV[1])
"""

SIDES = ("ours", "theirs")  # also the names of their keys
# For each row of a table and each side, the figure of each round.
Figures = dict[str, dict[str, list[float]]]
# The command for a number. Member i is i in 12 digits, and starts at rank i.
Maker = Callable[[int], str]

# The lines of a reply, and the command of each side.
Work = tuple[int, dict[str, Maker]]
RANK: Work = (
    1,
    {"ours": lambda i: f"RR.RANK ours {i:012}", "theirs": lambda i: f"ZRANK theirs {i:012}"},
)
PAGE: Work = (
    41,
    {
        "ours": lambda i: f"RR.RANGE ours {i} {i + 19}",
        "theirs": lambda i: f"ZRANGE theirs {i} {i + 19}",
    },
)


class Server:
    """Timed commands go through a bare socket, so that no client library hides the difference."""

    def __init__(self, port: int) -> None:
        self.admin: Any = redis.Redis("127.0.0.1", port, socket_timeout=None)
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def run(self, commands: Iterable[str]) -> None:
        """For commands that are not timed here. They go as plain lines, which are quick to make."""
        self.send((f"{command}\r\n" for command in commands), PIPELINE, lines=1)

    def send(self, encoded: Iterable[str], depth: int, lines: int) -> float:
        """Sends `depth` commands at a time, whose replies have so many lines. Returns seconds."""
        seconds, left = 0.0, iter(encoded)
        while batch := list(islice(left, depth)):
            data, awaited = "".join(batch).encode(), len(batch) * lines
            start = time.perf_counter()
            self.socket.sendall(data)
            while awaited > 0:
                reply = self.socket.recv(1 << 18)
                if not reply or b"-" in reply:  # an error or a nil
                    raise RuntimeError(f"{batch[0]}: {reply[:200]!r}")
                awaited -= reply.count(b"\n")
            seconds += time.perf_counter() - start
        return seconds

    def microseconds_inside(self, commands: list[str], lines: int) -> float:
        self.admin.config_resetstat()
        self.send(map(encode, commands), PIPELINE, lines)
        name = commands[0].split()[0].lower()
        return float(self.admin.info("commandstats")[f"cmdstat_{name}"]["usec"]) / len(commands)

    def microseconds_pipelined(self, commands: list[str], lines: int) -> float:
        return 1e6 * self.send(map(encode, commands), PIPELINE, lines) / len(commands)

    def microseconds_alone(self, commands: list[str], lines: int) -> float:
        some = commands[::10]
        return 1e6 * self.send(map(encode, some), 1, lines) / len(some)

    def longest_milliseconds(self) -> float:
        """Of all commands since the last such call, or the last `flush`."""
        longest = max(each["p100"] for each in self.admin.info("latencystats").values())
        self.admin.config_resetstat()
        return float(longest) / 1000

    def used(self) -> int:
        return int(self.admin.info("memory")["used_memory"])

    def flush(self) -> int:
        """Empties the server, and returns the bytes that it still uses."""
        self.admin.execute_command("FLUSHALL", "SYNC")
        self.admin.config_resetstat()
        return self.used()


View = Callable[[Server, list[str], int], float]
INSIDE: dict[str, View] = {"in the server": Server.microseconds_inside}
OUTSIDE: dict[str, View] = {
    f"{PIPELINE} in a pipeline": Server.microseconds_pipelined,
    "one round trip": Server.microseconds_alone,
}


def encode(command: str) -> str:
    words = command.split()
    return f"*{len(words)}\r\n" + "".join([f"${len(word)}\r\n{word}\r\n" for word in words])


@contextmanager
def start(program: str, module: Path) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        options = ["--bind", "127.0.0.1", "--port", str(port), "--dir", folder, "--save", ""]
        options += ["--latency-tracking-info-percentiles", "100"]
        command = [program, *options, "--loadmodule", str(module.resolve())]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                if not any("Ready to accept" in line for line in process.stdout or ()):
                    raise RuntimeError(f"this did not start: {' '.join(command)}")
                yield Server(port)
            finally:
                process.terminate()


def numbered(count: int) -> Iterator[str]:
    return (f"{i:012}" for i in range(count))


def in_batches(command: str, words: Iterable[str]) -> Iterator[str]:
    left = iter(words)
    while batch := list(islice(left, BATCH)):
        yield " ".join([command, *batch])


def compare(unit: str, figures: Figures, digits: int) -> str:
    """A table of the medians, and of the median of each round's ratio."""
    rows = []
    for label, sides in figures.items():
        medians = (f"{statistics.median(sides[side]):,.{digits}f}" for side in SIDES)
        gains = map(operator.truediv, sides["theirs"], sides["ours"])
        rows.append([label, *medians, ratio(statistics.median(gains))])
    return table([unit, "rankring", "Sorted set", "Ratio"], rows)


def time_table(server: Server, size: int, works: dict[str, Work], views: dict[str, View]) -> str:
    figures: Figures = defaultdict(lambda: defaultdict(list))
    for (view, measure), (work, (lines, sides)) in product(views.items(), works.items()):
        for _, (side, make) in product(range(ROUNDS), sides.items()):
            commands = [make(random.randrange(size - 20)) for _ in range(CALLS)]
            figures[f"{work}, {view}"][side].append(measure(server, commands, lines))
    return compare("Microseconds", figures, digits=2)


def appends(side: str, names: Iterable[str]) -> Iterator[str]:
    """The commands that fill the key `side`. The scores are the ranks."""
    if side == "ours":
        return in_batches("RR.ADD ours LAST MEMBERS", names)
    return in_batches("ZADD theirs", (f"{rank} {name}" for rank, name in enumerate(names)))


def scatter(server: Server, side: str, names: list[str]) -> None:
    """Makes as many random moves as there are members."""
    size, moved = len(names), random.choices(names, k=len(names))
    if side == "ours":
        server.run(f"RR.MOVE ours {name} AT {int(random.random() * size)}" for name in moved)
    else:
        server.run(f"ZADD theirs {random.random() * size:.6f} {name}" for name in moved)


def measure_times(server: Server, size: int) -> dict[str, str]:
    script = server.admin.script_load(MIDPOINT)
    moves: dict[str, Maker] = {
        "ours": lambda i: f"RR.MOVE ours {i:012} BEFORE {random.randrange(size):012}",
        "theirs": lambda i: f"EVALSHA {script} 1 theirs {i:012} {random.randrange(size):012}",
    }
    names = list(numbered(size))
    for side in SIDES:
        server.run(appends(side, names))
    reads = {"A rank": RANK, "A page of 20": PAGE}
    works = reads | {"A move": (1, moves)}
    times = time_table(server, size, works, INSIDE | OUTSIDE)
    for side in SIDES:
        scatter(server, side, names)
    return {"times": times, "later": time_table(server, size, works, INSIDE)}


def measure_memory(server: Server, size: int) -> dict[str, str]:
    figures: Figures = defaultdict(lambda: defaultdict(list))
    uuids = [str(uuid.UUID(int=random.getrandbits(128))) for _ in range(size)]
    kinds = {"A member of 12 bytes": list(numbered(size)), "A UUID of 36 bytes": uuids}
    left = size * PERCENT_LEFT // 100
    for _, (kind, names), side in product(range(RUNS), kinds.items(), SIDES):
        empty = server.flush()
        server.run(appends(side, names))
        figures[f"{kind}, as appended"][side].append((server.used() - empty) / size)
        scatter(server, side, names)
        figures[f"{kind}, after the random moves"][side].append((server.used() - empty) / size)
        remove = "RR.REM ours" if side == "ours" else "ZREM theirs"
        server.run(in_batches(remove, random.sample(names, size - left)))
        label = f"{kind}, when {PERCENT_LEFT}% of them are left"
        figures[label][side].append((server.used() - empty) / left)

    three = {"ours": "RR.ADD {} LAST MEMBERS {} {} {}", "theirs": "ZADD {} 1 {} 2 {} 3 {}"}
    names = [f"{i:x>12}" for i in range(3)]  # the server would pack digits as numbers
    for _, side in product(range(RUNS), SIDES):
        empty = server.flush()
        server.run(three[side].format(f"key:{i}", *names) for i in range(SMALL_KEYS))
        figures["A key of three members"][side].append((server.used() - empty) / SMALL_KEYS)
    return {"sizes": compare("Bytes", figures, digits=0)}


def measure_pauses(server: Server, size: int) -> dict[str, str]:
    figures: Figures = defaultdict(lambda: defaultdict(list))
    peak = 10 * size
    fills = {side: list(appends(side, numbered(peak))) for side in SIDES}
    drains = {
        "ours": f"RR.REMRANGE ours 0 {BATCH - 1}",
        "theirs": f"ZREMRANGEBYRANK theirs 0 {BATCH - 1}",
    }
    for _, side in product(range(RUNS), SIDES):
        server.flush()
        server.run(fills[side])
        figures[f"Growing to {peak:,} members"][side].append(server.longest_milliseconds())
        server.run([drains[side]] * (peak // BATCH))
        figures["Draining those"][side].append(server.longest_milliseconds())
    return {"pauses": compare("The longest command, in ms", figures, digits=1)}


def setting(server: Server, size: int) -> str:
    about = server.admin.info("server")
    name = "valkey" if "valkey_version" in about else "redis"
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{name.title()} {about[f'{name}_version']}, on {len(processor)} cores of "
        f"{processor[0] if processor else about['os']}, with {size:,} members.\n"
    )


def main() -> None:
    parts = {"times": measure_times, "memory": measure_memory, "pauses": measure_pauses}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", help="the server's program")
    parser.add_argument("module", type=Path)
    parser.add_argument("page", type=Path, help="the page whose marked tables are replaced")
    parser.add_argument("--members", type=int, default=10**6)
    parser.add_argument("--only", choices=parts, help="leaves the other tables as they are")
    options = parser.parse_args()

    for part in [options.only] if options.only else parts:
        random.seed(1)
        with start(options.server, options.module) as server:
            fresh = parts[part](server, options.members)
            print(*fresh.values(), sep="\n")
            rewrite(options.page, fresh | {"setting": setting(server, options.members)})


if __name__ == "__main__":
    main()
