"""What the commands mean, on Python lists."""

from collections import defaultdict

MOST_WEIGHT = 2**63 - 1


class Refused(Exception):
    """Its text is part of the error that the server must give."""


def require(condition, cause):
    if not condition:
        raise Refused(cause)


class Model:
    """A method for each command. If that begins with a key, it gets its members and weights."""

    def __init__(self):
        self.lists = defaultdict(lambda: ([], {}))

    def run(self, command, first, *others):
        method = getattr(self, command.removeprefix("RR.").lower())
        if isinstance(first, bytes):
            return method(*self.lists[first], *others)
        return method(first, *others)

    def everything(self):
        return {
            key: [(member, weights[member]) for member in order]
            for key, (order, weights) in self.lists.items()
            if order
        }

    @staticmethod
    def gap(order, word, argument=None):
        if word in ("BEFORE", "AFTER"):
            require(argument in order, "anchor")
            return order.index(argument) + (word == "AFTER")
        rank = {"FIRST": 0, "LAST": -1, "AT": argument}[word]
        require(-len(order) - 1 <= rank <= len(order), "out of range")
        return rank % (len(order) + 1)

    def add(self, order, weights, *words):
        start = words.index("MEMBERS")
        options, weight = words[:start], 1
        if "WEIGHT" in options:
            options, weight = options[:-2], options[-1]
        gap = self.gap(order, *options)
        new = [member for member in dict.fromkeys(words[start + 1 :]) if member not in weights]
        require(sum(weights.values()) + weight * len(new) <= MOST_WEIGHT, "total weight")
        order[gap:gap] = new
        weights.update(dict.fromkeys(new, weight))
        return len(new)

    def move(self, order, weights, member, word, argument=None):
        if member not in weights:
            return None
        old = order.index(member)
        if argument != member:
            others = order[:old] + order[old + 1 :]
            others.insert(self.gap(others, word, argument), member)
            order[:] = others
        return old

    def moverange(self, order, _, rank, count, to):
        rank, to = (given + len(order) if given < 0 else given for given in (rank, to))
        require(min(rank, to) >= 0 and max(rank, to) + count <= len(order), "out of range")
        moved = order[rank : rank + count]
        del order[rank : rank + count]
        order[to:to] = moved
        return b"OK"

    def rename(self, order, weights, member, new):
        if member not in weights:
            return None
        require(new == member or new not in weights, "taken")
        rank = order.index(member)
        order[rank], weights[new] = new, weights.pop(member)
        return rank

    def rem(self, order, weights, *members):
        present = weights.keys() & members
        for member in present:
            order.remove(member)
            del weights[member]
        return len(present)

    def rank(self, order, weights, member):
        return order.index(member) if member in weights else None

    def range(self, order, weights, start, stop, with_weights=None):
        page = order[start : (stop + 1) or None]
        return [x for member in page for x in (member, weights[member])] if with_weights else page

    def card(self, order, _):
        return len(order)

    def total(self, _, weights):
        return sum(weights.values())

    def weight(self, _, weights, member):
        return weights.get(member)

    def setweight(self, _, weights, member, weight):
        old = weights.get(member)
        if old is not None:
            require(sum(weights.values()) - old + weight <= MOST_WEIGHT, "total weight")
            weights[member] = weight
        return old

    def ahead(self, order, weights, member):
        return sum(map(weights.get, order[: order.index(member)])) if member in weights else None

    def locate(self, order, weights, offset):
        for member in order:
            if offset < weights[member]:
                return [member, offset]
            offset -= weights[member]
        return None

    def remrange(self, order, weights, start, stop):
        return self.rem(order, weights, *self.range(order, weights, start, stop))

    def around(self, order, weights, member, before, after, with_weights=None):
        if member not in weights:
            return None
        rank = order.index(member)
        first = max(rank - before, 0)
        return [first, self.range(order, weights, first, rank + after, with_weights)]

    def pop(self, order, weights, end, count=None):
        if not order:
            return None
        taken = (order if end == "FIRST" else order[::-1])[: 1 if count is None else count]
        self.rem(order, weights, *taken)
        return taken[0] if count is None else taken

    def bpop(self, order, weights, end, _timeout):
        return self.pop(order, weights, end)

    def admit(self, destination, members, weights, merge):
        """Returns those of the members that another list lacks, if it can take them."""
        _, its_weights = self.lists[destination]
        new = [member for member in members if member not in its_weights]
        require(merge or new == members, "already")
        total = sum(its_weights.values()) + sum(map(weights.get, new))
        require(total <= MOST_WEIGHT, "total weight")
        return new

    def transfer(self, order, weights, destination, source_end, end, *options):
        if not order:
            return None
        count = options[options.index("COUNT") + 1] if "COUNT" in options else None
        target, its_weights = self.lists[destination]
        if target is not order:
            leaving = (order if source_end == "FIRST" else order[::-1])[: count or 1]
            self.admit(destination, leaving, weights, "MERGE" in options)
        taken = []
        for _ in range(min(count or 1, len(order))):
            member = order.pop(0 if source_end == "FIRST" else -1)
            weight = weights.pop(member)
            if member not in its_weights:
                target.insert(self.gap(target, end), member)
                its_weights[member] = weight
            taken.append(member)
        return taken if count else taken[0]

    def btransfer(self, order, weights, destination, source_end, end, _timeout, *options):
        return self.transfer(order, weights, destination, source_end, end, *options)

    def mmove(self, order, weights, destination, *words):
        start = words.index("MEMBERS")
        place, named = [word for word in words[:start] if word != "MERGE"], set(words[start + 1 :])
        moved = [member for member in order if member in named]
        if not moved:
            return 0
        target, its_weights = self.lists[destination]
        staying = [member for member in order if member not in named]
        if target is not order:
            gap = self.gap(target, *place)
            new = self.admit(destination, moved, weights, "MERGE" in words[:start])
            target[gap:gap] = new
            its_weights.update({member: weights[member] for member in new})
            return self.rem(order, weights, *moved)
        if place[0] in ("BEFORE", "AFTER"):
            gap = len(set(order[: self.gap(order, *place)]) - named)
        else:
            gap = self.gap(staying, *place)
        order[:] = staying[:gap] + moved + staying[gap:]
        return len(moved)

    def first_with_members(self, numkeys, *words):
        """Returns that key or None, and the words after the keys."""
        return next((key for key in words[:numkeys] if self.lists[key][0]), None), words[numkeys:]

    def mpop(self, *words):
        key, (end, *count) = self.first_with_members(*words)
        return key and [key, self.pop(*self.lists[key], end, count[1] if count else 1)]

    def bmpop(self, _timeout, *words):
        return self.mpop(*words)

    def bmtransfer(self, _timeout, destination, *words):
        key, options = self.first_with_members(*words)
        return key and [key, self.transfer(*self.lists[key], destination, *options)]
