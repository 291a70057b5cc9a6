"""Nothing that was acknowledged is lost or reordered on its way to another server."""

import pytest
import redis
from model import Steps
from servers import PATIENCE, eventually


def follow(replica, primary):
    client = replica.client()
    client.replicaof("127.0.0.1", primary.port)
    eventually(lambda: client.info("replication")["master_link_status"] == "up")
    return client


def replicated(r):
    assert r.wait(1, 1000 * PATIENCE) == 1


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
    worker = primary.wire().send("RR.BTRANSFER {k}jobs {k}taken FIRST LAST 0")
    eventually(lambda: r.info("clients")["blocked_clients"] == 1)
    for step in (
        ["ADD", "LAST", "MEMBERS", b"x", b"y"],
        ["TRANSFER", b"{k}taken", "FIRST", "LAST"],
    ):
        steps.model.run(step[0], b"{k}jobs", *step[1:])
    r("RR.ADD {k}jobs LAST MEMBERS x y")
    assert worker.reply() == b"$1\r\nx\r\n"
    assert worker("WAIT 1 0") == b":1\r\n"

    primary.kill()
    copy.replicaof("NO", "ONE")
    steps.check(copy, 1000)
    steps.check_content(follow(primary.start(), replica))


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
    assert source.wire()("RR.TRANSFER {k}a elsewhere FIRST LAST").startswith(b"-CROSSSLOT")
    worker = source.wire().send("RR.BPOP {k}jobs FIRST 0")
    eventually(lambda: r.info("clients")["blocked_clients"] == 1)

    migrate(source, target, slot)
    moved = f"-MOVED {slot} 127.0.0.1:{target.port}\r\n".encode()
    assert worker.reply() == moved
    for wire in (worker, bystander.wire()):
        eventually(lambda wire=wire: wire("RR.CARD {k}a") == moved)
    steps.check(target.client(), 500)
