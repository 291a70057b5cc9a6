"""Times the package against what a Python program would use instead, and prints the tables."""

import argparse
import ctypes
import gc
import itertools
import pickle
import platform
import random
import statistics
import time
import timeit
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
from ordered_set import OrderedSet
from page import ratio, table
from rankring import (
    IntervalRanking,
    RankedDict,
    Ranking,
    Ring,
    TreeList,
    WeightedList,
    stack_distances,
)
from sortedcontainers import SortedList

ROUNDS = 5
CHECKED_KEYS = 500
SIZES = 10, 100_000
SLOWEST_CALLS: list[tuple[type, str, type]] = [
    (TreeList, "list(a)", list),
    (WeightedList, "a[:] = values", list),
    (WeightedList, "pickle.loads(stored)", list),
    (Ranking, "a ^ b", set),
    (Ring, "a.sort()", list),
    (IntervalRanking, "a.reverse()", list),
]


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
    "`SortedList` and a dict": SortedLabels,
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
        start = time.process_time()
        workload(contender, pairs)
        elapsed = time.process_time() - start
        if rounds or elapsed >= seconds:
            rounds.append(elapsed * 1e9 / (2 * count))
        else:
            count *= 2
    return statistics.median(rounds)


def print_rankings(keys: Sequence[str], seconds: float) -> None:
    check_agreement(keys[:CHECKED_KEYS])
    times = {}
    for name, make in CONTENDERS.items():
        contender = make(keys)
        # Moves come first, so that reads see an order that has been edited.
        times[name] = [
            measure(workload, contender, keys, seconds) for workload in (alternating, read_only)
        ]

    rows = []
    for name, row in times.items():
        beside_ours = zip(row, times[OURS], strict=True)
        rows.append([name, *(f"{ns:,.0f} ({ratio(ns / ours)}x)" for ns, ours in beside_ours)])
    print(table(["Container", "Alternating `rank_of` and `move_to_front`", "Only `rank_of`"], rows))


class Work(NamedTuple):
    run: Callable[[], object]
    calls: int
    prepare: Callable[[], object] = lambda: None  # before each round, and not timed


class Race(NamedTuple):
    task: str
    peer: str
    ours: Work
    theirs: Work


def insert_and_delete(values: MutableSequence[int], pairs: Iterable[tuple[int, int]]) -> None:
    for here, there in pairs:
        values.insert(here, here)
        del values[there]


def add_and_delete(values: "SortedList[int]", pairs: Iterable[tuple[int, int]]) -> None:
    for here, there in pairs:
        values.add(here)
        del values[there]


def append_each(kind: Callable[[], MutableSequence[int]], values: Iterable[int]) -> object:
    target = kind()
    for value in values:
        target.append(value)
    return target


def look_up_each(container: Any, subscripts: Iterable[object]) -> None:
    for subscript in subscripts:
        container[subscript]


def iterate(values: Iterable[object]) -> None:
    for _ in values:
        pass


def move_each(mapping: RankedDict[str, int] | OrderedDict[str, int], keys: Iterable[str]) -> None:
    for key in keys:
        mapping.move_to_end(key)


def race(
    task: str, peer: str, work: Callable[[Any, Any], object], both: Iterable[object], steps: Any
) -> Race:
    """Both contenders do `work(contender, steps)`."""
    return Race(task, peer, *(Work(partial(work, each, steps), len(steps)) for each in both))


def list_races(size: int) -> Iterator[Race]:
    rng = random.Random(1)
    values = list(range(size))
    positions = rng.choices(values, k=size // 2)
    pairs = list(zip(positions[::2], positions[1::2], strict=False))[: size // 10]
    edits = Work(partial(insert_and_delete, TreeList(values), pairs), 2 * len(pairs))
    few = pairs[:500]
    task = "`TreeList`: random insert or delete"
    yield Race(
        task, "`list`", edits, Work(partial(insert_and_delete, values[:], few), 2 * len(few))
    )
    in_order = Work(partial(add_and_delete, SortedList(values), pairs), edits.calls)
    yield Race(task, "`SortedList`", edits, in_order)
    yield race("`TreeList.append`", "`list`", append_each, (TreeList, list), values)
    both = TreeList(values), values
    yield race("`TreeList`: random `x[i]`", "`list`", look_up_each, both, positions)
    yield race("`TreeList`: iteration", "`list`", lambda each, _: iterate(each), both, values)


def key_races(keys: Sequence[str]) -> Iterator[Race]:
    rng = random.Random(1)
    chosen = rng.choices(keys, k=len(keys) // 2)
    dicts: tuple[object, ...] = RankedDict.fromkeys(keys, 0), OrderedDict.fromkeys(keys, 0)
    yield race("`RankedDict`: random `d[k]`", "`OrderedDict`", look_up_each, dicts, chosen)
    yield race("`RankedDict.move_to_end`", "`OrderedDict`", move_each, dicts, chosen)
    pages = [slice(first, first + 20) for first in rng.choices(range(len(keys)), k=20_000)]
    both = Ranking(keys), SortedList(keys)
    yield race("`Ranking`: a slice of 20", "`SortedList`", look_up_each, both, pages)


def sort_race(keys: Sequence[str]) -> Race:
    shuffled = random.Random(1).sample(keys, len(keys))

    def sorting(target: list[str] | TreeList[str]) -> Work:
        def unsort() -> None:
            target[:] = shuffled

        return Work(target.sort, len(keys), unsort)

    return Race("`TreeList.sort`", "`list`", sorting(TreeList()), sorting([]))


def trace_race(size: int, library: Path) -> Race:
    trace = np.random.default_rng(1).integers(size, size=10 * size)
    touch_all = ctypes.CDLL(str(library.resolve())).touch_all

    def in_cpp() -> Any:
        distances = np.empty_like(trace)
        touch_all(trace.ctypes, ctypes.c_size_t(len(trace)), distances.ctypes)
        return distances

    if not np.array_equal(stack_distances(trace), in_cpp()):
        raise SystemExit("stack_distances and touch_all differ")
    return Race(
        f"`stack_distances`, {len(trace):,} integers",
        "C++ `touch_all`",
        Work(partial(stack_distances, trace), len(trace)),
        Work(in_cpp, len(trace)),
    )


def nanoseconds(work: Work) -> float:
    work.prepare()
    start = time.process_time_ns()
    result = work.run()
    elapsed = time.process_time_ns() - start
    del result
    return elapsed / work.calls


def print_races(races: Iterable[Race]) -> None:
    rows = []
    for task, peer, *works in races:
        rounds = [[nanoseconds(work) for work in works] for _ in range(ROUNDS)]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        rows.append([task, peer, f"{ours:,.0f}", f"{ratio(theirs / ours)}x"])
    print(table(["Task", "Against", "Our time", "Our speed"], rows, text_columns=2))


def call_timer(statement: str, kind: Callable[[Any], object], size: int) -> Callable[[], float]:
    """Return a function that gives the seconds that the statement takes."""
    values = list(range(size))
    names = {"a": kind(values), "b": kind(range(size)), "values": values}
    names |= {"pickle": pickle, "stored": pickle.dumps(kind(values))}
    timer = timeit.Timer(statement, timer=time.process_time, globals=names)
    count = 1
    while timer.timeit(count) < 0.005:
        count *= 4
    return lambda: timer.timeit(count) / count


def print_slowest_calls() -> None:
    rows = []
    for kind, statement, builtin in SLOWEST_CALLS:
        row = [f"`{name}`" for name in (kind.__name__, statement, builtin.__name__)]
        for size in SIZES:
            ours, theirs = (call_timer(statement, each, size) for each in (kind, builtin))
            row.append(f"{ratio(statistics.median(ours() / theirs() for _ in range(ROUNDS)))}x")
        rows.append(row)
    header = ["Class", "Call", "Against", *(f"{size:,}" for size in SIZES)]
    print(table(header, rows, text_columns=3), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("touch_all", type=Path, help="python/touch_all.cpp as a shared library")
    parser.add_argument("--keys", type=int, default=10**6, help="the size of each container")
    parser.add_argument("--seconds", type=float, default=0.25, help="the least time of one round")
    options = parser.parse_args()

    gc.disable()  # as timeit does
    keys = [f"key{number}" for number in range(options.keys)]
    print(
        f"{len(keys):,} elements or string keys, chosen at random; "
        f"CPython {platform.python_version()}. Times are nanoseconds of CPU a call, with its loop, "
        f"or an element where one call handles all (median of {ROUNDS} rounds, collector off).\n"
    )
    trace = trace_race(len(keys), options.touch_all)
    print_races(itertools.chain(list_races(len(keys)), [sort_race(keys)], key_races(keys), [trace]))
    print("Times as a ranking, and as multiples of ours:\n")
    print_rankings(keys, options.seconds)
    print(
        "Some of the calls furthest behind a built-in, as multiples of its time, by size. "
        "`a`, `b` and the list `values` hold the same consecutive integers.\n"
    )
    print_slowest_calls()


if __name__ == "__main__":
    main()
