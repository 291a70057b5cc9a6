"""No server without the module is sent a list. One that were would log CRITICAL, and fail the test.

The larger set-ups are in heavy/.
"""

import pytest
from servers import (
    MODULE,
    exits_for_lack_of_the_module,
    follow,
    full_syncs,
    in_step,
    is_redis_7_0,
    replicated,
)


def test_a_new_replica_without_the_module_exits(new_server):
    primary = new_server(tcp=True).start()
    replica = new_server(tcp=True, loadmodule=None, replicaof=primary.address)
    replica.launch()
    exits_for_lack_of_the_module(replica)


def test_a_replica_cannot_restart_without_the_module(new_server):
    primary, replica = (new_server(tcp=True).start() for _ in range(2))
    follow(replica, primary)
    replica.stop()
    replica.settings |= {"loadmodule": None, "replicaof": primary.address}
    replica.launch()
    exits_for_lack_of_the_module(replica)


def test_the_first_write_finds_out_which_replicas_have_the_module(new_server):
    primary, lacking = (new_server(tcp=True, loadmodule=None).start() for _ in range(2))
    replica = new_server(tcp=True).start()
    follow(lacking, primary)
    r, copy = primary.client(), follow(replica, primary)
    r("MODULE LOAD", str(MODULE))
    assert r("RR.CARD k") == r("RR.REM k absent") == 0
    assert r.info("replication")["connected_slaves"] == 2

    r("RR.ADD k LAST MEMBERS a")
    exits_for_lack_of_the_module(lacking)
    in_step(replica, primary)
    syncs = full_syncs(primary)
    r.client_kill_filter(_type="replica")
    r("RR.ADD k LAST MEMBERS b")
    replicated(r)
    assert (copy("RR.RANGE k 0 -1"), full_syncs(primary)) == ([b"a", b"b"], syncs)


def test_a_lone_server_without_lists_leaves_a_snapshot_that_needs_no_module(new_server):
    server = new_server().start()
    if is_redis_7_0(server):
        pytest.skip("this server marks every snapshot")
    r = server.client()
    r("RR.ADD k LAST MEMBERS a")
    r.set("k", "text")
    assert server.restart(loadmodule=None).client().get("k") == b"text"
