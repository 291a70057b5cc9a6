"""Cases that aim at the weak spots of our own engines. Ranking operands are not yet masked."""

import random
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice

USERS = 10**8
PORTS = 10**5

Pattern = Callable[[], Iterator[str]]


def scattered() -> Iterator[int]:
    """Distinct ids, in random order."""
    source = random.Random(1)
    seen: set[int] = set()
    while True:
        user = source.randint(1, USERS)
        if user not in seen:
            seen.add(user)
            yield user


def mixed() -> Iterator[str]:
    new_ids = scattered()
    for code, user in zip(cycle((1, 2, 3, 4)), scattered()):
        yield f"1 {user} {USERS + next(new_ids)}" if code == 1 else f"{code} {user}"


def renaming_back() -> Iterator[str]:
    users = scattered()
    while True:
        batch = [next(users) for _ in range(25_000)]
        yield from (f"1 {user} {USERS + user}" for user in batch)
        yield from (f"1 {USERS + user} {user}" for user in batch)


def renaming_again() -> Iterator[str]:
    """Renames users, and then takes them up in another order: every look-up finds an entry."""
    batch = list(islice(scattered(), 40_000))
    yield from (f"1 {user} {USERS + user}" for user in batch)
    source = random.Random(2)
    while True:
        user = source.choice(batch)
        yield from (f"1 {USERS + user} {user}", f"1 {user} {USERS + user}")


def moving_again() -> Iterator[str]:
    batch = list(islice(scattered(), 50_000))
    while True:
        yield from (f"{2 + user % 2} {user}" for user in batch)
        random.Random(2).shuffle(batch)


def ranking_boundary() -> Iterator[str]:
    """Cuts and joins one interval again and again, at every fill of the nodes in turn."""
    for user in count(10, 10):
        yield f"2 {user}"
        for _ in range(20):
            yield f"1 {user + 5} {2 * USERS}"
            yield f"1 {2 * USERS} {user + 5}"


def ring_boundary() -> Iterator[str]:
    """Inserts and removes at one place again and again, at every fill of its leaf in turn."""
    while True:
        yield from ["1"] + ["1", "2 1", "0", "3 1"] * 10


RANKING: dict[str, Pattern] = {
    "one-sided moves": lambda: (f"2 {user}" for user in scattered()),
    "descending cuts": lambda: (f"3 {user}" for user in count(USERS - 1, -997)),
    "clustered cuts": lambda: (f"2 {USERS // 2 + i * 7919 % 300_007}" for i in count()),
    # Just enough slots to burst each list of the solution's tree, into lists that stay thin.
    "bursting lists": lambda: (f"2 {1 + i * 2_654_435_761 % (USERS // 5)}" for i in count()),
    "endless rotation": lambda: (f"3 {user}" for user in count(1)),
    "renaming back": renaming_back,
    "renaming again": renaming_again,
    "moving again": moving_again,
    "sequential new ids": lambda: (f"1 {x} {USERS + i}" for i, x in enumerate(scattered(), 1)),
    "colliding new ids": lambda: (f"1 {x} {USERS + 512 * i}" for i, x in enumerate(scattered(), 1)),
    "at a node's boundary": ranking_boundary,
}

RING: dict[str, Pattern] = {
    "only inserts": lambda: cycle(["1"]),
    "only removals": lambda: cycle(["0"]),
    "at a node's boundary": ring_boundary,
}
