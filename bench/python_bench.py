"""Times rank_of and move_to_front against what a Python program would use instead."""

import argparse
import itertools
import platform
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from ordered_set import OrderedSet
from rankring import Ranking
from sortedcontainers import SortedList

ROUNDS = 5
CHECKED_KEYS = 500


class Contender(Protocol):
    def rank_of(self, key: str) -> int: ...
    def move_to_front(self, key: str) -> object: ...


class PlainList:
    def __init__(self, keys: Sequence[str]) -> None:
        self.keys = list(keys)

    def rank_of(self, key: str) -> int:
        return self.keys.index(key)

    def move_to_front(self, key: str) -> None:
        self.keys.remove(key)
        self.keys.insert(0, key)


class ReversedOrderedSet:
    """An OrderedSet adds only at its end, so that serves as the front."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.keys = OrderedSet(keys[::-1])
        self.last = len(keys) - 1
        self.indexes = self.keys.map  # the fastest way in: index() first looks for a sequence

    def rank_of(self, key: str) -> int:
        return self.last - self.indexes[key]

    def move_to_front(self, key: str) -> None:
        self.keys.discard(key)
        self.keys.add(key)


class SortedLabels:
    """Each key has a label, and a move gives it one below all the others."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.label_of = {key: label for label, key in enumerate(keys)}
        self.labels = SortedList(range(len(keys)))
        self.lowest = 0

    def rank_of(self, key: str) -> int:
        return self.labels.bisect_left(self.label_of[key])

    def move_to_front(self, key: str) -> None:
        self.labels.remove(self.label_of[key])
        self.lowest -= 1
        self.label_of[key] = self.lowest
        self.labels.add(self.lowest)


OURS = "`rankring.Ranking`"
CONTENDERS: dict[str, Callable[[Sequence[str]], Contender]] = {
    OURS: Ranking,
    "`list`": PlainList,
    "`ordered-set`": ReversedOrderedSet,
    "`sortedcontainers` and a dict of labels": SortedLabels,
}

Pairs = Sequence[tuple[str, str]]
Workload = Callable[[Contender, Pairs], int]


def alternating(contender: Contender, pairs: Pairs) -> int:
    rank_of, move_to_front = contender.rank_of, contender.move_to_front
    total = 0
    for asked, moved in pairs:
        total += rank_of(asked)
        move_to_front(moved)
    return total


def read_only(contender: Contender, pairs: Pairs) -> int:
    rank_of = contender.rank_of
    total = 0
    for first, second in pairs:
        total += rank_of(first) + rank_of(second)
    return total


def random_pairs(keys: Sequence[str]) -> Iterator[tuple[str, str]]:
    rng = random.Random(1)
    while True:
        yield rng.choice(keys), rng.choice(keys)


def check_agreement(keys: Sequence[str]) -> None:
    pairs = list(itertools.islice(random_pairs(keys), 4 * len(keys)))
    totals = {name: alternating(make(keys), pairs) for name, make in CONTENDERS.items()}
    if len(set(totals.values())) != 1:
        raise SystemExit(f"The contenders' sums of ranks differ: {totals}")


def measure(workload: Workload, contender: Contender, keys: Sequence[str], seconds: float) -> float:
    """Return the median nanoseconds a call, over rounds that take at least `seconds` each."""
    source = random_pairs(keys)
    count = 4
    rounds: list[float] = []
    while len(rounds) < ROUNDS:
        pairs = list(itertools.islice(source, count))
        start = time.perf_counter()
        workload(contender, pairs)
        elapsed = time.perf_counter() - start
        if rounds or elapsed >= seconds:
            rounds.append(elapsed * 1e9 / (2 * count))
        else:
            count *= 2
    return statistics.median(rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", type=int, default=10**6, help="the size of each container")
    parser.add_argument("--seconds", type=float, default=0.25, help="the least time of one round")
    options = parser.parse_args()

    keys = [f"key{number}" for number in range(options.keys)]
    check_agreement(keys[:CHECKED_KEYS])
    times = {}
    for name, make in CONTENDERS.items():
        contender = make(keys)
        # Moves come first, so that reads see an order that has been edited.
        times[name] = [
            measure(workload, contender, keys, options.seconds)
            for workload in (alternating, read_only)
        ]

    print(
        f"{len(keys):,} string keys, chosen at random; CPython {platform.python_version()}. "
        f"Nanoseconds a call (median of {ROUNDS} rounds), and as a multiple of rankring's.\n"
    )
    print("| Container | Alternating `rank_of` and `move_to_front` | Only `rank_of` |")
    print("|---|--:|--:|")
    for name, row in times.items():
        cells = (
            f"{ns:,.0f} ({ns / ours:,.1f}x)" for ns, ours in zip(row, times[OURS], strict=True)
        )
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
