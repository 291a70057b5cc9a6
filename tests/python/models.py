"""The containers, written on a list. Positions and anchors are checked before keys."""


def checked(position, size, count=1):
    if count < 0:
        raise ValueError
    first = position + size if position < 0 else position
    if not 0 <= first <= size - count:
        raise IndexError
    return first


class ListRanking:
    def __init__(self, keys):
        self.keys = list(dict.fromkeys(keys))

    def __iter__(self):
        return iter(self.keys)

    def at(self, rank):
        return self.keys[rank]

    def front(self):
        return self.keys[0]

    def back(self):
        return self.keys[-1]

    def contains(self, key):
        return key in self.keys

    def rank_of(self, key):
        if key not in self.keys:
            raise KeyError(key)
        return self.keys.index(key)

    def insert_at(self, rank, key):
        return self.insert_interval(rank, key, 1, [key])

    def insert_interval(self, rank, first, count, keys=None):
        checked(0, count, count)
        rank = checked(rank, len(self.keys), 0)
        keys = keys or range(first, first + count)
        if any(key in self.keys for key in keys):
            return False
        self.keys[rank:rank] = keys
        return True

    def push_front(self, key):
        return self.insert_at(0, key)

    def push_back(self, key):
        return self.insert_at(len(self.keys), key)

    def insert_before(self, anchor, key):
        return self.insert_at(self.rank_of(anchor), key)

    def insert_after(self, anchor, key):
        return self.insert_at(self.rank_of(anchor) + 1, key)

    def move_to(self, key, rank):
        rank = checked(rank, len(self.keys))
        return self._move(key, lambda old: rank)

    def move_to_front(self, key):
        return self._move(key, lambda old: 0)

    def move_to_back(self, key):
        return self._move(key, lambda old: len(self.keys))

    def move_before(self, key, anchor):
        gap = self.rank_of(anchor)
        return self._move(key, lambda old: gap - (old < gap))

    def move_after(self, key, anchor):
        gap = self.rank_of(anchor) + 1
        return self._move(key, lambda old: gap - (old < gap))

    def _move(self, key, new_rank):
        old = self.rank_of(key)
        stored = self.keys.pop(old)
        self.keys.insert(new_rank(old), stored)
        return old

    def move_range(self, rank, count, to):
        rank, to = checked(rank, len(self.keys), count), checked(to, len(self.keys), count)
        moved = self.keys[rank : rank + count]
        del self.keys[rank : rank + count]
        self.keys[to:to] = moved

    def rename(self, key, new_key):
        rank = self.rank_of(key)
        if new_key != key and new_key in self.keys:
            raise ValueError
        self.keys[rank] = new_key
        return rank

    def erase(self, key):
        if key not in self.keys:
            return False
        self.keys.remove(key)
        return True

    def erase_at(self, rank):
        return self.keys.pop(rank)

    def pop_front(self):
        return self.keys.pop(0)

    def pop_back(self):
        return self.keys.pop()

    def erase_range(self, rank, count):
        rank = checked(rank, len(self.keys), count)
        del self.keys[rank : rank + count]

    def shrink_to_fit(self):
        pass


class ListRing:
    """The list is one lap, so the cursor is always on its first element."""

    def __init__(self, values):
        self.lap = list(values)

    def __iter__(self):
        return iter(self.lap)

    def at(self, index):
        return self.lap[index]

    def current(self):
        return self.lap[0]

    def peek(self, steps):
        return self.lap[steps % max(len(self.lap), 1)]

    def advance(self, steps):
        steps %= max(len(self.lap), 1)
        self.lap = self.lap[steps:] + self.lap[:steps]

    def next(self):
        turn = self.current()
        self.advance(1)
        return turn

    def insert_after(self, value):
        self.lap.insert(1, value)

    def insert_before(self, value):
        self.lap.append(value)

    def erase_current(self):
        return self.lap.pop(0)

    def shrink_to_fit(self):
        pass


class ListKeyedRing(ListRing):
    def __init__(self, keys):
        super().__init__(dict.fromkeys(keys))

    def contains(self, key):
        return key in self.lap

    def distance_to(self, key):
        return ListRanking(self.lap).rank_of(key)

    def seek(self, key):
        self.advance(self.distance_to(key))

    def insert_after(self, key):
        return self._edit("insert_at", min(len(self.lap), 1), key)

    def insert_before(self, key):
        return self._edit("push_back", key)

    def erase(self, key):
        return self._edit("erase", key)

    def rename(self, key, new_key):
        self._edit("rename", key, new_key)

    def move_before(self, key, anchor):
        self._move("move_before", key, anchor)

    def move_after(self, key, anchor):
        self._move("move_after", key, anchor)

    def move_after_current(self, key):
        self.distance_to(key)
        self.move_after(key, self.current())

    def _move(self, name, key, anchor):
        cursor = self.lap[:1]
        self._edit(name, key, anchor)
        self.seek(*cursor)

    def _edit(self, name, *arguments):
        order = ListRanking(self.lap)
        result = getattr(order, name)(*arguments)
        self.lap = order.keys
        return result
