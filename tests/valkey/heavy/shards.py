"""A cluster whose one primary has all slots."""

import time

from servers import eventually, in_step


def meet(node, other):
    """Waits until each knows the other."""
    node.wire()(f"CLUSTER MEET 127.0.0.1 {other.port} {other.settings['cluster_port']}")
    for one, another in (node, other), (other, node):
        wire, name = one.wire(), another.client()("CLUSTER MYID")
        eventually(lambda wire=wire, name=name: name in wire("CLUSTER NODES"))


def join(replica, primary):
    meet(replica, primary)
    name = primary.client()("CLUSTER MYID").decode()
    assert replica.wire()(f"CLUSTER REPLICATE {name}") == b"+OK\r\n"


def serves(node):
    wire = node.wire()
    eventually(lambda: b"cluster_state:ok" in wire("CLUSTER INFO"))


def start_shard(new_server, *modules):
    """A node for each module, or None: the primary, and then its replicas."""
    nodes = [new_server(tcp=True, cluster_enabled="yes", loadmodule=each) for each in modules]
    primary = nodes[0].start()
    primary.wire()("CLUSTER ADDSLOTSRANGE 0 16383")
    for replica in nodes[1:]:
        join(replica.start(), primary)
        in_step(replica, primary)
    serves(primary)
    return nodes


def hears_from(node, other):
    """Waits for a new pong. Until a restarted node has sent one, a vote for it is lost."""
    wire, name = node.wire(), other.client()("CLUSTER MYID")
    since = 1000 * time.time()

    def last_pong():
        [line] = [line for line in wire("CLUSTER NODES").splitlines() if line.startswith(name)]
        return int(line.split()[5])

    eventually(lambda: last_pong() > since)


def fail_over_in_cluster(primary, replica):
    """A node drops a request that takes five seconds, so it is asked again."""
    hears_from(primary, replica)
    r, wire = replica.client(), replica.wire()
    asked = 0

    def has_taken_over():
        nonlocal asked
        about = r.info()
        if about["role"] != "master" and about["server_time_usec"] > asked + 6_000_000:
            asked = about["server_time_usec"]
            wire("CLUSTER FAILOVER")
        return about["role"] == "master"

    eventually(has_taken_over)
    in_step(primary, replica)
    serves(replica)
