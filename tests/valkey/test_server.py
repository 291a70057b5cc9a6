"""The type among the server's other features, where it must behave as a list does."""

import subprocess

import pytest
import redis
from model import Steps
from servers import MODULE, SANITIZERS, eventually

# On the lists k = [a b] and one = [x]: each write, and the events that it sends.
WRITES = {
    "RR.ADD k LAST MEMBERS c": ["rr.add k"],
    "RR.ADD new LAST MEMBERS c": ["rr.add new"],
    "RR.MOVE k a LAST": ["rr.move k"],
    "RR.MOVE k a FIRST": ["rr.move k"],
    "RR.MOVERANGE k 0 1 1": ["rr.moverange k"],
    "RR.MOVERANGE k 0 0 0": ["rr.moverange k"],
    "RR.RENAME k a c": ["rr.rename k"],
    "RR.SETWEIGHT k a 5": ["rr.setweight k"],
    "RR.REM k a": ["rr.rem k"],
    "RR.REM k a b": ["rr.rem k", "del k"],
    "RR.POP k LAST": ["rr.pop k"],
    "RR.POP k LAST 2": ["rr.pop k", "del k"],
    "RR.BPOP one LAST 0": ["rr.pop one", "del one"],
    "RR.TRANSFER k k FIRST LAST": ["rr.move k"],
    "RR.TRANSFER k new FIRST LAST": ["rr.add new", "rr.pop k"],
    "RR.BTRANSFER one k FIRST LAST 0": ["rr.add k", "rr.pop one", "del one"],
}
NO_WRITES = [
    "RR.ADD k LAST MEMBERS a b",
    "RR.ADD new AT 1 MEMBERS a",
    "RR.MOVE k x LAST",
    "RR.MOVE k a AT 2",
    "RR.MOVERANGE new 0 0 0",
    "RR.RENAME k x y",
    "RR.RENAME k a b",
    "RR.SETWEIGHT k x 1",
    "RR.REM k x",
    "RR.REM new x",
    "RR.POP k FIRST 0",
    "RR.POP new FIRST",
    "RR.BPOP new FIRST 0.001",
    "RR.TRANSFER new k FIRST LAST",
]
READS = ["RANK k a", "RANGE k 0 1", "CARD k", "TOTAL k", "WEIGHT k a", "AHEAD k a", "LOCATE k 0"]
READS = [f"RR.{command}" for command in READS]


def reset(r):
    r.flushall()
    r("RR.ADD k LAST WEIGHT 0 MEMBERS a b")  # an old weight of 0 is a reply of 0 from a real write
    r("RR.ADD one LAST MEMBERS x")


def used_memory(r):
    """Without the buffers of clients, which come and go."""
    about = r.info("memory")
    return about["used_memory"] - about["mem_clients_normal"]


def fill(r, key, count, width=12):
    for start in range(0, count, 1000):
        r("RR.ADD", key, "LAST", "MEMBERS", *(f"{i:0{width}}" for i in range(start, start + 1000)))


def test_the_names_of_the_module_and_the_type(server):
    r = server.client()
    reset(r)
    assert r.type("k") == b"rankring0"
    assert b"rankring" in [module[b"name"] for module in r.module_list()]


@pytest.mark.skipif(bool(SANITIZERS), reason="a sanitized module is linked otherwise")
def test_one_symbol_is_exported_and_no_cpp_runtime_is_needed():
    symbols = subprocess.check_output(["nm", "-D", "--defined-only", "-j", MODULE], text=True)
    assert symbols.split() == ["RedisModule_OnLoad"]
    needed = subprocess.check_output(["readelf", "-d", MODULE], text=True)
    assert "libc.so" in needed
    assert "libstdc++" not in needed
    assert "libgcc" not in needed


def test_a_second_load_is_refused_and_harms_nothing(server):
    r = server.client()
    reset(r)
    with pytest.raises(redis.ResponseError):
        r("MODULE LOAD", str(MODULE))
    assert "there is already a module rankring" in server.log()
    assert r("RR.RANK k b") == 1


def test_an_argument_is_refused(new_server):
    server = new_server()
    del server.settings["loadmodule"]
    r = server.start().client()
    with pytest.raises(redis.ResponseError):
        r("MODULE LOAD", str(MODULE), "fast")
    assert "it takes no arguments" in server.log()
    r("MODULE LOAD", str(MODULE))
    assert r("RR.CARD k") == 0


def test_only_a_change_touches_watch_and_tracking_and_sends_events(new_server):
    server = new_server(notify_keyspace_events="Egd").start()
    r, writer, keys = server.client(), server.wire(), ["k", "new", "one"]
    for command, events in {**WRITES, **{command: [] for command in NO_WRITES + READS}}.items():
        reset(r)
        watchers = {key: server.wire() for key in keys}
        cache, listener = server.wire(3), server.wire(3)
        cache("CLIENT TRACKING ON")
        for key, watcher in watchers.items():
            watcher(f"WATCH {key}")
            cache(f"RR.CARD {key}")
        listener("PSUBSCRIBE __keyevent*")
        writer(command)

        changed = sorted({event.split()[1] for event in events})
        aborted = [key for key in keys if watchers[key]("MULTI\nEXEC").endswith(b"*-1\r\n")]
        assert aborted == changed, command
        assert sorted(cache("PING").decode().split()[5::6]) == changed, command
        heard = listener("PING").decode().replace("__keyevent@0__:", "").split()
        assert list(map(" ".join, zip(heard[6::9], heard[8::9], strict=True))) == events, command


def test_transactions_and_scripts(r):
    transaction = r.pipeline()
    for command in ("RR.ADD k LAST MEMBERS a b", "RR.MOVE k a AT 7", "RR.BPOP k LAST 0"):
        transaction.execute_command(*command.split())
    added, refused, popped = transaction.execute(raise_on_error=False)
    assert (added, type(refused), popped) == (2, redis.ResponseError, b"b")
    script = "redis.call('RR.ADD', KEYS[1], 'FIRST', 'MEMBERS', 'z')"
    assert r.eval(f"{script} return redis.call('RR.RANGE', KEYS[1], 0, -1)", 1, "k") == [b"z", b"a"]
    assert r.eval_ro("return redis.call('RR.RANK', KEYS[1], 'a')", 1, "k") == 1
    with pytest.raises(redis.ResponseError, match="Write commands are not allowed"):
        r.eval_ro(script, 1, "k")


def test_an_expiry_lasts_through_edits_and_ends_with_the_key(r):
    reset(r)
    r.expire("one", 1000)
    for command in ("RR.TRANSFER one one FIRST LAST", "RR.ADD one LAST MEMBERS y", "RR.REM one x"):
        r(command)
        assert r.ttl("one") > 0
    r("RR.POP one FIRST")
    r("RR.ADD one LAST MEMBERS z")
    assert r.ttl("one") == -1
    r.pexpire("k", 1)
    eventually(lambda: r("RR.CARD k") == 0)
    assert r("RR.ADD k LAST MEMBERS b") == 1


def test_a_copy_is_equal_and_independent(r):
    steps = Steps(1).check(r, 500)
    assert r.copy("{k}a", "copy")
    content = r.content("{k}a")
    r.move("copy", 1)
    steps.check(r, 500, growing=False)
    r.swapdb(0, 1)
    assert r.content("copy") == content
    assert r("RR.RANK copy", content[-1][0]) == len(content) - 1


def test_the_digest_tells_members_order_and_weights_apart(r):
    def digest(words):
        r.delete("k")
        r(f"RR.ADD k LAST {words}")
        return r("DEBUG DIGEST-VALUE k")[0]

    lists = ["MEMBERS a bc", "MEMBERS ab c", "MEMBERS bc a", "WEIGHT 2 MEMBERS a bc"]
    assert len({digest(words) for words in lists * 2}) == len(lists)


def test_acl_key_rules(new_server):
    server = new_server().start()
    r = server.client()

    def allowed(rules):
        r(f"ACL SETUSER user reset on nopass {rules}")
        return {c for c in [*WRITES, *READS] if r(f"ACL DRYRUN user {c}") in (b"OK", True)}

    assert allowed("+@all ~*") == {*WRITES, *READS}
    assert allowed("+@all %R~*") == set(READS)
    assert allowed("+@all ~other") == set()
    blind = {command.split()[0] for command in allowed("+@all %W~*")}
    assert blind == {"RR.ADD", "RR.REM", "RR.MOVERANGE", "RR.CARD"}
    assert "RR.TRANSFER k new FIRST LAST" in allowed("+@all ~k %W~new")
    assert "RR.TRANSFER k new FIRST LAST" not in allowed("+@all ~k %R~new")
    if r.info()["redis_version"].startswith("7.0."):  # it has no categories for a module
        assert allowed("+@all -@write ~*") == {*WRITES, *READS}
    else:
        assert allowed("+@all -@write ~*") == allowed("+@read ~*") == set(READS)
        assert {c.split()[0] for c in allowed("+@blocking ~*")} == {"RR.BPOP", "RR.BTRANSFER"}


def test_clients_are_told_the_keys_and_the_arguments(server):
    wire = server.wire()
    assert wire("COMMAND GETKEYS RR.BTRANSFER a b FIRST LAST 0").split()[2::2] == [b"a", b"b"]
    assert wire("COMMAND GETKEYS RR.MOVE a b BEFORE c").split()[2::2] == [b"a"]
    assert {b"BEFORE", b"WEIGHT", b"MEMBERS"} <= set(wire("COMMAND DOCS RR.ADD").split())


def test_past_maxmemory_only_what_can_grow_is_refused(new_server):
    r = new_server().start().client()
    refused = set()
    for command in [*WRITES, *READS]:
        r.config_set("maxmemory", 0)
        reset(r)
        r.config_set("maxmemory", 1)
        try:
            r(command)
        except redis.OutOfMemoryError:
            refused.add(command.split()[0].removeprefix("RR."))
    assert refused == {"ADD", "MOVE", "MOVERANGE", "RENAME", "TRANSFER", "BTRANSFER"}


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
