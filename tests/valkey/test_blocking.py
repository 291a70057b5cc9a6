"""Clients that wait for a member."""

import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from servers import eventually, resp

# Each way to wait for k, and its reply when k gets the one member x.
WAITS = {
    "RR.BPOP k FIRST {}": "x",
    "RR.BMPOP {} 2 none k FIRST COUNT 2": ["k", ["x"]],
    "RR.BTRANSFER k to FIRST LAST {}": "x",
    "RR.BTRANSFER k to FIRST LAST {} COUNT 2 MERGE": ["x"],
    "RR.BMTRANSFER {} to 2 none k FIRST LAST": ["k", "x"],
}
each_wait = pytest.mark.parametrize("command", WAITS)


@pytest.fixture(autouse=True)
def _nobody_waits_at_first(server):
    r = server.client()
    eventually(lambda: r.info("clients")["blocked_clients"] == 0)


def test_the_longest_waiting_are_served_first(server, r, protocol):
    ends = ["FIRST", "LAST", "FIRST", "FIRST"]
    clients = [server.waiter(f"RR.BPOP k {end} 0", protocol) for end in ends]
    assert r("RR.ADD k LAST MEMBERS a b c") == 3
    assert [client.reply() for client in clients[:3]] == [b"$1\r\n%c\r\n" % c for c in b"acb"]
    assert (r.exists("k"), r.info("clients")["blocked_clients"]) == (0, 1)
    r("RR.ADD k LAST MEMBERS d")
    assert clients[3].reply() == b"$1\r\nd\r\n"


@each_wait
def test_a_waiter_gets_the_reply_of_one_that_need_not_wait(server, r, protocol, command):
    waiter = server.waiter(command.format(0), protocol)
    r("RR.ADD k LAST WEIGHT 7 MEMBERS x")
    assert waiter.reply() == resp(WAITS[command])
    assert r.everything() == ({b"to": [(b"x", 7)]} if "TRANSFER" in command else {})


def test_waiters_share_a_batch_in_their_order(server, r):
    waiters = [
        server.waiter("RR.BMPOP 0 3 k other k LAST COUNT 2"),
        server.waiter("RR.BTRANSFER k to FIRST FIRST 0 COUNT 2"),
        server.waiter("RR.BMTRANSFER 0 to 2 other k FIRST LAST"),
        server.waiter("RR.BMPOP 0 1 k FIRST COUNT 9"),
    ]
    r("RR.ADD k LAST MEMBERS a b c d e f")
    replies = [["k", ["f", "e"]], ["a", "b"], ["k", "c"], ["k", ["d"]]]
    assert [waiter.reply() for waiter in waiters] == list(map(resp, replies))
    assert r("RR.RANGE to 0 -1") == [b"b", b"a", b"c"]


def test_a_waiter_takes_once_from_its_first_key_whichever_was_filled_first(server, r):
    waiter = server.waiter("RR.BMTRANSFER 0 to 2 urgent usual FIRST LAST")
    server.wire()("MULTI\nRR.ADD usual LAST MEMBERS a\nRR.ADD urgent LAST MEMBERS b c\nEXEC")
    assert waiter.reply() == resp(["urgent", "b"])
    assert [r("RR.RANGE", key, 0, -1) for key in ("usual", "urgent")] == [[b"a"], [b"c"]]


def test_a_transaction_that_fills_two_keys_can_let_a_younger_waiter_go_first(server):
    older = server.waiter("RR.BPOP a FIRST 0")
    younger = server.waiter("RR.BMPOP 0 2 a b FIRST")
    server.wire()("MULTI\nRR.ADD b LAST MEMBERS y\nRR.ADD a LAST MEMBERS x\nEXEC")
    assert younger.reply() == resp(["a", ["x"]])
    server.wire()("RR.ADD a LAST MEMBERS z")
    assert older.reply() == resp("z")


def test_a_move_to_a_missing_key_wakes_its_waiter(server, r):
    waiter = server.waiter("RR.BPOP k FIRST 0")
    r("RR.ADD other LAST MEMBERS a b")
    r("RR.MMOVE other k LAST MEMBERS b")
    assert waiter.reply() == resp("b")


def test_a_waiter_merges(server, r):
    waiter = server.waiter("RR.BMTRANSFER 0 to 1 k FIRST LAST MERGE")
    r("RR.ADD to LAST MEMBERS x y")
    r("RR.ADD k LAST WEIGHT 7 MEMBERS x")
    assert waiter.reply() == resp(["k", "x"])
    assert r.everything() == {b"to": [(b"x", 1), (b"y", 1)]}


def test_a_timeout_is_in_seconds(r):
    start = time.monotonic()
    assert r("RR.BPOP k FIRST 0.2") is None
    assert time.monotonic() - start >= 0.19


def test_a_transfer_wakes_the_next_list_and_keeps_the_weight(server, r):
    second = server.waiter("RR.BTRANSFER b c FIRST LAST 0")
    first = server.waiter("RR.BTRANSFER a b FIRST LAST 0")
    r("RR.ADD a LAST WEIGHT 7 MEMBERS x")
    assert first.reply() == second.reply() == b"$1\r\nx\r\n"
    assert r.everything() == {b"c": [(b"x", 7)]}


@pytest.mark.parametrize(
    ("spoil", "error"), [("SET b text", b"-WRONGTYPE"), ("RR.ADD b LAST MEMBERS x", b"-ERR the de")]
)
def test_a_refused_transfer_leaves_the_member_to_the_next_client(server, r, spoil, error):
    refused = [
        server.waiter("RR.BTRANSFER a b FIRST LAST 0"),
        server.waiter("RR.BMTRANSFER 0 b 2 none a FIRST LAST"),
    ]
    served = server.waiter("RR.BPOP a FIRST 0")
    r(spoil)
    r("RR.ADD a LAST MEMBERS x")
    assert all(waiter.reply().startswith(error) for waiter in refused)
    assert served.reply() == b"$1\r\nx\r\n"


@pytest.mark.parametrize("way", ["RENAME", "COPY", "RESTORE", "SWAPDB", "EVAL"])
def test_any_way_of_making_the_key_wakes_a_client(server, way):
    r, elsewhere = server.client(), server.client(db=1)
    r("RR.ADD other LAST MEMBERS x")
    elsewhere("RR.ADD k LAST MEMBERS x")
    client = server.waiter("RR.BPOP k FIRST 0")
    arguments = {
        "RESTORE": ["k", 0, r.dump("other")],
        "SWAPDB": [0, 1],
        "EVAL": ["redis.call('RR.ADD', KEYS[1], 'LAST', 'MEMBERS', 'x')", 1, "k"],
    }
    r(way, *arguments.get(way, ["other", "k"]))
    assert client.reply() == b"$1\r\nx\r\n"


def test_a_client_waits_on_through_other_types_and_passing_members(server, r):
    client = server.waiter("RR.BPOP k FIRST 0")
    r("RPUSH k a")
    r("DEL k")
    server.wire()("MULTI\nRR.ADD k LAST MEMBERS b\nRR.REM k b\nEXEC")
    r("RR.ADD k LAST MEMBERS c")
    assert client.reply() == b"$1\r\nc\r\n"


def test_a_waiter_passes_over_a_key_that_has_got_another_type(server, r):
    waiter = server.waiter("RR.BMPOP 0 2 text k FIRST")
    r("SET text hello")
    r("RR.ADD k LAST MEMBERS x")
    assert waiter.reply() == resp(["k", ["x"]])


def test_a_client_that_has_left_takes_nothing(server, r):
    server.waiter("RR.BPOP k FIRST 0").close()
    eventually(lambda: r.info("clients")["blocked_clients"] == 0)
    r("RR.ADD k LAST MEMBERS a")
    assert r("RR.CARD k") == 1


def test_client_unblock_acts_as_a_timeout(server, r):
    client = server.waiter("RR.BPOP k FIRST 0")
    assert r.client_unblock(client.id)
    assert client.reply() == b"*-1\r\n"


@each_wait
def test_nothing_waits_in_a_transaction_or_a_script(r, command):
    words = command.format(0).split()
    assert r.pipeline().execute_command(*words).execute() == [None]
    assert r.eval("return redis.call(unpack(ARGV)) == false", 0, *words) == 1


@each_wait
def test_a_subscribed_connection_gets_one_reply(server, command):
    wire, r = server.wire(3), server.client()
    wire("SUBSCRIBE news")
    refusal = b"-ERR the server does not let a subscribed connection wait\r\n"
    assert wire(command.format(0.01)) in (b"_\r\n", refusal)  # Valkey 9 refuses
    r("RR.ADD k LAST MEMBERS x")
    assert wire(command.format(0)) == resp(WAITS[command])


@each_wait
def test_a_waiter_that_is_served_as_its_time_ends_gets_one_reply(server, command):
    r, writer = server.client(), server.wire()

    def served_late():
        """The server sleeps through the timeout, and then adds before it looks at the clock."""
        r.flushall()
        waiter = server.wire().send(command.format(0.05))
        writer("DEBUG SLEEP 0.06\nRR.ADD k LAST MEMBERS x")
        reply = waiter.reply()
        assert reply == (b"*-1\r\n" if r.exists("k") else resp(WAITS[command]))
        return not r.exists("k")

    eventually(served_late)


@each_wait
def test_a_waiter_that_is_unblocked_as_it_is_served_gets_one_reply(server, command):
    waiter = server.waiter(command.format(0))
    server.wire()(f"RR.ADD k LAST MEMBERS x\nCLIENT UNBLOCK {waiter.id}")
    assert waiter.reply() == resp(WAITS[command])


@each_wait
def test_a_waiter_that_has_lost_its_rights_leaves_the_member(new_server, command):
    server = new_server().start()
    r = server.client()
    losses = ["resetkeys", "resetkeys %R~*", f"-{command.split()[0]}", "-@write", "-@blocking"]
    for loss in losses + ["resetkeys ~k ~none"] * ("TRANSFER" in command):
        r("ACL SETUSER worker reset on nopass +@all ~*")
        refused = server.waiter(command.format(0), user="worker")
        served = server.waiter("RR.BPOP k FIRST 0")
        r(f"ACL SETUSER worker {loss}")
        r("RR.ADD k LAST MEMBERS x")
        assert re.fullmatch(rb"-NOPERM [^\n]*\n", refused.reply()), loss
        assert (served.reply(), r.keys()) == (resp("x"), [])

    r("ACL SETUSER worker reset on nopass +@all ~*")
    waiter = server.waiter(command.format(0), user="worker")
    r("ACL SETUSER worker resetkeys ~k ~none ~to")
    r("RR.ADD k LAST MEMBERS x")
    assert waiter.reply() == resp(WAITS[command])


@each_wait
def test_a_waiter_needs_rights_to_its_own_database_only(new_server, command):
    server = new_server().start()
    r = server.client(db=1)
    if server.wire()("ACL SETUSER worker on nopass +@all ~* db=1") != b"+OK\r\n":
        pytest.skip("this server has no rights to databases")
    served, refused = (server.waiter(command.format(0), user="worker", db=1) for _ in range(2))
    r("RR.ADD k LAST MEMBERS x")
    assert served.reply() == resp(WAITS[command])
    r("ACL SETUSER worker resetdbs db=0")
    r("RR.ADD k LAST MEMBERS y")
    assert re.fullmatch(rb"-NOPERM [^\n]*\n", refused.reply())
    assert r("RR.CARD k") == 1


def test_a_waiter_whose_user_has_just_been_deleted_takes_nothing(new_server):
    server = new_server().start()
    r = server.client()
    r("ACL SETUSER worker on nopass +@all ~*")
    server.waiter("RR.BPOP k FIRST 0", user="worker")
    server.wire()("ACL DELUSER worker\nRR.ADD k LAST MEMBERS x")
    assert r("RR.CARD k") == 1


@each_wait
@pytest.mark.parametrize("policy", ["noeviction", "allkeys-lru"])
def test_past_maxmemory_a_waiting_transfer_is_refused_unless_keys_are_evicted(
    new_server, command, policy
):
    server = new_server(maxmemory_policy=policy).start()
    r, waiter = server.client(), server.waiter(command.format(0))
    r.config_set("maxmemory", r.info("memory")["used_memory"] + 5_000_000)
    filling = r.pipeline()  # it is within the limit when it begins
    filling.setrange("ballast", 10_000_000, "x")
    filling.execute_command("RR.ADD", "k", "LAST", "MEMBERS", "x").execute()
    if "TRANSFER" in command and policy == "noeviction":
        assert re.fullmatch(rb"-OOM [^\n]*\n", waiter.reply())
        assert (r("RR.CARD k"), r.exists("to")) == (1, 0)
    else:
        assert waiter.reply() == resp(WAITS[command])


def test_each_member_is_taken_once_by_clients_that_wait_time_out_and_leave(server):
    r, done, members, popped = server.client(), Event(), [], []

    def pop(seed):
        client, end, timeout = server.client(2 + seed % 2), ["FIRST", "LAST"][seed % 2], seed / 500
        while not done.is_set():
            popped.append(client("RR.BPOP jobs", end, timeout))
            _, some = client("RR.BMPOP", timeout, 2, "urgent", "jobs", end, "COUNT", 2) or ("", [])
            popped.extend(some)

    # A reply may be on its way when a client leaves, so these move their members to a list.
    def transfer_and_leave(seed):
        dice = random.Random(seed)
        while not done.is_set():
            client = server.wire().send(dice.choice(transfers))
            time.sleep(dice.random() / 50)
            client.close()

    dice = random.Random(0)
    transfers = [
        "RR.BTRANSFER jobs taken FIRST LAST 0",
        "RR.BTRANSFER jobs taken LAST LAST 0 COUNT 3",
        "RR.BMTRANSFER 0 taken 2 urgent jobs FIRST LAST",
    ]

    def add_some():
        """Returns whether clients have by now timed out, popped and transferred."""
        members.extend([b"%d" % (len(members) + i) for i in range(10)])
        r("RR.ADD", dice.choice(["urgent", "jobs"]), "LAST", "MEMBERS", *members[-10:])
        time.sleep(dice.choice([0, 0, 0, 0.015]))
        return None in popped and any(popped) and r.exists("taken")

    with ThreadPoolExecutor(16) as pool:
        workers = [pool.submit(pop, seed) for seed in range(1, 9)]
        workers += [pool.submit(transfer_and_leave, seed) for seed in range(8)]
        try:
            for _ in range(300):
                add_some()
            eventually(add_some)
            eventually(lambda: not r.exists("urgent", "jobs"))
        finally:
            done.set()
    for worker in workers:
        worker.result()
    assert Counter(filter(None, popped)) + Counter(r("RR.RANGE taken 0 -1")) == Counter(members)
