"""The classes and calls that the built-ins lack."""

import json
from dataclasses import dataclass, field

from rankring import (
    IntervalRanking,
    KeyedRing,
    RankedDict,
    Ranking,
    Ring,
    TreeList,
    WeightedDict,
    WeightedList,
    as_builtin,
)
from typing_extensions import assert_type


@dataclass
class Player:
    pinned: Ranking[str] = field(default_factory=Ranking)
    ids: IntervalRanking = field(default_factory=IntervalRanking)
    turns: Ring[str] = field(default_factory=Ring)
    songs: KeyedRing[str] = field(default_factory=KeyedRing)
    heights: WeightedList[int] = field(default_factory=WeightedList)
    seconds: WeightedDict[str, int] = field(default_factory=WeightedDict)


class Tasks(Ranking[str]):
    pass


class Lines(WeightedList[str]):
    pass


# These are inferred as for a dict, which a checker does not do for an OrderedDict.
ages = RankedDict(ann=3)
assert_type(ages, RankedDict[str, int])
assert_type(RankedDict({(1, 2): "a"}), RankedDict[tuple[int, int], str])
assert_type(RankedDict(enumerate("a")), RankedDict[int, str])
assert_type(RankedDict(zip("ab", [1, 2], strict=True)), RankedDict[str, int])
assert_type(RankedDict(ages, bob=4), RankedDict[str, int])
assert_type(RankedDict([("ann", 3)], bob=4), RankedDict[str, int])
assert_type(RankedDict(pair.split("=") for pair in ["a=b"]), RankedDict[str, str])

tasks = Tasks("ab")
assert_type(tasks.copy(), Tasks)
assert_type(tasks[1:], Ranking[str])
assert_type(tasks | {"c"}, Ranking[str])
assert_type(tasks | Ranking([1]), Ranking[str | int])
assert_type(tasks ^ frozenset("b"), Ranking[str])
assert_type(tasks & {1}, Ranking[str])
assert_type(tasks - tasks, Ranking[str])
assert_type(tasks - {"a": 1}.keys(), Ranking[str])
assert_type(tasks.rank_of("x", None), int | None)
tasks |= {"c"}
tasks -= {"a"}
tasks.swap_at(0, -1)
assert_type(tasks, Tasks)

lines = Lines(["ab"], len)
assert_type(WeightedList(["ab"], len), WeightedList[str])
assert_type(lines[:], WeightedList[str])
assert_type(lines.copy(), WeightedList[str])
assert_type(lines + TreeList("c"), WeightedList[str])
assert_type(lines.locate(1), tuple[int, int])
assert_type(WeightedDict(intro=40), WeightedDict[str, int])
assert_type(WeightedDict({1: "ab"}, len), WeightedDict[int, str])
assert_type(WeightedDict(enumerate(["ab"]), weigh=len), WeightedDict[int, str])
assert_type(WeightedDict.fromkeys("ab", 1), WeightedDict[str, int])

assert_type(Ring("ab", 1), Ring[str])
assert_type(KeyedRing("ab")[:1], KeyedRing[str])
assert_type(IntervalRanking.iota(1, 5)[1], int)
assert_type(RankedDict(a=1).items()[:1], list[tuple[str, int]])
assert_type(as_builtin(RankedDict(a=1)), dict[str, int])
assert_type(as_builtin(tasks), list[str])
json.dumps(tasks, default=as_builtin)


def mistakes() -> None:
    by_id: RankedDict[int, int] = RankedDict(a=1)  # refused
    as_builtin([by_id])  # refused
    print(tasks | ["c"])  # refused
    print(lines + TreeList([1]))  # refused
    tasks.append(1)  # refused
