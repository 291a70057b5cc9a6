"""Clients that wait for a member."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from servers import eventually


def waiting(server, command, protocol=2):
    r = server.client()
    before = r.info("clients")["blocked_clients"]
    wire = server.wire(protocol).send(command)
    eventually(lambda: r.info("clients")["blocked_clients"] == before + 1)
    return wire


@pytest.fixture(autouse=True)
def _nobody_waits_at_first(server):
    r = server.client()
    eventually(lambda: r.info("clients")["blocked_clients"] == 0)


def test_the_longest_waiting_are_served_first(server, r, protocol):
    ends = ["FIRST", "LAST", "FIRST", "FIRST"]
    clients = [waiting(server, f"RR.BPOP k {end} 0", protocol) for end in ends]
    assert r("RR.ADD k LAST MEMBERS a b c") == 3
    assert [client.reply() for client in clients[:3]] == [b"$1\r\n%c\r\n" % c for c in b"acb"]
    assert (r.exists("k"), r.info("clients")["blocked_clients"]) == (0, 1)
    r("RR.ADD k LAST MEMBERS d")
    assert clients[3].reply() == b"$1\r\nd\r\n"


def test_a_timeout_is_in_seconds(r):
    start = time.monotonic()
    assert r("RR.BPOP k FIRST 0.2") is None
    assert time.monotonic() - start >= 0.19


def test_a_transfer_wakes_the_next_list_and_keeps_the_weight(server, r):
    second = waiting(server, "RR.BTRANSFER b c FIRST LAST 0")
    first = waiting(server, "RR.BTRANSFER a b FIRST LAST 0")
    r("RR.ADD a LAST WEIGHT 7 MEMBERS x")
    assert first.reply() == second.reply() == b"$1\r\nx\r\n"
    assert r.everything() == {b"c": [(b"x", 7)]}


@pytest.mark.parametrize(
    ("spoil", "error"), [("SET b text", b"-WRONGTYPE"), ("RR.ADD b LAST MEMBERS x", b"-ERR the de")]
)
def test_a_refused_transfer_leaves_the_member_to_the_next_client(server, r, spoil, error):
    refused = waiting(server, "RR.BTRANSFER a b FIRST LAST 0")
    served = waiting(server, "RR.BPOP a FIRST 0")
    r(spoil)
    r("RR.ADD a LAST MEMBERS x")
    assert refused.reply().startswith(error)
    assert served.reply() == b"$1\r\nx\r\n"


@pytest.mark.parametrize("way", ["RENAME", "COPY", "RESTORE", "SWAPDB", "EVAL"])
def test_any_way_of_making_the_key_wakes_a_client(server, way):
    r, elsewhere = server.client(), server.client(db=1)
    r("RR.ADD other LAST MEMBERS x")
    elsewhere("RR.ADD k LAST MEMBERS x")
    client = waiting(server, "RR.BPOP k FIRST 0")
    arguments = {
        "RESTORE": ["k", 0, r.dump("other")],
        "SWAPDB": [0, 1],
        "EVAL": ["redis.call('RR.ADD', KEYS[1], 'LAST', 'MEMBERS', 'x')", 1, "k"],
    }
    r(way, *arguments.get(way, ["other", "k"]))
    assert client.reply() == b"$1\r\nx\r\n"


def test_a_client_waits_on_through_other_types_and_passing_members(server, r):
    client = waiting(server, "RR.BPOP k FIRST 0")
    r("RPUSH k a")
    r("DEL k")
    server.wire()("MULTI\nRR.ADD k LAST MEMBERS b\nRR.REM k b\nEXEC")
    r("RR.ADD k LAST MEMBERS c")
    assert client.reply() == b"$1\r\nc\r\n"


def test_a_client_that_has_left_takes_nothing(server, r):
    waiting(server, "RR.BPOP k FIRST 0").close()
    eventually(lambda: r.info("clients")["blocked_clients"] == 0)
    r("RR.ADD k LAST MEMBERS a")
    assert r("RR.CARD k") == 1


def test_client_unblock_acts_as_a_timeout(server, r):
    client = waiting(server, "RR.BPOP k FIRST 0")
    [blocked] = [each for each in r.client_list() if "b" in each["flags"]]
    assert r.client_unblock(blocked["id"])
    assert client.reply() == b"*-1\r\n"


def test_nothing_waits_in_a_transaction_or_a_script(r):
    for command in (["RR.BPOP", "k", "FIRST", 0], ["RR.BTRANSFER", "k", "to", "LAST", "LAST", 0]):
        assert r.pipeline().execute_command(*command).execute() == [None]
        assert r.eval("return redis.call(unpack(ARGV)) == false", 0, *command) == 1


def test_each_member_is_taken_once_by_clients_that_wait_time_out_and_leave(server):
    r, done, members, popped = server.client(), Event(), [], []

    def pop(seed):
        client = server.client(2 + seed % 2)
        while not done.is_set():
            popped.append(client("RR.BPOP jobs", ["FIRST", "LAST"][seed % 2], 0.001 * (1 + seed)))

    # A reply may be on its way when a client leaves, so these move their members to a list.
    def transfer_and_leave(seed):
        dice = random.Random(seed)
        while not done.is_set():
            client = server.wire().send("RR.BTRANSFER jobs taken FIRST LAST 0")
            time.sleep(dice.random() / 50)
            client.close()

    dice = random.Random(0)

    def add_some():
        """Returns whether clients have by now timed out, popped and transferred."""
        members.extend([b"%d" % (len(members) + i) for i in range(10)])
        r("RR.ADD jobs LAST MEMBERS", *members[-10:])
        time.sleep(dice.choice([0, 0, 0, 0.015]))
        return None in popped and any(popped) and r.exists("taken")

    with ThreadPoolExecutor(24) as pool:
        workers = [pool.submit(pop, seed) for seed in range(16)]
        workers += [pool.submit(transfer_and_leave, seed) for seed in range(8)]
        try:
            for _ in range(300):
                add_some()
            eventually(add_some)
            eventually(lambda: not r.exists("jobs"))
        finally:
            done.set()
    for worker in workers:
        worker.result()
    assert Counter(filter(None, popped)) + Counter(r("RR.RANGE taken 0 -1")) == Counter(members)
