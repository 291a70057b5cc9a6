"""Code that is as good with a list and an OrderedDict."""

import copy
import random
from collections.abc import Iterable, Mapping, MutableMapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, SupportsIndex, TypeVar

from rankring import RankedDict, TreeList
from typing_extensions import assert_type

K = TypeVar("K")
V = TypeVar("V")


@dataclass
class Sheet:
    rows: TreeList[str] = field(default_factory=TreeList)
    widths: RankedDict[str, int] = field(default_factory=RankedDict)
    by_id: RankedDict[int, TreeList[str]] = field(default_factory=RankedDict)


class Stack(TreeList[int]):
    def append(self, item: int) -> None:
        super().append(abs(item))

    def extend(self, items: Iterable[int]) -> None:
        super().extend(map(abs, items))

    def insert(self, at: SupportsIndex, item: int) -> None:
        super().insert(at, abs(item))

    def remove(self, item: int) -> None:
        super().remove(abs(item))

    def pop(self, at: SupportsIndex = -1) -> int:
        return super().pop(at)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self).copy()

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)

    def __deepcopy__(self, memo: dict[int, object]) -> "Stack":
        return Stack(self)


class Cache(RankedDict[K, V], Generic[K, V]):
    def __init__(self, *arguments: Any, limit: int = 8, **named: Any) -> None:
        self.limit = limit
        super().__init__(*arguments, **named)

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > self.limit:
            self.popitem(last=False)

    def __missing__(self, key: K) -> V:
        raise LookupError(key)


def inverted(mapping: Mapping[K, V]) -> RankedDict[V, K]:
    return RankedDict((value, key) for key, value in mapping.items())


def total(values: Sequence[float], more: MutableSequence[int]) -> float:
    return sum(values) + more.pop()


def reset(counts: MutableMapping[str, int]) -> None:
    counts.update(dict.fromkeys(counts, 0))


numbers = TreeList([3, 1, 2])
stack = Stack([3, 1])
assert_type(numbers, TreeList[int])
assert_type(TreeList("ab"), TreeList[str])
assert_type(numbers[0], int)
assert_type(stack[1:], TreeList[int])
assert_type(stack.copy(), TreeList[int])
assert_type(stack * 2, TreeList[int])
assert_type(2 * stack, TreeList[int])
assert_type(stack + numbers, TreeList[int])
assert_type([0, *numbers], list[int])
assert_type(numbers + TreeList("a"), TreeList[int | str])
assert_type(copy.copy(stack), Stack)
assert_type(sorted(numbers), list[int])
assert_type(next(reversed(numbers)), int)
assert_type(random.choice(numbers), int)
assert_type(numbers < [4], bool)
stack += [4]
stack *= 2
assert_type(stack, Stack)
numbers[:1] = range(3)
del numbers[::2]
numbers.sort(key=lambda number: -number, reverse=True)
random.shuffle(numbers)
total(numbers, numbers)
mixed: TreeList[float | None] = TreeList([1, 2])

ages = RankedDict({"ann": 3})
cache = Cache[str, int](limit=2)
assert_type(RankedDict.fromkeys([1], "a"), RankedDict[int, str])
assert_type(RankedDict.fromkeys([1]), RankedDict[int, Any | None])
assert_type(inverted(ages), RankedDict[int, str])
assert_type(ages.get("bob"), int | None)
assert_type(ages.get("bob", "none"), int | str)
assert_type(ages.pop("bob", None), int | None)
assert_type(ages.setdefault("bob", 4), int)
assert_type(ages | {"cy": 5}, RankedDict[str, int])
assert_type(ages | {1: "a"}, RankedDict[str | int, int | str])
assert_type(cache.copy(), Cache[str, int])
assert_type(cache | {"cy": 5}, Cache[str, int])
assert_type(dict(ages), dict[str, int])
assert_type({**ages}, dict[str, int])
assert_type(list(reversed(ages.items())), list[tuple[str, int]])
assert_type(ages.keys() & {"ann"}, set[str])
assert_type(ages.keys() - ["ann"], set[str])
assert_type(max(ages, key=ages.__getitem__), str)
assert_type(ages.popitem(last=False), tuple[str, int])
ages |= [("dan", 6)]
ages.update({"eve": 7}, fay=8)
reset(ages)
Sheet().by_id.setdefault(1, TreeList()).append("row")


def mistakes() -> None:
    numbers.append("a")  # refused
    ages[1] = 1  # refused
    Stack.pop(stack.copy())  # refused
    Stack.pop(stack[:])  # refused
