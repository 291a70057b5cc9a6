from rankring import IntervalRanking, Ranking


class Key:
    """Equal by value. All keys collide, and each runs its hooks when hashed or compared."""

    def __init__(self, value, on_hash=None, on_eq=None):
        self.value, self.on_hash, self.on_eq = value, on_hash, on_eq

    def __hash__(self):
        if self.on_hash:
            self.on_hash()
        return 7

    def __eq__(self, other):
        if not isinstance(other, Key):
            return NotImplemented
        for hook in (self.on_eq, other.on_eq):
            if hook:
                hook()
        return self.value == other.value


class Node:
    """Hashed by identity, and takes any attributes."""

    def __init__(self, **attributes):
        vars(self).update(attributes)


class Index:
    """An integer only through __index__, which first runs `hook`."""

    def __init__(self, value, hook=None):
        self.value, self.hook = value, hook

    def __index__(self):
        if self.hook:
            self.hook()
        return self.value


def is_ranking(container):
    return isinstance(container, Ranking | IntervalRanking)


def append(container, value):
    return container.push_back(value) if is_ranking(container) else container.insert_before(value)


def pop_first(container):
    return container.pop_front() if is_ranking(container) else container.erase_current()
