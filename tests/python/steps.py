"""Calls to make on a container and its model. A letter stands for each argument:

k  a key        K  several keys     p  a position    P  a slice    c  a count
v  a value      V  several values   I  several items s  steps      f  a flag
"""

import functools

from hypothesis import strategies as st

IDS = st.integers(-3, 12)
# -1 and -2 have one hash, as do the tuples of them.
OBJECTS = IDS | st.sampled_from([None, 1.0, True, 2.5, "a", "b", (), (-1,), (-2,), 2**70])
POSITIONS = st.integers(-14, 14)
BOUNDS = st.none() | POSITIONS | st.sampled_from([-(10**30), 10**30])
SLICES = st.builds(slice, BOUNDS, BOUNDS, st.none() | BOUNDS.filter(lambda step: step != 0))


@functools.cache
def steps_of(calls, k=OBJECTS, v=OBJECTS):
    letters = {
        "k": k,
        "v": v,
        "K": st.lists(k, max_size=5),
        "V": st.lists(v, max_size=5),
        "I": st.lists(st.tuples(k, v), max_size=5),
        "p": POSITIONS,
        "P": SLICES,
        "c": st.integers(-1, 4),
        "s": POSITIONS | st.integers(-(2**80), 2**80),
        "f": st.booleans(),
    }
    steps = (st.tuples(st.just(name), *map(letters.get, arguments)) for name, arguments in calls)
    return st.lists(st.one_of(steps), min_size=10, max_size=40)


def random_steps(calls, size, rng, count):
    """Steps that keep a container of about `size` integers large."""

    def key():
        return rng.randint(0, size * 5 // 4)

    def position():
        return rng.randint(-size, size)

    def part():
        start, step = rng.randint(200, size), rng.choice([1, 1, 3, -2])
        return slice(start, start + step * rng.randint(0, 60), step)

    def several(make):
        return lambda: [make() for _ in range(rng.randint(0, 60))]

    letters = {
        **dict.fromkeys("kv", key),
        **dict.fromkeys("KV", several(key)),
        **dict.fromkeys("ps", position),
        "I": several(lambda: (key(), key())),
        "P": part,
        "c": lambda: rng.randint(0, 40),
        "f": lambda: rng.random() < 0.5,
    }
    for name, arguments in rng.choices(calls, k=count):
        yield name, *(letters[letter]() for letter in arguments)
