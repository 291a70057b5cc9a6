"""Stored lists keep opening, and damaged ones are refused."""

import random
import shutil
import string
from contextlib import suppress
from pathlib import Path

import pytest
import redis
from model import MOST_WEIGHT
from servers import PATIENCE

# Written by Redis 7.0, whose snapshots all later servers read. Never write it again.
FIXTURE = Path(__file__).with_name("format-1.rdb")
FIXTURE_CONTENT = {
    b"odd": [(b"", 0), (b"\0\xff\r\n", 1), (b"-12", 2**40), (b"long " * 100, 7)],
    b"heavy": [(b"all", MOST_WEIGHT)],
    b"many": [(b"member %d" % (i * 7 % 300), i % 5) for i in range(300)],
}
# Those lists rewritten as commands, and then each write that format 1 logs. Never write it again.
LOG_FIXTURE = Path(__file__).with_name("format-1.aof")
LOGGED_CONTENT = {
    b"k": [(b"e", 3), (b"b", 9), (b"z", 3), (b"x", 1)],
    b"to": [(b"y", 1), (b"a", 3), (b"w", 1)],
}
# The mark of a checked history, a replication id and one string. Never write it again.
MARK_FIXTURE = Path(__file__).with_name("mark-1.rdb")


def length(value):
    return b"\x81" + value.to_bytes(8, "big")


def field(value):
    return b"\2" + length(value) if isinstance(value, int) else b"\5" + length(len(value)) + value


def payload(*fields, version=1):
    """What DUMP would give for these fields, but for the checksum."""
    alphabet = string.ascii_uppercase + string.ascii_lowercase + string.digits
    name = sum(alphabet.index(letter) << 6 * i for i, letter in enumerate(reversed("rankring0")))
    return b"\7" + length(name << 10 | version) + b"".join(map(field, fields)) + b"\0"


@pytest.fixture
def restore(new_server):
    """Restores the key k in a server that takes any checksum, so that damage reaches the module."""

    def run(body):
        run.client.restore("k", 0, body + b"\x0a\0" + bytes(8), replace=True)

    run.server = new_server().start()
    run.client = run.server.client()
    run.client("DEBUG SET-SKIP-CHECKSUM-VALIDATION 1")
    return run


def test_format_1_opens(new_server):
    server = new_server()
    shutil.copy(FIXTURE, server.folder / "dump.rdb")
    assert server.start().client().everything() == FIXTURE_CONTENT


def test_an_append_only_file_of_format_1_opens(new_server):
    server = new_server(appendonly="yes")
    shutil.copy(LOG_FIXTURE, server.folder / "appendonly.aof")
    assert server.start().client().everything() == FIXTURE_CONTENT | LOGGED_CONTENT


def test_a_cut_snapshot_stops_the_server_with_a_message(new_server):
    server = new_server()
    whole = FIXTURE.read_bytes()
    (server.folder / "dump.rdb").write_bytes(whole[: len(whole) // 2])
    server.launch()
    assert server.process.wait(PATIENCE) == 1
    assert "cannot load a list: it is cut short or damaged" in server.log()


def test_a_mark_of_format_1_opens_and_spares_the_full_sync(new_server):
    server = new_server()
    shutil.copy(MARK_FIXTURE, server.folder / "dump.rdb")
    r = server.start().client()
    assert (r.get("text"), r.info("replication")["repl_backlog_active"]) == (b"hello", 1)
    r("RR.ADD k LAST MEMBERS a")
    assert "sync in full" not in server.log()


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (b"\2\2\2\1\0", "this release does not know its format"),
        (b"\2\1\2", "it is cut short or damaged"),
    ],
)
def test_a_bad_mark_stops_the_server_with_a_message(new_server, damaged, cause):
    server = new_server()
    before, _ = MARK_FIXTURE.read_bytes().split(b"\2\1\2\1\0")  # two numbers, and their end
    (server.folder / "dump.rdb").write_bytes(before + damaged)
    server.launch()
    assert server.process.wait(PATIENCE) == 1
    assert f"cannot load the module's mark: {cause}" in server.log()


def test_each_fault_is_named_and_the_old_value_stays(restore):
    restore(payload(2, 3, b"a", 3, b"b", 0))
    for body, cause in [
        (payload(1, 1, b"a", 1, version=2), "this release does not know its format"),
        (payload(0, 0), "it is empty"),
        (payload(2**30 + 1, 1, b"a", 1), "it has too many members"),
        (payload(2**30, 1, b"a", 1), "it is cut short or damaged"),
        (payload(1, 1, 1, b"a"), "it is cut short or damaged"),
        (payload(1, 1, b"a", 1).replace(b"\5" + length(1), b"\5" + length(2**62)), "it is cut"),
        (payload(2, 2, b"a", 1, b"a", 1), "a member is repeated"),
        (payload(1, 2**63, b"a", 2**63), "it weighs too much"),
        (payload(2, MOST_WEIGHT, b"a", MOST_WEIGHT, b"b", 1), "its weights do not add up"),
        (payload(1, 2, b"a", 1), "its weights do not add up"),
    ]:
        logged = len(restore.server.log())
        with pytest.raises(redis.ResponseError, match="Bad data format"):
            restore(body)
        assert f"cannot load a list: {cause}" in restore.server.log()[logged:]
    assert restore.client.content("k") == [(b"a", 3), (b"b", 0)]
    assert restore.client.info("memory")["used_memory_peak"] < 20_000_000


def test_a_member_past_the_limit_is_refused(restore):
    with pytest.raises(redis.ResponseError, match="Bad data format"):
        restore(payload(1, 1, bytes(2**26 + 1), 1))
    assert "a member is too long" in restore.server.log()


def test_cut_and_damaged_dumps(restore):
    r, dice = restore.client, random.Random(1)
    r("RR.ADD k LAST WEIGHT 300 MEMBERS a b 12345", "", "repeat " * 9, "more than fifteen bytes")
    whole = r.dump("k")[:-10]
    for size in range(1, len(whole)):
        with pytest.raises(redis.ResponseError, match="Bad data format"):
            restore(whole[:size])

    accepted = 0
    for _ in range(2000):
        damaged = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            damaged[dice.randrange(10, len(whole))] = dice.randrange(256)
        with suppress(redis.ResponseError):
            restore(bytes(damaged))
            accepted += 1
            content = r.content("k")
            assert [r("RR.RANK k", name) for name, _ in content] == list(range(r("RR.CARD k")))
            assert r("RR.TOTAL k") == sum(weight for _, weight in content)
    assert 0 < accepted < 2000
