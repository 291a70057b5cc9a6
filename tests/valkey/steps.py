"""Seeded random commands, to compare a server with the model."""

import random

import redis
from model import MOST_WEIGHT, Model, Refused


class Steps:
    """Random commands on three keys of one cluster slot. Most are valid, and none waits."""

    KEYS = (b"{k}a", b"{k}a", b"{k}a", b"{k}b", b"{k}\xff\r\n")

    def __init__(self, seed, names=3000):
        self.random = random.Random(seed)
        self.model = Model()
        self.longest = 0
        self.commands = set()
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

        def place(anchor=member):
            anchored = [pick(["BEFORE", "AFTER"]), anchor()]
            return pick([["FIRST"], ["LAST"], ["AT", rank()], anchored])

        def weight():
            return between(0, MOST_WEIGHT) if chance() < 0.1 else between(0, 5)

        def end():
            return pick(["FIRST", "LAST"])

        def some(make, most):
            return [make() for _ in range(pick([1, 1, 3, between(1, most)]))]

        def maybe(*words):
            return pick([words, ()])

        def counted(most):
            return maybe("COUNT", between(1, most))

        def options():
            both = [counted(pick([3, removed])), maybe("MERGE")]
            return [word for option in self.random.sample(both, 2) for word in option]

        def sources():
            others = [pick([*self.KEYS, key + b":missing"]) for _ in range(between(0, 3))]
            others.insert(between(0, len(others)), key)
            return [len(others), *others]

        def drag():
            destination, names = pick(self.KEYS), some(member, 40)
            anchor = pick([pick(names), pick(self.model.lists[destination][0] or names)])
            return [destination, *place(lambda: anchor), *maybe("MERGE"), "MEMBERS", *names]

        def doomed_ranks():
            """Of one sign, or the list would never grow."""
            start = rank()
            stop = start + between(-1, removed)
            return [start, min(stop, -1) if start < 0 else max(stop, 0)]

        added, removed = (200, 4) if growing else (2, 150)
        after_key = {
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
            "TRANSFER": lambda: [pick(self.KEYS), end(), end(), *options()],
            "MMOVE": drag,
            "REMRANGE": doomed_ranks,
            "AROUND": lambda: [member(), between(0, 9), between(0, 9), *maybe("WITHWEIGHTS")],
        }
        whole = {"MPOP": lambda: [*sources(), end(), *counted(removed)]}
        if order:
            after_key["BPOP"] = lambda: [end(), 0]
            after_key["BTRANSFER"] = lambda: [pick(self.KEYS), end(), end(), 0, *options()]
            whole["BMPOP"] = lambda: [0, *whole["MPOP"]()]
            whole["BMTRANSFER"] = lambda: [
                *(0, pick(self.KEYS), *sources()),
                *(end(), end(), *maybe("MERGE")),
            ]
        command = pick([*after_key, *whole])
        self.commands.add(f"RR.{command}")
        words = whole[command]() if command in whole else [key, *after_key[command]()]
        return f"RR.{command}", *words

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
