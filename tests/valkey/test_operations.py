"""What the manual tells an operator is true."""

import pytest
import redis
from pages import OPERATIONS, blocks
from servers import MODULE, fail_over, follow, in_step, restart_all
from steps import Steps

ADVICE = blocks(OPERATIONS, "text")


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


def test_the_user_who_only_reads_and_adds(new_server):
    server = new_server().start()
    server.client()(ADVICE["Users"])
    kiosk = server.client(username="kiosk", password="password")
    assert kiosk("RR.ADD waitlist LAST MEMBERS me") == kiosk("RR.CARD waitlist") == 1
    for command in ("RR.ADD other LAST MEMBERS me", "RR.MPOP 1 waitlist LAST", "FUNCTION FLUSH"):
        with pytest.raises(redis.exceptions.NoPermissionError):
            kiosk(command)


def test_a_rolling_upgrade(new_server):
    first, second = (new_server(tcp=True).start() for _ in range(2))
    follow(second, first)
    steps = Steps(1).check(first.client(), 300)
    in_step(second.restart(replicaof=first.address), first)
    steps.check(first.client(), 300)

    waiter = first.waiter("RR.BPOP jobs FIRST 0")
    fail_over(first, second)
    assert waiter.socket.recv(1000).startswith((b"-UNBLOCKED", b"-REDIRECT"))
    steps.check(second.client(), 300)

    first.restart(replicaof=second.address)
    steps.check(second.client(), 300)
    in_step(first, second)
    steps.check_content(first.client())


@pytest.mark.parametrize("appendonly", ["no", "yes"])
def test_taking_the_module_out(new_server, appendonly):
    primary = new_server(tcp=True, appendonly=appendonly).start()
    replica = new_server(tcp=True, replicaof=primary.address).start()
    in_step(replica, primary)
    primary.wire()("SET text hello\nRR.ADD k LAST MEMBERS a\nDEL k")
    in_step(replica, primary)
    restart_all(primary, replica, loadmodule=(MODULE, "LEAVING"))
    for server in replica, primary:
        server.rewrite_log()
    restart_all(primary, replica, loadmodule=None)
    assert primary.client().get("text") == replica.client().get("text") == b"hello"
