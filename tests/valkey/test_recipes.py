"""The manual's recipes keep their promises, also when clients race or die."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event, Lock

import pytest
import redis
from pages import RECIPES, Recipe, blocks

QUEUE = "A job queue"
QUEUED_AGAIN = "A job that is queued again while it runs"
COPYING = "Getting a list in and out"
BRIEFLY = 0.001


def at_once(count, job):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(job, range(count)))


def test_each_recipe_runs(server, protocol):
    _connecting, *headings = blocks(RECIPES, "python")
    assert {QUEUE, QUEUED_AGAIN, COPYING} < set(headings)
    Recipe(server, *headings, protocol=protocol)


def test_the_connection_waits_for_ever_and_sends_nothing_twice(server, monkeypatch):
    monkeypatch.setattr(redis, "Redis", partial(redis.Redis, unix_socket_path=server.socket))
    with Recipe(server, "Recipes for the server module").r as r:
        r.execute_command("RR.ADD", "k", "LAST", "MEMBERS", "a", "b")
        assert r.get_connection_kwargs()["socket_timeout"] is None

        def lose_the_reply(connection, *_words, **_options):
            connection.read_response()
            raise redis.ConnectionError

        monkeypatch.setattr(r, "parse_response", lose_the_reply)
        with pytest.raises(redis.ConnectionError):
            r.execute_command("RR.POP", "k", "FIRST")
    assert server.client()("RR.RANGE k 0 -1") == [b"b"]


def test_the_lobby_admits_each_who_stayed_once_and_in_order(server):
    lobby = Recipe(server, "A lobby")
    lobby.drop(last_seen=99)
    assert lobby.r.keys() == []

    visitors = [f"visitor {i}" for i in range(1500)]
    lobby.call("RR.ADD", lobby.WAITING, "LAST", "MEMBERS", *visitors)
    lobby.r.zadd(lobby.SEEN, dict.fromkeys(visitors, 100))
    staying = visitors[::5]
    assert [lobby.poll(visitor, now=200) for visitor in staying] == list(range(0, 1500, 5))
    lobby.drop(last_seen=150)
    assert lobby.poll(visitors[1], now=200) == len(staying)

    at_once(4, lambda _: list(iter(lambda: lobby.admit(7), [])))
    assert lobby.call("RR.RANGE", lobby.ADMITTED, 0, -1) == [*staying, visitors[1]]
    assert (lobby.poll(staying[0], now=300), lobby.r.exists(lobby.WAITING)) == (None, 0)


def test_editors_with_stale_views_lose_and_double_no_card(server):
    board, columns = Recipe(server, "A board with drag and drop"), ["todo", "doing", "done"]
    cards = [f"card {i}" for i in range(300)]
    board.r.flushall()
    board.call("RR.ADD", "{board}:todo", "LAST", "MEMBERS", *cards)

    def read():
        return {name: board.call("RR.RANGE", f"{{board}}:{name}", 0, -1) for name in columns}

    def edit(seed):
        dice, outcomes = random.Random(seed), set()
        for _ in range(15):
            view = read()
            for _ in range(10):
                source = dice.choice([name for name in columns if view[name]])
                destination = dice.choice(columns)
                above = dice.choice([None, *view[destination]])
                dragged = set(dice.choices(view[source], k=5))
                outcomes.add(board.drag(dragged, source, destination, above))
        return outcomes

    assert at_once(4, edit) == [{True, False}] * 4
    assert Counter(card for column in read().values() for card in column) == Counter(cards)


@pytest.mark.parametrize("headings", [[QUEUE], [QUEUE, QUEUED_AGAIN]], ids=["plain", "claiming"])
@pytest.mark.parametrize("fate", ["restarted", "recovered", "queued again and recovered"])
def test_the_job_of_a_dead_worker_runs_next(server, headings, fate):
    jobs, done = Recipe(server, *headings), []
    jobs.call("RR.ADD", jobs.USUAL, "LAST", "MEMBERS", "fatal", "next")
    with pytest.raises(ZeroDivisionError):
        jobs.work("unlucky", lambda job: 1 / 0, BRIEFLY)
    if "queued again" in fate:
        jobs.call("RR.ADD", jobs.URGENT, "LAST", "MEMBERS", "fatal")
    if "recovered" in fate:
        jobs.recover("unlucky")
    jobs.work("unlucky" if fate == "restarted" else "other", done.append, BRIEFLY)
    assert (done, jobs.r.keys()) == (["fatal", "next"], [])


@pytest.mark.parametrize("headings", [[QUEUE], [QUEUE, QUEUED_AGAIN]], ids=["plain", "claiming"])
@pytest.mark.parametrize("second_job", ["fatal", "next"])
def test_no_job_is_stranded_when_a_client_sends_a_transfer_again(server, headings, second_job):
    jobs, done = Recipe(server, *headings), []
    jobs.call("RR.ADD", jobs.URGENT, "LAST", "MEMBERS", "fatal")
    jobs.call("RR.ADD", jobs.USUAL, "LAST", "MEMBERS", second_job)

    def lose_a_reply(command, *words):
        if command == "RR.BMTRANSFER":
            jobs.r(command, *words)
        return jobs.r(command, *words)

    jobs.call = lose_a_reply
    with pytest.raises(ZeroDivisionError):
        jobs.work("unlucky", lambda job: 1 / 0, BRIEFLY)
    jobs.call = jobs.r
    jobs.recover("unlucky")
    jobs.work("other", done.append, BRIEFLY)
    assert (sorted(done), jobs.r.keys()) == (sorted({"fatal", second_job}), [])


def test_a_job_that_is_queued_again_stalls_nobody_and_runs_once_more(server):
    jobs, log = Recipe(server, QUEUE, QUEUED_AGAIN), []

    def handle(job):
        log.append(f"begin {job}")
        if len(log) == 1:
            for other in ("mail", "bill"):
                jobs.call("RR.ADD", jobs.USUAL, "LAST", "MEMBERS", job, other)
                jobs.work("second", log.append, BRIEFLY)
        log.append(f"end {job}")

    jobs.call("RR.ADD", jobs.USUAL, "LAST", "MEMBERS", "index")
    jobs.work("first", handle, BRIEFLY)
    assert log == ["begin index", "mail", "bill", "end index", "begin index", "end index"]
    assert jobs.r.keys() == []


def test_racing_workers_never_run_a_job_twice_at_once_nor_miss_a_request(server):
    jobs, all_queued = Recipe(server, QUEUE, QUEUED_AGAIN), Event()
    running = {job: Lock() for job in "abc"}
    asked, served = Counter(), Counter()

    def ask():
        dice = random.Random(1)
        for job in dice.choices(list(running), k=400):
            asked[job] += 1
            jobs.call("RR.ADD", dice.choice(jobs.QUEUES), "LAST", "MEMBERS", job)

    def handle(job):
        assert running[job].acquire(blocking=False)
        served[job] = asked[job]
        jobs.r.ping()  # the others run meanwhile
        running[job].release()

    def work(name):
        while not all_queued.is_set():
            jobs.work(name, handle, BRIEFLY)
        jobs.work(name, handle, BRIEFLY)

    with ThreadPoolExecutor(4) as pool:
        workers = [pool.submit(work, f"worker-{i}") for i in range(4)]
        try:
            ask()
        finally:
            all_queued.set()
    for worker in workers:
        worker.result()
    assert (served, jobs.r.keys()) == (asked, [])


def test_copies_in_and_out_are_whole(server):
    copies = Recipe(server, COPYING)
    r, members = copies.r, [f"member {i * 7 % 9001}" for i in range(9001)]
    r.rpush("list", *members)
    with pytest.raises(redis.ResponseError, match="too many results to unpack"):
        r.eval("return #{unpack(redis.call('LRANGE', KEYS[1], 0, -1))}", 1, "list")

    copies.copy_in("LRANGE", "list", "ours")
    r("RR.SETWEIGHT ours", members[-1], 2**60 + 1)
    copies.copy_to_sorted_set("ours", "set", "weights")
    copies.copy_in("ZRANGE", "set", "ours again")
    copies.copy_to_list("ours again", "list again")
    assert r.lrange("list again", 0, -1) == r.lrange("list", 0, -1) == members
    assert r.hgetall("weights") == {member: str(weight) for member, weight in r.content("ours")}


def test_a_copy_that_would_lose_a_member_says_so(server):
    copies = Recipe(server, COPYING)
    copies.r.rpush("list", *range(1500), 7)
    with pytest.raises(ValueError, match="repeated"):
        copies.copy_in("LRANGE", "list", "ours")

    pieces = copies.pieces("LRANGE", "list")
    next(pieces)
    copies.r.lpop("list")
    with pytest.raises(redis.WatchError):
        list(pieces)
