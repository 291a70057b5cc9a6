"""Commands find the node of their keys, and lists move between nodes."""

from contextlib import suppress

import pytest
import redis
from model import Refused
from pages import Recipe
from servers import PATIENCE, eventually, replicated, resp
from steps import Steps


@pytest.fixture
def cluster(new_server):
    """Three nodes, of which the first has the slot of {k}."""
    nodes = [new_server(tcp=True, cluster_enabled="yes").start() for _ in range(3)]
    clients = [node.client() for node in nodes]
    ranges = [(0, 9999), (10000, 12999), (13000, 16383)]
    for epoch, client in enumerate(clients):
        client.execute_command("CLUSTER", "ADDSLOTSRANGE", *ranges[epoch])
        client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", epoch + 1)
    for client, node in zip(clients, nodes[1:] + nodes[:1], strict=True):
        client.execute_command(
            "CLUSTER", "MEET", "127.0.0.1", node.port, node.settings["cluster_port"]
        )
    for wire in [node.wire() for node in nodes]:
        eventually(lambda wire=wire: b"cluster_state:ok" in wire("CLUSTER INFO"))
    return nodes


def test_each_key_of_a_command_decides_its_node(cluster):
    owner, other = cluster[0].wire(), cluster[1].wire()
    for command in (
        "RR.TRANSFER {} {} FIRST LAST COUNT 2",
        "RR.MMOVE {} {} LAST MEMBERS x",
        "RR.MPOP 2 {} {} FIRST",
        "RR.BMPOP 0.001 2 {} {} FIRST",
        "RR.BMTRANSFER 0.001 {} 1 {} FIRST LAST",
        "RR.BMTRANSFER 0.001 {{k}} 2 {} {} FIRST LAST",
    ):
        assert owner(command.format("{k}a", "{k}b")) in (b"*-1\r\n", b":0\r\n"), command
        assert other(command.format("{k}a", "{k}b")).startswith(b"-MOVED"), command
        assert owner(command.format("{k}a", "elsewhere")).startswith(b"-CROSSSLOT"), command
    for numkeys in (0, -1, 3, 2**32 + 1, 2**63 - 1, "two"):
        assert b"numkeys" in other(f"RR.MPOP {numkeys} {{k}}a FIRST")

    # This client asks the server where a command's keys are, and goes straight to their node.
    with redis.RedisCluster("127.0.0.1", cluster[1].port) as client:
        steps = Steps(4, names=20)
        for _ in range(300):
            step = steps.draw(growing=True)
            with suppress(Refused):
                wanted = steps.model.run(*step)
                assert client.execute_command(*step) == wanted, step
    assert steps.commands == cluster[0].commands()
    steps.check_content(cluster[0].client())


def test_one_script_wakes_waiters_in_several_slots(cluster):
    node = cluster[0]
    r = node.client()
    waiters = [
        node.waiter("RR.BMTRANSFER 0 {k}to 2 {k}urgent {k}jobs FIRST LAST"),
        node.waiter("RR.BMPOP 0 2 {b}urgent {b}jobs FIRST"),
    ]
    script = """
        for _, key in ipairs(ARGV) do redis.call('RR.ADD', key, 'LAST', 'MEMBERS', 'x', 'y') end
    """
    r.eval(f"#!lua flags=allow-cross-slot-keys{script}", 0, "{k}jobs", "{b}jobs")
    replies = [["{k}jobs", "x"], ["{b}jobs", ["x"]]]
    assert [waiter.reply() for waiter in waiters] == list(map(resp, replies))
    assert r.everything() == {
        b"{k}to": [(b"x", 1)],
        b"{k}jobs": [(b"y", 1)],
        b"{b}jobs": [(b"y", 1)],
    }


def test_the_recipe_for_reading_from_a_replica(cluster, new_server, server):
    primary, replica = cluster[0], new_server(tcp=True, cluster_enabled="yes").start()
    r, copy, admin = primary.client(), replica.client(), replica.wire()
    r("RR.ADD {k}a LAST MEMBERS x y")
    admin(f"CLUSTER MEET 127.0.0.1 {primary.port} {primary.settings['cluster_port']}")
    eventually(lambda: admin(f"CLUSTER REPLICATE {r('CLUSTER MYID').decode()}") == b"+OK\r\n")
    r("RR.MOVE {k}a x LAST")
    replicated(r)
    # The primary lists a replica once that has told it of a write.
    wire = primary.wire()
    eventually(lambda: b":%d\r" % replica.port in wire("RR.MOVE {k}a x LAST\nCLUSTER SLOTS"))
    eventually(lambda: b"cluster_state:ok" in admin("CLUSTER INFO"))

    recipe = Recipe(server, "Clients")
    with recipe.connect("127.0.0.1", primary.port) as client:
        assert client.execute_command("RR.RANK", "{k}a", "x") == 1
        assert "cmdstat_rr.rank" not in copy.info("commandstats")
        assert recipe.rank_on_replica(client, "{k}a", "x") == 1
        assert copy.info("commandstats")["cmdstat_rr.rank"]["calls"] == 1


def migrate_key_by_key(source, target, slot):
    old, new = source.client(), target.client()
    new("CLUSTER SETSLOT", slot, "IMPORTING", old("CLUSTER MYID"))
    old("CLUSTER SETSLOT", slot, "MIGRATING", new("CLUSTER MYID"))
    old("MIGRATE 127.0.0.1", target.port, "", 0, 1000 * PATIENCE, "KEYS", *old.keys())
    for client in (new, old):
        client("CLUSTER SETSLOT", slot, "NODE", new("CLUSTER MYID"))


def migrate_atomically(source, target, slot):
    old, new = source.client(), target.client()
    subcommands = source.wire()("CLUSTER HELP")
    if b"MIGRATESLOTS" in subcommands:  # Valkey 9
        old("CLUSTER MIGRATESLOTS SLOTSRANGE", slot, slot, "NODE", new("CLUSTER MYID"))
    elif b"MIGRATION IMPORT" in subcommands:  # Redis 8.4
        new("CLUSTER MIGRATION IMPORT", slot, slot)
    else:
        pytest.skip("this server migrates only key by key")


@pytest.mark.parametrize("migrate", [migrate_key_by_key, migrate_atomically])
def test_slot_migration(cluster, migrate):
    source, target, bystander = cluster
    r = source.client()
    slot = r("CLUSTER KEYSLOT {k}")
    steps = Steps(3).check(r, 1000)
    workers = [
        source.waiter("RR.BPOP {k}jobs FIRST 0"),
        source.waiter("RR.BMPOP 0 2 {k}urgent {k}jobs FIRST"),
        source.waiter("RR.BMTRANSFER 0 {k}b 2 {k}urgent {k}jobs FIRST LAST"),
    ]

    migrate(source, target, slot)
    moved = f"-MOVED {slot} 127.0.0.1:{target.port}\r\n".encode()
    assert [worker.reply() for worker in workers] == [moved] * 3
    for wire in (workers[0], bystander.wire()):
        eventually(lambda wire=wire: wire("RR.CARD {k}a") == moved)
    steps.check(target.client(), 500)


def test_writes_during_an_atomic_migration_arrive(cluster):
    source, target, _ = cluster
    r, admin = source.client(), source.wire()
    if admin("DEBUG SLOTMIGRATION PREVENT-PAUSE 1") != b"+OK\r\n":
        pytest.skip("this server cannot hold a migration open")
    steps = Steps(5).check(r, 300)
    worker = source.waiter("RR.BMTRANSFER 0 {k}taken 2 {k}urgent {k}jobs FIRST LAST")
    migrate_atomically(source, target, r("CLUSTER KEYSLOT {k}"))
    eventually(lambda: b"waiting-to-pause" in admin("CLUSTER GETSLOTMIGRATIONS"))

    steps.check(r, 500)
    r.eval("redis.call('RR.ADD', KEYS[1], 'LAST', 'MEMBERS', 'x', 'y')", 1, "{k}jobs")
    assert worker.reply() == resp(["{k}jobs", "x"])
    counted = r.info()["rdb_changes_since_last_save"]
    r("RR.ADD {k}large LAST MEMBERS", *range(3000))
    eventually(lambda: r.info()["rdb_changes_since_last_save"] >= counted + 3000)
    written = r.everything()
    admin("DEBUG SLOTMIGRATION PREVENT-PAUSE 0")
    eventually(lambda: admin("RR.CARD {k}a").startswith(b"-MOVED"))
    assert target.client().everything() == written
