"""A rule that bars a category bars the module's commands in it, in every server alike."""

import pytest
from servers import follow, in_step, resp
from test_server import READS, WRITES, reset

EXAMPLES = {command.split()[0]: command for command in [*WRITES, *READS]}
ALL = set(EXAMPLES)
READ = {command.split()[0] for command in READS}
BLOCKING = {name for name in ALL if name.startswith("RR.B")}
SLOW = BLOCKING | {"RR.RANGE", "RR.AROUND", "RR.REMRANGE", "RR.MPOP"}
SCRIPT = "return redis.call(unpack(ARGV))"


@pytest.fixture
def user(server):
    """Gives the rules to a user, and returns its connection."""
    r = server.client()

    def log_in(rules, name="user"):
        r("ACL SETUSER", name, *f"reset on nopass {rules}".split())
        wire = server.wire()
        assert wire(f"AUTH {name} any") == b"+OK\r\n"
        return wire

    yield log_in
    r.acl_deluser(*(set(r.acl_users()) - {"default"}))


@pytest.mark.parametrize(
    ("rules", "barred"),
    [
        ("+@all", set()),
        ("+@all -@write", ALL - READ),
        ("+@all -@read", READ),
        ("+@all -@slow", SLOW),
        ("+@all -@fast", ALL - SLOW),
        ("+@all -@blocking", BLOCKING),
        ("+@all -@slow -@write", SLOW | ALL - READ),
        ("+@all -@write +@list +@stream +set +hset", ALL - READ),
        ("+@all -@write +@string +@hash +@list +@set +@sortedset +@stream", ALL - READ),
        ("+@all -@read +@string +@hash +@list +@set +@sortedset +@stream", READ),
        ("+@all -@read -@write +@string +@hash +@list +@set", ALL),
        ("+@all -@blocking +@list", BLOCKING),
        ("+@all -@blocking -@sortedset -@stream", BLOCKING),
        ("+@all -@write +@write -rr.rem", {"RR.REM"}),
        ("+@all -@dangerous -@list -@string -@keyspace", set()),
        ("+@all -@string -@hash -@list -@sortedset -@stream", set()),
        ("+@all -append -blmpop -copy", set()),
        ("+rr.add +rr.card", ALL - {"RR.ADD", "RR.CARD"}),
        (" ".join(f"+{name}" for name in ALL), set()),
        ("+@all -@write (+rr.add ~*)", ALL - READ - {"RR.ADD"}),
    ],
)
def test_a_barred_command_is_refused_and_changes_nothing(server, user, rules, barred):
    r, wire, refused = server.client(), user(f"~* {rules} +echo"), set()
    for name, command in EXAMPLES.items():
        reset(r)
        before = r("DEBUG DIGEST")
        if wire(command).startswith(b"-NOPERM"):
            refused.add(name)
            assert r("DEBUG DIGEST") == before
    assert refused == barred


def test_one_selector_must_allow_the_command_and_all_its_keys(user):
    wire = user("+@all -@write ~* (+@all ~mine:* %W~inbox)")
    for command, is_allowed in {
        "RR.ADD mine:a LAST MEMBERS x y": True,
        "RR.TRANSFER mine:a inbox FIRST LAST": True,
        "RR.RANGE inbox 0 -1": True,
        "RR.POP inbox FIRST": False,
        "RR.ADD theirs LAST MEMBERS x": False,
        "RR.TRANSFER mine:a theirs FIRST LAST": False,
        "RR.MPOP 2 mine:a theirs FIRST": False,
    }.items():
        assert wire(command).startswith(b"-NOPERM") != is_allowed, command


def test_scripts_and_transactions_are_no_way_around(server, user):
    r, wire = server.client(), user("+@all -@write ~*")
    add = "RR.ADD k LAST MEMBERS x"
    r.function_load(
        "#!lua name=ours\nredis.register_function('add', function(_, words) "
        "return redis.call(unpack(words)) end)",
        replace=True,
    )
    for command in f'EVAL "{SCRIPT}" 0 {add}', f"FCALL add 0 {add}", f"MULTI\n{add}\nEXEC":
        assert b"no permissions to run the 'rr.add' command" in wire(command)
    assert r.keys() == []
    assert wire(f'EVAL "{SCRIPT}" 0 RR.CARD k') == b":0\r\n"
    assert r.acl_log(1)[0]["object"] == "rr.add"


def test_each_user_is_held_to_its_rules_as_they_are_now(server, user):
    r = server.client()
    for number in range(20):  # users come and go
        reader, writer = user("+@all -@write ~*", f"r{number}"), user("+@all ~*", f"w{number}")
        assert reader("RR.REM k x").startswith(b"-NOPERM")
        assert writer("RR.REM k x") == b":0\r\n"
        r.acl_deluser(f"r{number}")
    r("ACL SETUSER w19 -@write")
    assert writer("RR.REM k x").startswith(b"-NOPERM")
    r("ACL SETUSER w19 +@write")
    assert writer("RR.REM k x") == b":0\r\n"


def test_a_script_with_no_user_runs(new_server):
    server = new_server(appendonly="yes")
    logged = resp(["EVAL", SCRIPT, "0", "RR.ADD", "k", "LAST", "MEMBERS", "x"])
    (server.folder / "appendonly.aof").write_bytes(logged)
    assert server.start().client().everything() == {b"k": [(b"x", 1)]}


def test_a_barred_default_user_holds_up_neither_a_primary_nor_the_log_nor_an_exit(new_server):
    reader = ("default", "on", "nopass", "~*", "+@all", "-@write")
    primary = new_server(tcp=True).start()
    replica = new_server(tcp=True, appendonly="yes", user=reader).start()
    copy = follow(replica, primary)
    replica.await_rewrite()  # so the write is logged as a command
    primary.client()("RR.ADD k LAST MEMBERS x")
    in_step(replica, primary)
    assert copy("RR.CARD k") == 1
    replica.stop()
    assert replica.process.returncode == 0
    assert replica.start().wire()("RR.POP k FIRST").startswith(b"-NOPERM")
    assert replica.client()("RR.CARD k") == 1
