"""What the commands mean, on Python lists, and seeded steps to compare a server with."""

import random
from collections import defaultdict

import redis

MOST_WEIGHT = 2**63 - 1


class Refused(Exception):
    """Its text is part of the error that the server must give."""


def require(condition, cause):
    if not condition:
        raise Refused(cause)


class Model:
    """A method for each command. It is given the key's members, and their weights."""

    def __init__(self):
        self.lists = defaultdict(lambda: ([], {}))

    def run(self, command, key, *arguments):
        return getattr(self, command.removeprefix("RR.").lower())(*self.lists[key], *arguments)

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

    def pop(self, order, weights, end, count=None):
        if not order:
            return None
        taken = (order if end == "FIRST" else order[::-1])[: 1 if count is None else count]
        self.rem(order, weights, *taken)
        return taken[0] if count is None else taken

    def transfer(self, order, weights, destination, source_end, end):
        if not order:
            return None
        member = order[0 if source_end == "FIRST" else -1]
        target, its_weights = self.lists[destination]
        if target is order:
            self.move(order, weights, member, end)
        else:
            require(member not in its_weights, "already")
            self.add(target, its_weights, end, "WEIGHT", weights[member], "MEMBERS", member)
            self.rem(order, weights, member)
        return member

    def bpop(self, order, weights, end, _timeout):
        return self.pop(order, weights, end)

    def btransfer(self, order, weights, destination, source_end, end, _timeout):
        return self.transfer(order, weights, destination, source_end, end)


class Steps:
    """Random commands on three keys of one cluster slot. Most are valid, and none waits."""

    KEYS = (b"{k}a", b"{k}a", b"{k}a", b"{k}b", b"{k}\xff\r\n")

    def __init__(self, seed, names=3000):
        self.random = random.Random(seed)
        self.model = Model()
        self.longest = 0
        # A member of over 15 bytes is stored apart, and a snapshot stores digits as a number.
        self.names = [b"", b"\0", b"-1", b"007", b"\r\n", b"LAST", b"MEMBERS", b"x" * 300]
        self.names += [b"%d" % i for i in range(names // 4)]
        self.names += [self.random.randbytes(self.random.randint(1, 40)) for _ in range(names)]

    def draw(self, growing):
        pick, chance, between = self.random.choice, self.random.random, self.random.randint
        key = pick(self.KEYS)
        order, weights = self.model.lists[key]
        size = len(order)
        self.longest = max(self.longest, size)

        def name():
            return pick(self.names[:8] if chance() < 0.05 else self.names)

        def member():
            return pick(order) if order and chance() < 0.9 else name()

        def rank():
            edge = pick([0, -1, size - 1, size, size + 1, -size, -size - 1, -size - 2])
            return edge if chance() < 0.3 else between(-size, size)

        def place():
            anchored = [pick(["BEFORE", "AFTER"]), member()]
            return pick([["FIRST"], ["LAST"], ["AT", rank()], anchored])

        def weight():
            return between(0, MOST_WEIGHT) if chance() < 0.1 else between(0, 5)

        def end():
            return pick(["FIRST", "LAST"])

        def some(make, most):
            return [make() for _ in range(pick([1, 1, 3, between(1, most)]))]

        def maybe(*words):
            return pick([words, ()])

        added, removed = (150, 4) if growing else (2, 150)
        arguments = {
            "ADD": lambda: [*place(), *maybe("WEIGHT", weight()), "MEMBERS", *some(name, added)],
            "MOVE": lambda: [member(), *place()],
            "MOVERANGE": lambda: [rank(), between(0, pick([2, size // 3, size + 1])), rank()],
            "RENAME": lambda: [member(), pick([name, name, member])()],
            "REM": lambda: some(member, removed),
            "RANK": lambda: [member()],
            "RANGE": lambda: [start := rank(), pick([start + 20, rank()]), *maybe("WITHWEIGHTS")],
            "CARD": list,
            "TOTAL": list,
            "WEIGHT": lambda: [member()],
            "SETWEIGHT": lambda: [member(), weight()],
            "AHEAD": lambda: [member()],
            "LOCATE": lambda: [between(0, pick([3 * size, sum(weights.values())]))],
            "POP": lambda: [end(), *maybe(between(0, removed))],
            "TRANSFER": lambda: [pick(self.KEYS), end(), end()],
        }
        if order:
            arguments["BPOP"] = lambda: [end(), 0]
            arguments["BTRANSFER"] = lambda: [pick(self.KEYS), end(), end(), 0]
        command = pick(list(arguments))
        return f"RR.{command}", key, *arguments[command]()

    def check(self, client, count, growing=True):
        """Runs `count` steps on the model and the server, and compares every reply and key."""
        for _ in range(0, count, 100):
            pipeline, expected = client.pipeline(transaction=False), []
            for _ in range(100):
                step = self.draw(growing)
                pipeline.execute_command(*step)
                try:
                    expected.append((step, self.model.run(*step)))
                except Refused as refusal:
                    expected.append((step, refusal))
            replies = pipeline.execute(raise_on_error=False)
            for (step, wanted), reply in zip(expected, replies, strict=True):
                if isinstance(wanted, Refused):
                    assert isinstance(reply, redis.ResponseError), step
                    assert str(wanted) in str(reply), step
                else:
                    assert reply == wanted, step
        self.check_content(client)
        return self

    def check_content(self, client):
        assert client.everything() == self.model.everything()
