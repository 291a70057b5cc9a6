"""Real servers with the module, each in a folder of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("RANKRING_SERVER", str(ROOT / "build/redis/redis-server"))
PROGRAM = Path(shutil.which(PROGRAM) or PROGRAM).absolute()
MODULE = Path(os.environ.get("RANKRING_MODULE", ROOT / "build/server/librankring_valkey.so"))
MODULE = MODULE.resolve()
SANITIZERS = os.environ.get("RANKRING_PRELOAD")
PATIENCE = 40  # seconds; only a failing test waits so long


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "this never came true"
        time.sleep(0.005)
    return result


def resp(value):
    """The bytes of a reply of strings and arrays."""
    if isinstance(value, list):
        return b"*%d\r\n" % len(value) + b"".join(map(resp, value))
    return f"${len(value)}\r\n{value}\r\n".encode()


def hold_port():
    """While this socket is open, the system hands its port to no other suite and to no outgoing
    connection. It does not listen, so a server that names the port can, also after a restart.
    """
    holder = socket.socket()
    holder.bind(("127.0.0.1", 0))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return holder


def follow(replica, primary):
    client = replica.client()
    client.replicaof(*primary.address)
    in_step(replica, primary)
    return client


def in_step(replica, primary):
    """Waits until the replica is connected, and has all that the primary has sent so far."""
    r, copy = primary.client(), replica.client()
    offset = r.info("replication")["master_repl_offset"]

    def has_it():
        ours, theirs = copy.info("replication"), r.info("replication")
        return (
            ours.get("master_link_status") == "up"
            and ours["master_replid"] == theirs["master_replid"]
            and ours["master_repl_offset"] >= offset
        )

    eventually(has_it)


def restart_all(primary, replica, **changes):
    for server in replica, primary:
        server.restart(**changes)
        in_step(replica, primary)


def fail_over(primary, replica):
    r = primary.client()
    eventually(lambda: r.info("replication").get("slave0", {}).get("state") == "online")
    r("FAILOVER")
    in_step(primary, replica)


def full_syncs(*servers):
    """How many they have served since they started."""
    return sum(server.client().info("stats")["sync_full"] for server in servers)


def exits_for_lack_of_the_module(server):
    assert server.process.wait(PATIENCE) == 1
    assert "no matching module 'rankring0'" in server.log()


def is_redis_7_0(server):
    return server.client().info("server")["redis_version"].startswith("7.0.")


def replicated(r):
    assert r.wait(1, 1000 * PATIENCE) == 1


class Client(redis.Redis):
    """`client("RR.CARD", key)` sends a command, once, and returns the reply."""

    def __init__(self, path, **options):
        once = Retry(NoBackoff(), 0)
        super().__init__(unix_socket_path=path, retry=once, socket_timeout=PATIENCE, **options)

    def __call__(self, command, *arguments):
        return self.execute_command(*command.split(), *arguments)

    def content(self, key):
        flat = self("RR.RANGE", key, 0, -1, "WITHWEIGHTS")
        return list(zip(flat[::2], flat[1::2], strict=True))

    def everything(self):
        return {key: self.content(key) for key in self.keys()}


class Server:
    """It listens on a Unix socket and, for other servers, with `tcp` on a loopback port.

    A setting is a value, a tuple of values, or None to leave it out.
    """

    def __init__(self, tcp=False, **settings):
        self.folder = Path(tempfile.mkdtemp(prefix="rankring-"))  # a socket's path must be short
        self.socket = str(self.folder / "socket")
        self.holders = [hold_port(), hold_port()] if tcp else []
        self.port, bus = [holder.getsockname()[1] for holder in self.holders] or (0, 0)
        self.settings = {
            "bind": "127.0.0.1",
            "port": self.port,
            "cluster_port": bus,
            "unixsocket": self.socket,
            "save": "",
            "hz": 100,
            "repl_diskless_sync_delay": 0,
            "enable_debug_command": "local",
            "enable_module_command": "local",
            "loadmodule": MODULE,
            **settings,
        }
        self.process = None
        self.clients = []

    def launch(self):
        command = [PROGRAM]
        for name, value in self.settings.items():
            if value is not None:
                values = value if isinstance(value, tuple) else [value]
                command += [f"--{name.replace('_', '-')}", *map(str, values)]
        # The server frees nothing at exit, and asks whether a damaged length can be allocated.
        options = "detect_leaks=0:allocator_may_return_null=1"
        sanitized = {"LD_PRELOAD": SANITIZERS, "ASAN_OPTIONS": options}
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                env={**os.environ, **(sanitized if SANITIZERS else {})},
            )

    def start(self):
        def answers():
            assert self.process.poll() is None, self.log()
            try:
                return client.ping()
            except redis.ConnectionError:
                return False

        self.launch()
        client = self.client()
        eventually(answers)
        return self

    def await_rewrite(self):
        r, busy = self.client(), ("aof_rewrite_in_progress", "aof_rewrite_scheduled")
        eventually(lambda: not any(map(r.info("persistence").get, busy)))

    def rewrite_log(self):
        self.await_rewrite()
        self.client().bgrewriteaof()
        self.await_rewrite()

    def stop(self):
        self.await_rewrite()  # a replica refuses to stop before it has its first append-only file
        self.client().shutdown(save=True, now=True)
        self.process.wait(PATIENCE)

    def restart(self, **changes):
        self.stop()
        self.settings |= changes
        return self.start()

    @property
    def address(self):
        return "127.0.0.1", self.port

    def client(self, protocol=2, **options):
        self.clients.append(Client(self.socket, protocol=protocol, **options))
        return self.clients[-1]

    def wire(self, protocol=2):
        self.clients.append(Wire(self.socket, protocol))
        return self.clients[-1]

    def waiter(self, command, protocol=2, user=None, db=0):
        """A connection that has sent the command, and waits in it."""
        r, wire = self.client(), self.wire(protocol)
        if user:
            assert wire(f"AUTH {user} any") == b"+OK\r\n"
        assert wire(f"SELECT {db}") == b"+OK\r\n"
        wire.id = int(wire("CLIENT ID")[1:])
        wire.send(command)
        eventually(lambda: "b" in r.client_list(client_id=[str(wire.id)])[0]["flags"])
        r.close()
        return wire

    def commands(self):
        """The names of the module's commands."""
        return set(
            self.wire()("COMMAND LIST FILTERBY MODULE rankring").decode().upper().split()[2::2]
        )

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def close_clients(self):
        while self.clients:
            self.clients.pop().close()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def remove(self):
        self.close_clients()
        if self.process:
            self.kill()
        for holder in self.holders:
            holder.close()
        log = self.log()
        shutil.rmtree(self.folder, ignore_errors=True)
        for sign in ("BUG REPORT", "CRITICAL", "ERROR: AddressSanitizer", "runtime error"):
            assert sign not in log, log


class Wire:
    """A connection that sends without waiting, and shows the very bytes of a reply."""

    def __init__(self, path, protocol):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(path)
        self.unread = b""
        self(f"HELLO {protocol}")

    def send(self, command):
        self.socket.sendall(f"{command}\r\nECHO end-of-reply\r\n".encode())
        return self

    def reply(self):
        end = b"$12\r\nend-of-reply\r\n"
        while end not in self.unread:
            more = self.socket.recv(65536)
            assert more, "the server closed the connection"
            self.unread += more
        reply, self.unread = self.unread.split(end, 1)
        return reply

    def __call__(self, command):
        return self.send(command).reply()

    def close(self):
        self.socket.close()
