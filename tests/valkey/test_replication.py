"""Nothing that was acknowledged is lost or reordered on its way to another server."""

import pytest
import redis
from servers import follow, replicated, resp
from steps import Steps


@pytest.mark.parametrize("diskless", ["disabled", "swapdb"])
def test_a_full_and_then_a_partial_sync(new_server, diskless):
    primary = new_server(tcp=True).start()
    replica = new_server(tcp=True, repl_diskless_load=diskless).start()
    r = primary.client()
    steps = Steps(1).check(r, 1000)
    copy = follow(replica, primary)
    steps.check_content(copy)
    assert ("from disk" in replica.log() or "to disk" in replica.log()) == (diskless == "disabled")

    steps.check(r, 1000)
    replicated(r)
    steps.check_content(copy)
    with pytest.raises(redis.ReadOnlyError):
        copy("RR.POP {k}a FIRST")

    # The replica cannot come back while its password is wrong, so it misses these steps.
    copy.config_set("masterauth", "wrong")
    r.client_kill_filter(_type="replica")
    steps.check(r, 500, growing=False)
    assert copy.everything() != r.everything()
    copy.config_set("masterauth", "")
    replicated(r)
    steps.check_content(copy)
    assert (r.info()["sync_full"], r.info()["sync_partial_ok"]) == (1, 1)


def test_a_failover_after_wait(new_server):
    primary, replica = (new_server(tcp=True).start() for _ in range(2))
    r, copy = primary.client(), follow(replica, primary)
    steps = Steps(2).check(r, 1000)
    workers = [
        primary.waiter("RR.BTRANSFER jobs taken FIRST LAST 0"),
        primary.waiter("RR.BMPOP 0 2 none jobs FIRST COUNT 2"),
        primary.waiter("RR.BMTRANSFER 0 taken 2 none jobs LAST FIRST"),
    ]
    r("RR.ADD jobs LAST MEMBERS v w x y z")
    replies = ["v", ["jobs", ["w", "x"]], ["jobs", "z"]]
    assert [worker.reply() for worker in workers] == list(map(resp, replies))
    assert workers[-1]("WAIT 1 0") == b":1\r\n"
    steps.model.run("RR.ADD", b"jobs", "LAST", "MEMBERS", b"y")
    steps.model.run("RR.ADD", b"taken", "LAST", "MEMBERS", b"z", b"v")

    primary.kill()
    copy.replicaof("NO", "ONE")
    steps.check(copy, 1000)
    steps.check_content(follow(primary.start(), replica))
