"""The type among the server's other features, where it must behave as a list does."""

import subprocess

import pytest
import redis
from servers import MODULE, SANITIZERS, eventually, is_redis_7_0, resp
from steps import Steps

# On the lists k = [a b], one = [x] and twin = [a]: each write, and the events that it sends.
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
    "RR.TRANSFER k new FIRST LAST COUNT 2": ["rr.add new", "rr.pop k", "del k"],
    "RR.TRANSFER k k LAST LAST COUNT 2": ["rr.move k"],
    "RR.TRANSFER twin k FIRST LAST MERGE": ["rr.pop twin", "del twin"],
    "RR.MPOP 3 new k one FIRST": ["rr.pop k"],
    "RR.BMPOP 0 2 one k FIRST COUNT 2": ["rr.pop one", "del one"],
    "RR.BMTRANSFER 0 one 2 new k FIRST LAST": ["rr.add one", "rr.pop k"],
    "RR.BMTRANSFER 0 k 1 twin FIRST LAST MERGE": ["rr.pop twin", "del twin"],
    "RR.MMOVE k new LAST MEMBERS a": ["rr.add new", "rr.rem k"],
    "RR.MMOVE k twin LAST MERGE MEMBERS a b": ["rr.add twin", "rr.rem k", "del k"],
    "RR.MMOVE k twin LAST MERGE MEMBERS a": ["rr.rem k"],
    "RR.MMOVE k k FIRST MEMBERS a": ["rr.move k"],
    "RR.REMRANGE k 0 0": ["rr.rem k"],
    "RR.REMRANGE k 0 -1": ["rr.rem k", "del k"],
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
    "RR.TRANSFER k twin LAST LAST COUNT 2",
    "RR.MPOP 1 new FIRST",
    "RR.BMPOP 0.001 1 new FIRST",
    "RR.BMTRANSFER 0.001 k 1 new FIRST LAST",
    "RR.BMTRANSFER 0 twin 2 k one FIRST LAST",
    "RR.MMOVE k new LAST MEMBERS x",
    "RR.MMOVE k k LAST MEMBERS x",
    "RR.MMOVE k twin LAST MEMBERS b a",
    "RR.REMRANGE k 2 3",
    "RR.REMRANGE new 0 -1",
]
READS = ["RANK k a", "RANGE k 0 1", "CARD k", "TOTAL k", "WEIGHT k a", "AHEAD k a", "LOCATE k 0"]
READS = [f"RR.{command}" for command in [*READS, "AROUND k a 1 1"]]


def reset(r):
    r.flushall()
    r("RR.ADD k LAST WEIGHT 0 MEMBERS a b")  # an old weight of 0 is a reply of 0 from a real write
    r("RR.ADD one LAST MEMBERS x")
    r("RR.ADD twin LAST MEMBERS a")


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


def test_an_unknown_argument_is_refused(new_server):
    server = new_server(loadmodule=None)
    r = server.start().client()
    with pytest.raises(redis.ResponseError):
        r("MODULE LOAD", str(MODULE), "fast")
    assert "it takes no arguments but LEAVING" in server.log()
    r("MODULE LOAD", str(MODULE))
    assert r("RR.CARD k") == 0


def test_only_a_change_touches_watch_and_tracking_and_sends_events(new_server):
    server = new_server(notify_keyspace_events="Egd").start()
    r, writer, keys = server.client(), server.wire(), ["k", "new", "one", "twin"]
    assert {command.split()[0] for command in [*WRITES, *READS]} == server.commands()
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
        for wire in (*watchers.values(), cache, listener):
            wire.close()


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
    assert blind == {"RR.ADD", "RR.REM", "RR.REMRANGE", "RR.MOVERANGE", "RR.CARD"}
    for command in ("RR.TRANSFER k new FIRST LAST", "RR.MMOVE k new LAST MEMBERS a"):
        assert command in allowed("+@all ~k %W~new") - allowed("+@all ~k %R~new")
    command = "RR.BMTRANSFER 0 one 2 new k FIRST LAST"
    assert command in allowed("+@all %W~one ~new ~k") - allowed("+@all %R~one ~new ~k")
    assert command not in allowed("+@all ~one ~new %W~k")
    assert "RR.MPOP 3 new k one FIRST" not in allowed("+@all ~new ~k")
    if not is_redis_7_0(server):  # there a category can bar a module's command, but not grant it
        assert allowed("+@read ~*") == set(READS)
        assert allowed("+@blocking ~*") == {c for c in WRITES if c.startswith("RR.B")}


def test_clients_are_told_the_keys_and_the_arguments(server):
    wire = server.wire()
    # The keys, and what older clients go by: the first key, the last, the step, and a flag if
    # those three do not tell all.
    for command, keys, positions, movable in [
        ("RR.MOVE a b BEFORE c", "a", ":1 :1 :1", False),
        ("RR.BTRANSFER a b FIRST LAST 0 COUNT 2", "a b", ":1 :2 :1", False),
        ("RR.MMOVE a b AFTER c MEMBERS d", "a b", ":1 :2 :1", False),
        ("RR.MPOP 2 a b FIRST COUNT 2", "a b", ":0 :0 :0", True),
        ("RR.BMPOP 1 3 a b c FIRST", "a b c", ":0 :0 :0", True),
        ("RR.BMTRANSFER 1 a 2 b c FIRST LAST", "a b c", ":2 :2 :1", True),
    ]:
        assert wire(f"COMMAND GETKEYS {command}") == resp(keys.split())
        about = " ".join(wire(f"COMMAND INFO {command.split()[0]}").decode().split())
        assert (positions in about, "movablekeys" in about) == (True, movable), command
    for command, words in {
        "RR.ADD": "BEFORE WEIGHT MEMBERS",
        "RR.MMOVE": "source destination AT MERGE MEMBERS",
        "RR.BTRANSFER": "timeout COUNT MERGE",
        "RR.BMPOP": "timeout numkeys multiple COUNT",
        "RR.BMTRANSFER": "destination numkeys source multiple MERGE",
        "RR.AROUND": "before after WITHWEIGHTS",
    }.items():
        docs = wire(f"COMMAND DOCS {command}").decode().replace("+", "")
        assert set(words.split()) <= set(docs.split()), command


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
    moves, transfers = {"MOVE", "MOVERANGE", "MMOVE"}, {"TRANSFER", "BTRANSFER", "BMTRANSFER"}
    assert refused == {"ADD", "RENAME"} | moves | transfers
