"""Nothing that was acknowledged is lost or reordered by a restart."""

import itertools
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import redis
from model import Refused
from servers import eventually, resp
from steps import Steps

# By default, a slow disk may put off even the write to the file until after the reply.
DURABLE = {"appendonly": "yes", "appendfsync": "always"}


def add_large_members(steps, r):
    members = [bytes([i]) * 2**20 for i in range(3)] + [b"run%d" % i for i in range(1500)]
    step = ("RR.ADD", b"{k}large", "LAST", "WEIGHT", 2**40, "MEMBERS", *members)
    assert r(*step) == steps.model.run(*step)


def test_a_snapshot(new_server):
    server = new_server().start()
    r = server.client()
    steps = Steps(1).check(r, 1500)
    add_large_members(steps, r)
    r("DEBUG RELOAD")
    steps.check(r, 500)
    r.bgsave()
    eventually(lambda: not r.info("persistence")["rdb_bgsave_in_progress"])
    server.kill()
    steps.check(server.start().client(), 500)


@pytest.mark.parametrize("preamble", ["yes", "no"])
def test_a_rewritten_append_only_file(new_server, preamble):
    server = new_server(**DURABLE, aof_use_rdb_preamble=preamble).start()
    r = server.client()
    steps = Steps(2).check(r, 1500)
    add_large_members(steps, r)
    r.expire("{k}large", 1000)
    r.bgrewriteaof()
    steps.check(r, 500)
    eventually(lambda: not r.info("persistence")["aof_rewrite_in_progress"])
    [base] = server.folder.glob("appendonlydir/*.2.base.*")
    assert (b"RR.ADD" in base.read_bytes()) == (preamble == "no")
    server.kill()
    r = server.start().client()
    steps.check_content(r)
    assert r.ttl("{k}large") > 0


def test_a_kill_under_load(new_server):
    server = new_server(**DURABLE).start()

    def write(key):
        """Returns its keys without and with the last step, which was not acknowledged."""
        r, steps = server.client(), Steps(key, names=200)
        steps.KEYS = (b"%d:a" % key, b"%d:b" % key)
        for count in itertools.count():
            progress[key] = count
            before, step = steps.model.everything(), steps.draw(growing=True)
            with suppress(Refused):
                steps.model.run(*step)
            try:
                with suppress(redis.ResponseError):
                    r(*step)
            except redis.ConnectionError:
                return before, steps.model.everything()

    progress = [0] * 4
    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(write, key) for key in range(4)]
        try:
            eventually(lambda: min(progress) > 200)
        finally:
            server.kill()
    stored = server.start().client().everything()
    for key, writer in enumerate(writers):
        own = {name: content for name, content in stored.items() if name.startswith(b"%d:" % key)}
        assert own in writer.result()


def test_a_waiting_client_is_logged_as_the_plain_command(new_server):
    server = new_server(**DURABLE).start()
    r = server.client()
    logged_as = {
        "RR.BPOP k LAST 0": "RR.POP k LAST 1",
        "RR.BMPOP 0 2 none k LAST COUNT 2": "RR.POP k LAST 2",
        "RR.BTRANSFER k to FIRST LAST 0": "RR.TRANSFER k to FIRST LAST",
        "RR.BTRANSFER k to FIRST FIRST 0 COUNT 2": "RR.TRANSFER k to FIRST FIRST COUNT 2",
        "RR.BTRANSFER k to FIRST LAST 0 MERGE COUNT 1": "RR.TRANSFER k to FIRST LAST COUNT 1 MERGE",
        "RR.BMTRANSFER 0 to 2 none k FIRST LAST MERGE": "RR.TRANSFER k to FIRST LAST MERGE",
    }
    waiters = [server.waiter(command) for command in logged_as]
    r("RR.ADD k LAST MEMBERS a b c d e f g h i")
    for waiter in waiters:
        waiter.reply()
    server.kill()
    [log] = server.folder.glob("appendonlydir/*.incr.aof")
    commands = re.findall(rb"\*\d+\r\n\$\d+\r\nRR[^*]*", log.read_bytes())
    assert commands[1:] == [resp(command.split()) for command in logged_as.values()]
    r = server.start().client()
    assert [b"".join(r("RR.RANGE", key, 0, -1)) for key in ("k", "to")] == [b"f", b"cbade"]


def test_dump_and_restore(r):
    steps = Steps(3).check(r, 1000)
    add_large_members(steps, r)
    dumps = {key: r.dump(key) for key in r.scan_iter()}
    r.flushall()
    for key, dump in dumps.items():
        r.restore(key, 0, dump)
    steps.check(r, 500)
