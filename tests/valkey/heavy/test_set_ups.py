"""Ways to put servers together, with the module in all of them or only in some."""

from itertools import pairwise

import pytest
from servers import (
    MODULE,
    eventually,
    exits_for_lack_of_the_module,
    fail_over,
    follow,
    full_syncs,
    in_step,
    replicated,
)

ADD = "RR.ADD k LAST MEMBERS a"
ADDED = {b"k": [(b"a", 1)]}


@pytest.fixture
def chain(new_server):
    """Starts a server for each module, or None. Each is a replica of the one before it."""

    def start(*modules, **settings):
        servers = [new_server(tcp=True, loadmodule=each, **settings).start() for each in modules]
        for primary, replica in pairwise(servers):
            follow(replica, primary)
            replica.settings["replicaof"] = primary.address
        return servers

    return start


@pytest.mark.parametrize("way", ["command", "transaction", "script", "RESTORE"])
def test_any_first_write_stops_a_replica_without_the_module(chain, server, way):
    primary, replica = chain(None, None)
    r = primary.restart(loadmodule=MODULE).client()
    in_step(replica, primary)
    assert full_syncs(primary) == 0
    server.client()(ADD)
    dump = server.client().dump("k")
    {
        "command": lambda: r(ADD),
        "transaction": lambda: primary.wire()(f"MULTI\nSET x 1\n{ADD}\nDEL x\nEXEC"),
        "script": lambda: r.eval("redis.call(unpack(ARGV))", 0, *ADD.split()),
        "RESTORE": lambda: r.restore("k", 0, dump),
    }[way]()
    exits_for_lack_of_the_module(replica)
    assert r.everything() == ADDED


@pytest.mark.parametrize(
    "settings",
    [
        {"repl_diskless_sync": "no"},
        {"repl_diskless_load": "swapdb"},
        {"rename_command": ("DEBUG", "")},
        {"dual_channel_replication_enabled": "yes"},
    ],
    ids=lambda settings: next(iter(settings)),
)
def test_a_replica_of_a_replica_is_checked_too(chain, server, settings):
    if "dual_channel_replication_enabled" in settings and not server.client().config_get("dual*"):
        pytest.skip("this server syncs over one channel")
    primary, middle, last = chain(None, None, None, **settings)
    for each in primary, middle:
        each.client()("MODULE LOAD", str(MODULE))
    primary.client()(ADD)
    exits_for_lack_of_the_module(last)
    in_step(middle, primary)
    assert middle.client().everything() == ADDED


def test_a_new_replica_of_a_replica_is_checked(chain, new_server):
    _, middle = chain(MODULE, MODULE)
    last = new_server(tcp=True, loadmodule=None, replicaof=middle.address)
    last.launch()
    exits_for_lack_of_the_module(last)


def test_a_failover_to_the_only_server_with_the_module(chain):
    old, new = chain(None, MODULE)
    fail_over(old, new)
    new.client()(ADD)
    exits_for_lack_of_the_module(old)


def test_a_restart_does_not_pass_for_the_check(chain):
    primary, replica = chain(None, None)
    for _ in range(2):
        in_step(replica, primary.restart(loadmodule=MODULE))
    primary.client()(ADD)
    exits_for_lack_of_the_module(replica)


@pytest.mark.parametrize("meanwhile", ["nothing", "a restart", "a failover"])
def test_a_replica_that_was_away_at_the_first_write_is_checked_later(chain, new_server, meanwhile):
    primary, replica = chain(None, MODULE)
    away = new_server(tcp=True, loadmodule=None).start()
    follow(away, primary)
    away.stop()
    r = primary.client()
    r("MODULE LOAD", str(MODULE))
    r(ADD)
    r.delete("k")
    in_step(replica, primary)
    if meanwhile == "a restart":
        primary.restart(loadmodule=MODULE)
    if meanwhile == "a failover":
        fail_over(primary, replica)
    away.settings["replicaof"] = primary.address
    away.launch()
    exits_for_lack_of_the_module(away)


def test_the_filter_goes_when_the_backlog_has_moved_on(chain):
    primary, replica = chain(None, MODULE, repl_backlog_size="16kb", loglevel="verbose")
    r = primary.client()
    r("MODULE LOAD", str(MODULE))
    r(ADD)
    assert "sync in full" in primary.log()
    in_step(replica, primary)
    eventually(lambda: r.set("ballast", bytes(50_000)) and "filter is gone" in primary.log())


@pytest.mark.parametrize("has_list", [False, True])
def test_servers_with_the_module_restart_and_fail_over_with_no_full_sync(chain, has_list):
    first, second, third = chain(MODULE, MODULE, MODULE)
    if has_list:
        first.client()("RR.ADD earlier LAST MEMBERS x")

    def all_in_step():
        in_step(second, first)
        in_step(third, second)

    all_in_step()
    assert full_syncs(first, second) == 2
    for server in first, second, third:
        server.restart()
        all_in_step()
    fail_over(first, second)
    r = second.client()
    r(ADD)
    for replica in first, third:
        in_step(replica, second)
        assert replica.client().content("k") == ADDED[b"k"]
    assert full_syncs(first, second, third) == 0


def test_a_snapshot_of_a_lone_server_costs_its_first_replica_no_second_sync(new_server):
    primary = new_server(tcp=True, loadmodule=None).start().restart(loadmodule=MODULE)
    follow(new_server(tcp=True).start(), primary)
    r = primary.client()
    r(ADD)
    replicated(r)
    assert full_syncs(primary) == 1
