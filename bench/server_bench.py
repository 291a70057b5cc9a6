"""Measures the server module beside a sorted set in one server, and rewrites its page's tables."""

import argparse
import random
import re
import socket
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, product
from pathlib import Path
from typing import Any

import redis
from page import rewrite, table

ROUNDS = 7
CALLS = 30_000  # in a round; a tenth as many when each waits for its reply
PIPELINE = 100
SMALL_KEYS = 10_000
SLOW_COMMANDS = 10**7  # so many that the server forgets none

MIDPOINT = """
local high = redis.call('ZSCORE', KEYS[1], ARGV[2])
local below = redis.call('ZRANGE', KEYS[1], '(' .. high, '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, 1,
                         'WITHSCORES')
local low = below[2] or high - 2
return redis.call('ZADD', KEYS[1], 'XX', (low + high) / 2, ARGV[1])
"""

# The command for a number. Member i is i in 12 digits, and starts at rank i.
Maker = Callable[[int], str]
APPEND: dict[str, Maker] = {
    "ours": lambda i: f"RR.ADD ours LAST MEMBERS {i:012}",
    "theirs": lambda i: f"ZADD theirs {i} {i:012}",
}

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

    def send(self, commands: Iterable[str], depth: int = 1000, lines: int = 1) -> float:
        """Sends `depth` commands at a time, whose replies have so many lines. Returns seconds."""
        seconds, left = 0.0, iter(commands)
        while batch := list(islice(left, depth)):
            data, awaited = "".join(map(encode, batch)).encode(), len(batch) * lines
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
        self.send(commands, PIPELINE, lines)
        name = commands[0].split()[0].lower()
        return float(self.admin.info("commandstats")[f"cmdstat_{name}"]["usec"]) / len(commands)

    def microseconds_pipelined(self, commands: list[str], lines: int) -> float:
        return 1e6 * self.send(commands, PIPELINE, lines) / len(commands)

    def microseconds_alone(self, commands: list[str], lines: int) -> float:
        some = commands[::10]
        return 1e6 * self.send(some, 1, lines) / len(some)

    def longest_milliseconds(self, commands: Iterable[str], lines: int = 1) -> float:
        self.admin.config_set("slowlog-log-slower-than", 50, "slowlog-max-len", SLOW_COMMANDS)
        self.admin.slowlog_reset()
        self.send(commands, lines=lines)
        slow = self.admin.slowlog_get(SLOW_COMMANDS)
        return float(max(entry["duration"] for entry in slow)) / 1000

    def bytes_taken(self, commands: Iterable[str]) -> int:
        before = self.admin.info("memory")["used_memory"]
        self.send(commands, PIPELINE)
        return int(self.admin.info("memory")["used_memory"] - before)


View = Callable[[Server, list[str], int], float]
INSIDE: dict[str, View] = {"in the server": Server.microseconds_inside}
OUTSIDE: dict[str, View] = {
    f"for a client, {PIPELINE} at a time": Server.microseconds_pipelined,
    "for a client, one at a time": Server.microseconds_alone,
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
        command = [program, *options, "--loadmodule", str(module.resolve())]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                if not any("Ready to accept" in line for line in process.stdout or ()):
                    raise RuntimeError(f"this did not start: {' '.join(command)}")
                yield Server(port)
            finally:
                process.terminate()


def row(label: str, ours: list[float], theirs: list[float], digits: int = 2) -> list[str]:
    """The medians, and the median of each round's ratio."""
    ratio = statistics.median(b / a for a, b in zip(ours, theirs, strict=True))
    figures = (f"{statistics.median(side):,.{digits}f}" for side in (ours, theirs))
    return [label, *figures, f"{ratio:.{1 if ratio >= 1 else 2}f}"]


def compare(unit: str, rows: Iterable[list[str]]) -> str:
    return table([unit, "rankring", "Sorted set", "Sorted set / rankring"], rows)


def time_table(server: Server, size: int, works: dict[str, Work], views: dict[str, View]) -> str:
    figures: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    for work, (lines, sides) in works.items():
        for _, (view, measure), (side, make) in product(
            range(ROUNDS), views.items(), sides.items()
        ):
            commands = [make(random.randrange(size - 20)) for _ in range(CALLS)]
            figures[view, work, side].append(measure(server, commands, lines))
    rows = (
        row(f"{work}, {view}", figures[view, work, "ours"], figures[view, work, "theirs"])
        for view, work in product(views, works)
    )
    return compare("Microseconds", rows)


def measure(server: Server, size: int) -> dict[str, str]:
    script = server.admin.script_load(MIDPOINT)
    moves: dict[str, Maker] = {
        "ours": lambda i: f"RR.MOVE ours {i:012} BEFORE {random.randrange(size):012}",
        "theirs": lambda i: f"EVALSHA {script} 1 theirs {i:012} {random.randrange(size):012}",
    }
    small: dict[str, Maker] = {
        "ours": lambda i: f"RR.ADD ours{i} LAST MEMBERS {1:x>12} {2:x>12} {3:x>12}",
        "theirs": lambda i: f"ZADD them{i} 1 {1:x>12} 2 {2:x>12} 3 {3:x>12}",
    }

    def pair(figure: Callable[[str], float]) -> tuple[list[float], list[float]]:
        return [figure("ours")], [figure("theirs")]

    server.admin.config_set("lazyfree-lazy-user-del", "no")
    appended = pair(lambda side: server.bytes_taken(map(APPEND[side], range(size))) / size)
    reads = {"A rank": RANK, "A page of 20": PAGE}
    works = reads | {"A move before another": (1, moves)}
    times = time_table(server, size, works, INSIDE | OUTSIDE)
    for move in moves.values():
        server.send(move(random.randrange(size)) for _ in range(size))
    later_times = time_table(server, size, reads, INSIDE)
    moved = pair(lambda side: -server.bytes_taken([f"DEL {side}"]) / size)
    keys = pair(lambda side: server.bytes_taken(map(small[side], range(SMALL_KEYS))) / SMALL_KEYS)
    growing = pair(lambda side: server.longest_milliseconds(map(APPEND[side], range(10 * size))))
    draining = (
        [server.longest_milliseconds(["RR.POP ours FIRST 100"] * (size // 10), lines=201)],
        [server.longest_milliseconds(["ZREMRANGEBYRANK theirs 0 99"] * (size // 10))],
    )
    sizes = [
        row("Bytes a member, as appended", *appended, 0),
        row("Bytes a member, after as many random moves", *moved, 0),
        row("Bytes for a key of three members", *keys, 0),
        row(f"Longest command while growing to {10 * size:,}, in ms", *growing, 1),
        row("Longest command while draining that, 100 at a time, in ms", *draining, 1),
    ]

    about = server.admin.info("server")
    name = "valkey" if "valkey_version" in about else "redis"
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {
        "setting": f"{name.title()} {about[f'{name}_version']}, on {len(processor)} cores of "
        f"{processor[0] if processor else about['os']}, with {size:,} members.\n",
        "times": times,
        "later": later_times,
        "sizes": compare("Memory and pauses", sizes),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", help="the server's program")
    parser.add_argument("module", type=Path)
    parser.add_argument("page", type=Path, help="the page whose marked tables are replaced")
    parser.add_argument("--members", type=int, default=10**6)
    options = parser.parse_args()

    random.seed(1)
    with start(options.server, options.module) as server:
        fresh = measure(server, options.members)
    print(*fresh.values(), sep="\n")
    rewrite(options.page, fresh)


if __name__ == "__main__":
    main()
