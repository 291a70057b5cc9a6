"""Memory is counted, and comes back."""

import random

import pytest
import redis
from servers import eventually


def used_memory(r):
    """Without the buffers of clients, which come and go."""
    about = r.info("memory")
    return about["used_memory"] - about["mem_clients_normal"]


def fill(r, key, count, width=12):
    for start in range(0, count, 1000):
        r("RR.ADD", key, "LAST", "MEMBERS", *(f"{i:0{width}}" for i in range(start, start + 1000)))


def test_lists_fill_maxmemory_and_are_evicted(new_server):
    r = new_server().start().client()
    r.config_set("maxmemory", used_memory(r) + 2_000_000)
    with pytest.raises(redis.OutOfMemoryError):
        fill(r, "large", 100_000)
    r.expire("large", 1000)  # so it is the one key that can be evicted
    r.config_set("maxmemory-policy", "volatile-lru", "lazyfree-lazy-eviction", "no")
    fill(r, "next", 15_000)
    assert (r.keys(), r.info()["evicted_keys"]) == ([b"next"], 1)


def test_only_a_large_emptied_list_is_freed_on_another_thread(new_server):
    r = new_server(lazyfree_lazy_server_del="yes").start().client()
    for size in (1, 2, 3, 1000):
        r("RR.ADD k LAST MEMBERS", *range(size))
        r("RR.POP k FIRST", size)
    eventually(lambda: r.info("memory")["lazyfree_pending_objects"] == 0)
    assert eventually(lambda: r.info("memory")["lazyfreed_objects"]) == 1


@pytest.mark.parametrize(
    "removal",
    [
        "RR.POP k FIRST 29990",
        "RR.REMRANGE k 5 -6",
        "RR.BMPOP 0 1 k LAST COUNT 29990",
        "RR.TRANSFER k other FIRST LAST COUNT 29990",
    ],
)
def test_a_list_that_one_command_drains_keeps_little(server, removal):
    r = server.client()
    fill(r, "k", 30_000)
    r(removal)
    assert r("RR.CARD k") == 10
    assert r.memory_usage("k") < 1500


@pytest.mark.parametrize("order", ["from the front", "at random"])
def test_memory_comes_back_a_little_with_each_command(server, order):
    r, size = server.client(), 100_000
    fill(r, "k", size)
    full, members = r.memory_usage("k"), [f"{i:012}" for i in range(size)]
    if order == "at random":
        random.Random(1).shuffle(members)

    before = full
    for left in range(size - 100, 0, -100):
        r("RR.REM k", *members[size - left - 100 : size - left])
        now = r.memory_usage("k")
        assert now < 2.5 * full * left / size + 2**18, left
        assert before - now < full / 10, left  # a rebuild at once would be a pause
        before = now
    assert r("RR.RANGE k 0 -1") == sorted(member.encode() for member in members[-100:])
    r("RR.REM k", *members[-100:-10])
    assert r.memory_usage("k") < 1500


def test_a_waiter_leaves_no_memory_behind(new_server):
    server, user = new_server(slowlog_log_slower_than=-1).start(), "long" * 10_000
    r = server.client()
    r(f"ACL SETUSER {user} on nopass +@all ~* &*")  # a waiter keeps a copy of the name

    def wait_in_each_way():
        server.waiter("RR.BPOP k FIRST 0", user=user).close()
        served = server.waiter("RR.BPOP other FIRST 0", protocol=3, user=user)
        r("RR.ADD other LAST MEMBERS x")
        served.reply()
        served("RR.BPOP k FIRST 0.001\nSUBSCRIBE news\nRR.BPOP k FIRST 0.001")
        served.close()

    wait_in_each_way()
    before = used_memory(r)
    for _ in range(30):
        wait_in_each_way()
    eventually(lambda: used_memory(r) - before < 15 * len(user))


@pytest.mark.parametrize("width", [12, 100])
def test_memory_is_counted_and_given_back(new_server, width):
    # The server's own records count as used memory, and its slow log grows on a busy machine.
    no_records = {"slowlog_log_slower_than": -1, "latency_tracking": "no"}
    r = new_server(lazyfree_lazy_server_del="no", **no_records).start().client()
    fill(r, "warm-up", 1000, width)
    r("RR.POP warm-up FIRST 1000")
    empty = used_memory(r)
    fill(r, "k", 50_000, width)
    full = r.memory_usage("k")
    assert full > 50_000 * width
    eventually(lambda: used_memory(r) - empty == pytest.approx(full, rel=0.05))
    for _ in range(40):
        r("RR.POP k FIRST 1000")
    assert r.memory_usage("k") < full / 3
    assert r("RR.RANK k", f"{49_999:0{width}}") == 9999
    r.unlink("k")
    eventually(lambda: r.info("memory")["lazyfreed_objects"] == 1)
    eventually(lambda: used_memory(r) - empty < full / 30)
