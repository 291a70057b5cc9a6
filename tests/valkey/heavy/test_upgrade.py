"""The manual's rolling upgrade from the last release, and the way back."""

import pytest
from servers import MODULE, ROOT, fail_over, follow, full_syncs, in_step, restart_all
from shards import fail_over_in_cluster, start_shard
from steps import Steps

RELEASED = ROOT / "build/server-released/build" / MODULE.name  # valkey/valkey.mk builds it


@pytest.mark.parametrize("appendonly", ["no", "yes"])
@pytest.mark.parametrize("lists", ["all along", "only afterwards"])
def test_a_primary_its_replica_and_a_replica_of_that(new_server, appendonly, lists):
    first, second, third = (
        new_server(tcp=True, loadmodule=RELEASED, appendonly=appendonly).start() for _ in range(3)
    )
    follow(second, first)
    follow(third, second)
    steps = Steps(1)

    def write(primary):
        if lists == "all along":
            steps.check(primary.client(), 200)

    for replica, primary in (third, second), (second, first):
        write(first)
        in_step(replica.restart(loadmodule=MODULE, replicaof=primary.address), primary)
    write(first)
    in_step(third, second)
    syncs = full_syncs(second)
    fail_over(first, second)
    write(second)
    for replica in first, third:
        in_step(replica, second)
    assert full_syncs(second) == syncs

    in_step(first.restart(loadmodule=MODULE, replicaof=second.address), second)
    steps.check(second.client(), 200)
    for replica in first, third:
        in_step(replica, second)
        steps.check_content(replica.client())
    assert second.log().count("sync in full") == (lists == "only afterwards")


def test_a_cluster(new_server):
    old, new = start_shard(new_server, RELEASED, RELEASED)
    steps = Steps(2).check(old.client(), 200)
    in_step(new, old)
    in_step(new.restart(loadmodule=MODULE), old)
    fail_over_in_cluster(old, new)
    steps.check(new.client(), 200)
    in_step(old, new)
    in_step(old.restart(loadmodule=MODULE), new)
    steps.check(new.client(), 200)
    in_step(old, new)
    assert old.client()("DEBUG DIGEST") == new.client()("DEBUG DIGEST")
    assert full_syncs(new) == 0


@pytest.mark.parametrize("appendonly", ["no", "yes"])
def test_the_way_back(new_server, appendonly):
    primary = new_server(tcp=True, appendonly=appendonly).start()
    replica = new_server(tcp=True, appendonly=appendonly, replicaof=primary.address).start()
    steps = Steps(3).check(primary.client(), 100)
    in_step(replica, primary)
    restart_all(primary, replica, loadmodule=(MODULE, "LEAVING"))
    for server in replica, primary:
        server.rewrite_log()
    steps.check(primary.client(), 100)
    restart_all(primary, replica, loadmodule=RELEASED)
    for server in replica, primary:
        steps.check_content(server.client())
