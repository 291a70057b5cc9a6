"""A waiter takes nothing while writes are paused, and is served when they go on."""

import pytest
from servers import PATIENCE, eventually, follow, in_step, resp
from test_blocking import WAITS

PAUSE = f"CLIENT PAUSE {1000 * PATIENCE} WRITE"


@pytest.fixture
def logging(new_server):
    """A server aborts only if it has somewhere to send the write."""
    return new_server(appendonly="yes").start()


def transact(server, *commands):
    reply = server.wire()("\n".join(["MULTI", *commands, "EXEC"]))
    assert b"\n-" not in reply


@pytest.mark.parametrize("pause_comes_first", [False, True])
def test_each_kind_of_waiter_is_served_after_the_pause(logging, pause_comes_first):
    r = logging.client(db=3)
    for command, reply in WAITS.items():
        r.flushall()
        waiter = logging.waiter(command.format(0), db=3)
        steps = ["RR.ADD k LAST MEMBERS x", PAUSE]
        transact(logging, "SELECT 3", *(reversed(steps) if pause_comes_first else steps))
        assert r.everything() == {b"k": [(b"x", 1)]}
        r.client_unpause()
        assert waiter.reply() == resp(reply)


def test_waiters_keep_their_order_through_a_pause_that_runs_out(logging):
    onward = logging.waiter("RR.BPOP to FIRST 0")
    first = logging.waiter("RR.BTRANSFER k to FIRST LAST 0")
    second, third = (logging.waiter("RR.BPOP k FIRST 0") for _ in range(2))
    transact(logging, "RR.ADD k LAST MEMBERS a b", "CLIENT PAUSE 50 ALL")
    assert [waiter.reply() for waiter in (first, onward, second)] == [*map(resp, "aab")]
    logging.client()("RR.ADD k LAST MEMBERS c")
    assert third.reply() == resp("c")


def test_a_waiter_that_gives_up_in_a_pause_leaves_the_member(logging):
    r = logging.client()
    unblocked, gone, patient = (logging.waiter("RR.BPOP k FIRST 0") for _ in range(3))
    transact(logging, "RR.ADD k LAST MEMBERS a b", PAUSE)
    r.client_unblock(unblocked.id)
    gone.close()
    assert unblocked.reply() == b"*-1\r\n"
    eventually(lambda: r.info("clients")["blocked_clients"] == 1)
    r.client_unpause()
    assert (patient.reply(), r("RR.RANGE k 0 -1")) == (resp("a"), [b"b"])


def test_a_failover_in_the_transaction_leaves_the_member_to_the_new_primary(new_server):
    old, new = (new_server(tcp=True).start() for _ in range(2))
    follow(new, old)
    r, waiter = old.client(), old.waiter("RR.BPOP k FIRST 0")
    eventually(lambda: r.info("replication")["slave0"]["state"] == "online")
    transact(old, "RR.ADD k LAST MEMBERS x", "FAILOVER")
    assert waiter.socket.recv(1000).startswith((b"-UNBLOCKED", b"-REDIRECT"))
    in_step(old, new)
    assert new.client().everything() == r.everything() == {b"k": [(b"x", 1)]}
