"""What the manual tells an operator is true."""

import pytest
import redis
from pages import OPERATIONS, blocks
from servers import PATIENCE, eventually, follow, replicated
from steps import Steps

ADVICE = blocks(OPERATIONS, "text")
SETTINGS = dict(line.split() for line in ADVICE["Settings"].splitlines())
del SETTINGS["loadmodule"]


@pytest.mark.parametrize("advised", [False, True])
def test_a_replica_without_the_module_drops_a_write_unless_it_is_set_up_as_advised(
    new_server, advised
):
    primary = new_server(tcp=True).start()
    replica = new_server(tcp=True, crash_log_enabled="no", **(SETTINGS if advised else {}))
    del replica.settings["loadmodule"]
    r, copy = primary.client(), follow(replica.start(), primary)
    r("RR.ADD k LAST MEMBERS a")
    if advised:
        assert replica.process.wait(PATIENCE) != 0
    else:
        replicated(r)
        assert copy.keys() == []
    assert "'rr.add'" in replica.log().lower()
    (replica.folder / "log").write_text("")  # its complaint would fail the test


def test_a_command_counts_as_one_change(r):
    def changes(command):
        before = r.info()["rdb_changes_since_last_save"]
        r(command, *range(2000))
        return r.info()["rdb_changes_since_last_save"] - before

    assert (changes("RR.ADD k LAST MEMBERS"), changes("RPUSH list")) == (1, 2000)


def test_a_script_cannot_hold_back_a_write(new_server):
    server = new_server(appendonly="yes", appendfsync="always").start()
    script = """
        redis.set_repl(redis.REPL_NONE)
        redis.call('RPUSH', 'list', 'a')
        redis.call('RR.ADD', 'k', 'LAST', 'MEMBERS', 'a')
    """
    server.client().eval(script, 0)
    server.kill()
    assert server.start().client().keys() == [b"k"]


def test_the_read_only_user(new_server):
    server = new_server().start()
    server.client()(ADVICE["Users"])
    viewer = server.client(username="viewer", password="password")
    assert viewer("RR.CARD waitlist") == 0
    for command in ("RR.ADD waitlist LAST MEMBERS me", "RR.MPOP 1 waitlist LAST", "FUNCTION FLUSH"):
        with pytest.raises(redis.exceptions.NoPermissionError):
            viewer(command)


def test_a_rolling_upgrade(new_server):
    def restart_as_replica(server, of):
        server.client().shutdown()
        server.process.wait(PATIENCE)
        return follow(server.start(), of)

    first, second = (new_server(tcp=True, **SETTINGS).start() for _ in range(2))
    follow(second, first)
    steps = Steps(1).check(first.client(), 500)
    restart_as_replica(second, of=first)
    steps.check(first.client(), 500)

    waiter = first.waiter("RR.BPOP jobs FIRST 0")
    first.client()("FAILOVER")
    r = second.client()
    eventually(lambda: r.info("replication")["role"] == "master")
    assert waiter.socket.recv(1000).startswith((b"-UNBLOCKED", b"-REDIRECT"))
    steps.check(r, 500)

    copy = restart_as_replica(first, of=second)
    steps.check(r, 500)
    replicated(r)
    steps.check_content(copy)
