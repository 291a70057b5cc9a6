"""Each member that a write changes counts toward a save point."""

import time

from servers import eventually, follow, in_step


def changes(r):
    return r.info("persistence")["rdb_changes_since_last_save"]


def comes_to(r, wanted):
    eventually(lambda: changes(r) >= wanted)
    time.sleep(0.02)  # two rounds of the cron, in which too large a debt would show
    assert changes(r) == wanted


def test_each_write_counts_its_members(new_server):
    r, total = new_server().start().client(), 0
    for command, members in [
        ("RR.ADD k LAST MEMBERS " + " ".join(map(str, range(2500))), 2500),
        ("RR.ADD k LAST MEMBERS 0 1 a b c", 3),
        ("RR.MOVE k a FIRST", 1),
        ("RR.MOVERANGE k 100 40 200", 40),
        ("RR.MMOVE k k FIRST MEMBERS a b absent", 2),
        ("RR.MMOVE k to FIRST MEMBERS a b c", 3),
        ("RR.REM k 1 2 3 4 absent", 4),
        ("RR.REMRANGE k 0 9", 10),
        ("RR.POP k LAST 20", 20),
        ("RR.BMPOP 0 1 to LAST COUNT 9", 3),
        ("RR.TRANSFER k to FIRST LAST COUNT 30", 30),
        ("RR.TRANSFER to to FIRST LAST COUNT 99", 30),
    ]:
        r(command)
        total += members
        comes_to(r, total)


def test_a_large_write_is_saved_at_the_point_for_10000_changes(new_server):
    server = new_server(save="1 10000").start()
    server.client()("RR.ADD k LAST MEMBERS", *range(20_000))
    eventually((server.folder / "dump.rdb").exists)
    server.kill()
    assert server.start().client()("RR.CARD k") == 20_000


def test_counting_sends_nothing_and_a_replica_counts_too_but_a_restart_does_not(new_server):
    primary, replica = new_server(tcp=True, appendonly="yes").start(), new_server(tcp=True).start()
    r, copy = primary.client(), follow(replica, primary)
    before = changes(copy)
    r("RR.ADD k LAST MEMBERS", *range(3000))
    comes_to(r, 3000)
    in_step(replica, primary)
    comes_to(copy, before + 3000)
    assert "cmdstat_rr.card" not in copy.info("commandstats")

    r = primary.restart().client()
    assert "cmdstat_rr.card" not in r.info("commandstats")
    r.save()
    comes_to(r, 0)
