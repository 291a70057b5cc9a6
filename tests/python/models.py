"""The containers, written on a list. Positions and anchors are checked before keys."""

import random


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

    def rank_of(self, key, *default):
        if key not in self.keys:
            if default:
                return default[0]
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

    def swap_at(self, i, j):
        self.keys[i], self.keys[j] = self.keys[j], self.keys[i]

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

    def append(self, key):
        return self.push_back(key)

    def extend(self, keys):
        for key in keys:
            self.push_back(key)

    def insert(self, index, key):
        return self.insert_at(len(self.keys[:index]), key)

    def remove(self, key):
        self.erase_at(self.rank_of(key))

    def discard(self, key):
        self.erase(key)

    def pop(self, *index):
        return self.keys.pop(*index)

    def __delitem__(self, index):
        del self.keys[index]

    def sort(self, **options):
        self.keys = sorted(self.keys, **options)

    def reverse(self):
        self.keys.reverse()

    def shuffle(self, rng):
        rng.shuffle(self.keys)

    def touch(self, key):
        return None if self.push_front(key) else self.move_to_front(key)

    def move_keys(self, keys, gap):
        gap = checked(gap, len(self.keys), 0)
        moved = [key for key in self.keys if key in keys]
        above, below = (
            [k for k in part if k not in keys] for part in (self.keys[:gap], self.keys[gap:])
        )
        self.keys = above + moved + below
        return len(moved)

    def ranks_of(self, keys):
        return [self.rank_of(key, -1) for key in keys]


class Cell:
    def __init__(self, value):
        self.value = value


class ListRing:
    """The cells are in their stored order, and the cursor is one of them."""

    def __init__(self, values):
        self.cells = list(map(Cell, values))
        self.cursor = self.cells[0] if self.cells else None

    def __iter__(self):
        return (cell.value for cell in self._lap())

    def _lap(self):
        return self.cells[self.position() :] + self.cells[: self.position()]

    def container(self):
        return [cell.value for cell in self.cells]

    def position(self):
        return self.cells.index(self.cursor) if self.cells else 0

    def seek_position(self, position):
        self.cursor = self.cells[position]

    def at(self, index):
        return self._lap()[index].value

    def current(self):
        return self.at(0)

    def peek(self, steps):
        return self.at(steps % max(len(self.cells), 1))

    def advance(self, steps):
        if self.cells:
            self.cursor = self._lap()[steps % len(self.cells)]

    def next(self):
        self.advance(1)
        return self.at(-1)

    def previous(self):
        self.advance(-1)
        return self.current()

    def insert_at(self, position, value):
        self.cells.insert(checked(position, len(self.cells), 0), cell := Cell(value))
        self.cursor = self.cursor or cell

    def push_back(self, value):
        return self.insert_at(len(self.cells), value)

    def insert_after(self, value):
        return self.insert_at(self.position() + bool(self.cells), value)

    def insert_before(self, value):
        return self.insert_at(self.position() or len(self.cells), value)

    append = insert_before

    def insert(self, index, value):
        if before := self._lap()[:index]:
            return self.insert_at(self.cells.index(before[-1]) + 1, value)
        position = self.position()
        result = self.insert_at(position, value)
        self.seek_position(position)
        return result

    def extend(self, values):
        for value in values:
            self.append(value)

    def __delitem__(self, index):
        lap = self._lap()
        del lap[index]
        left = set(lap)
        self.cells = [cell for cell in self.cells if cell in left]
        self.cursor = lap[0] if lap else None

    def pop(self, index=-1):
        value = self.at(index)
        del self[index]
        return value

    def erase_current(self):
        return self.pop(0)

    def remove(self, value):
        del self[list(self).index(value)]

    def discard(self, value):
        if value in self:
            self.remove(value)

    def move_range(self, position, count, to):
        order = ListRanking(self.cells)
        order.move_range(position, count, to)
        self.cells = order.keys

    def sort(self, key=lambda value: value, reverse=False):
        self.cells = sorted(self.cells, key=lambda cell: key(cell.value), reverse=reverse)

    def reverse(self):
        self.cells.reverse()

    def shuffle(self, rng):
        rng.shuffle(self.cells)

    def shrink_to_fit(self):
        pass


class ListKeyedRing(ListRing):
    def __init__(self, keys):
        super().__init__(dict.fromkeys(keys))

    def contains(self, key):
        return key in self

    def distance_to(self, key, *default):
        return ListRanking(self).rank_of(key, *default)

    def seek(self, key):
        self.advance(self.distance_to(key))

    def insert_at(self, position, key):
        checked(position, len(self.cells), 0)
        return key not in self and super().insert_at(position, key) is None

    def remove(self, key):
        del self[self.distance_to(key)]

    def erase(self, key):
        return key in self and self.remove(key) is None

    def rename(self, key, new_key):
        position = ListRanking(self.container()).rename(key, new_key)
        self.cells[position].value = new_key
        return position

    def move_to(self, key, position):
        return self._move("move_to", key, position)

    def move_before(self, key, anchor):
        return self._move("move_before", key, anchor)

    def move_after(self, key, anchor):
        return self._move("move_after", key, anchor)

    def move_after_current(self, key):
        self.distance_to(key)
        self.move_after(key, self.current())

    def _move(self, name, *arguments):
        order = ListRanking(self.container())
        position = getattr(order, name)(*arguments)
        cell_of = {cell.value: cell for cell in self.cells}
        self.cells = [cell_of[key] for key in order]
        return position


def call(target, name, *arguments):
    """Make a call whose arguments a test has drawn, and return a result that can be compared."""
    if name == "sort":
        by_text, reverse = arguments
        return target.sort(reverse=reverse, **({"key": lambda x: repr(x)[-1]} if by_text else {}))
    if name == "shuffle":
        return target.shuffle(random.Random(*arguments))
    result = getattr(target, name)(*arguments)
    return list(map(int, result)) if name == "ranks_of" else result
