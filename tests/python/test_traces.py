"""The results of stack_distances, against their definition and a cache, and their manual."""

import doctest
import random
from pathlib import Path

import numpy as np
import pytest
from caches import hits_of_a_cache
from hypothesis import given, settings
from hypothesis import strategies as st
from rankring import stack_distances
from steps import OBJECTS

PAGE = Path(__file__).resolve().parents[2] / "docs/traces.md"

# A key's next size, from its last.
CHANGES = {
    "never": lambda rng, size: size,
    "up": lambda rng, size: size + rng.randrange(3),
    "down": lambda rng, size: max(size - rng.randrange(9), 0),
    "seldom": lambda rng, size: rng.randrange(100) if rng.random() < 0.03 else size,
    "always": lambda rng, size: rng.randrange(100),
    "in leaps": lambda rng, size: rng.choice([0, 1, 2, 5, 400]),
}


def random_trace(rng, change, key_count, length):
    latest = [rng.randrange(100) for _ in range(key_count)]
    keys, sizes = [], []
    for _ in range(length):
        key = rng.randrange(rng.choice([2, key_count]))
        latest[key] = change(rng, latest[key])
        keys.append(key)
        sizes.append(latest[key])
    return keys, sizes


def distances_by_definition(keys, sizes):
    """For each key, follow what the keys used since weigh together, and the most that they have."""
    number_of = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    latest, since, most = np.zeros((3, len(number_of)), np.int64)
    last_request = np.full(len(number_of), -1)
    distances = []
    for now, (key, size) in enumerate(zip(map(number_of.get, keys), sizes, strict=True)):
        distances.append(most[key] if last_request[key] >= 0 else -1)
        since[last_request < last_request[key]] -= latest[key]
        since += size
        np.maximum(most, since, out=most)
        latest[key], since[key], most[key], last_request[key] = size, 0, 0, now
    return distances


@settings(max_examples=50)
@given(st.lists(st.tuples(OBJECTS, st.integers(0, 2**50))))
def test_any_keys(requests):
    keys, sizes = [key for key, _ in requests], [size for _, size in requests]
    assert stack_distances(iter(keys)).tolist() == distances_by_definition(keys, [1] * len(keys))
    assert stack_distances(keys, iter(sizes)).tolist() == distances_by_definition(keys, sizes)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_trace_of_several_batches_and_leaves(change):
    keys, sizes = random_trace(random.Random(1), change, 900, 5000)
    assert stack_distances(keys, sizes).tolist() == distances_by_definition(keys, sizes)


def test_a_trace_of_several_batches_without_sizes():
    keys = np.random.default_rng(1).integers(-200, 200, 5000)
    assert stack_distances(keys).tolist() == distances_by_definition(keys, [1] * 5000)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_rule_for_a_hit_is_exact(change):
    rng = random.Random(2)
    for _ in range(30):
        keys, sizes = random_trace(rng, change, rng.randrange(2, 20), 80)
        latest, needed = {}, []
        for key, size, distance in zip(keys, sizes, stack_distances(keys, sizes), strict=True):
            needed.append(np.inf if distance < 0 else distance + latest[key])
            latest[key] = size
        edge = rng.choice([each for each in needed if each < np.inf])
        for capacity in max(edge - 1, 0), edge, rng.randrange(600):
            hits = hits_of_a_cache(keys, sizes, capacity, admits_all=True)
            assert [each <= capacity for each in needed] == hits


def test_a_key_that_shrinks_brings_no_other_back():
    assert stack_distances("xyyx", [3, 8, 1, 3]).tolist() == [-1, -1, 0, 8]
    # z fits into what y has freed.
    assert stack_distances("xyyzx", [3, 8, 1, 7, 3]).tolist() == [-1, -1, 0, -1, 8]


def test_holes_do_not_count_towards_the_largest_total():
    most = 2**63 - 1
    distances = stack_distances("xyyzzyx", [0, most, 0, most, 0, most, 0])
    assert distances.tolist() == [-1, -1, 0, -1, 0, most, most]


def test_the_manual_runs():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0
    assert attempted > 0
