"""The safeguards in a cluster."""

import pytest
from servers import (
    MODULE,
    eventually,
    exits_for_lack_of_the_module,
    full_syncs,
    in_step,
    resp,
)
from shards import fail_over_in_cluster, join, meet, start_shard


def test_a_new_replica_without_the_module_exits(new_server):
    [primary] = start_shard(new_server, MODULE)
    replica = new_server(tcp=True, cluster_enabled="yes", loadmodule=None).start()
    join(replica, primary)
    exits_for_lack_of_the_module(replica)


def test_a_failover_to_the_only_node_with_the_module(new_server):
    old, new = start_shard(new_server, None, None)
    in_step(new.restart(loadmodule=MODULE), old)
    fail_over_in_cluster(old, new)
    new.client()("RR.ADD k LAST MEMBERS a")
    exits_for_lack_of_the_module(old)


def test_nodes_with_the_module_restart_and_fail_over_with_no_full_sync(new_server):
    old, new = start_shard(new_server, MODULE, MODULE)
    in_step(new.restart(), old)
    fail_over_in_cluster(old, new)
    new.client()("RR.ADD k LAST MEMBERS a")
    in_step(old, new)
    assert (full_syncs(old), full_syncs(new)) == (1, 0)
    assert old.client().dbsize() == 1


def test_a_pause_a_large_write_and_a_barred_user(new_server):
    primary, replica = start_shard(new_server, MODULE, MODULE)
    r, waiter = primary.client(), primary.waiter("RR.BTRANSFER {k}a {k}b FIRST LAST 0")
    members = " ".join(map(str, range(2000)))
    primary.wire()(f"MULTI\nRR.ADD {{k}}a LAST MEMBERS {members}\nCLIENT PAUSE 50 WRITE\nEXEC")
    assert waiter.reply() == resp("0")
    eventually(lambda: r.info("persistence")["rdb_changes_since_last_save"] == 2001)
    in_step(replica, primary)
    assert replica.client()("DEBUG DIGEST") == r("DEBUG DIGEST")

    r("ACL SETUSER default -@write")
    assert waiter("RR.POP {k}a FIRST").startswith(b"-NOPERM")
    script = "return redis.call('RR.CARD', KEYS[1])"
    assert r.eval(script, 1, "{k}a") == 1999


@pytest.mark.parametrize("lacking", ["the target", "its replica"])
def test_an_atomic_migration_loses_no_list_to_a_node_without_the_module(new_server, lacking):
    [source] = start_shard(new_server, MODULE)
    r, admin = source.client(), source.wire()
    if b"MIGRATESLOTS" not in admin("CLUSTER HELP"):
        pytest.skip("this server migrates only key by key")
    target, replica = (
        new_server(tcp=True, cluster_enabled="yes", loadmodule=None).start() for _ in range(2)
    )
    meet(target, source)
    join(replica, target)
    in_step(replica, target)
    if lacking == "its replica":
        target.client()("MODULE LOAD", str(MODULE))
    r("RR.ADD k LAST MEMBERS a")
    slot, name = r("CLUSTER KEYSLOT k"), target.client()("CLUSTER MYID")
    r("CLUSTER MIGRATESLOTS SLOTSRANGE", slot, slot, "NODE", name)

    if lacking == "its replica":
        exits_for_lack_of_the_module(replica)
        eventually(lambda: target.wire()("RR.CARD k") == b":1\r\n")
    else:
        eventually(lambda: b"failed" in admin("CLUSTER GETSLOTMIGRATIONS"))
        assert r("RR.CARD k") == 1
        (target.folder / "log").write_text("")  # its complaint would fail the test
