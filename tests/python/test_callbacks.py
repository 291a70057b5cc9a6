"""Python code that runs in the middle of a call."""

import gc
import operator
import signal
import sys
import threading
import weakref
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, product, repeat
from pathlib import PurePosixPath

import pytest
from helpers import (
    Index,
    Key,
    Node,
    append,
    arguments_for,
    interrupted,
    is_ranking,
    make,
    outcome,
    pop_first,
)
from rankring import (
    IntervalRanking,
    KeyedRing,
    RankedDict,
    Ranking,
    Ring,
    TreeList,
    WeightedDict,
    WeightedList,
)

EDITS = {
    "append": lambda c: append(c, 999),
    "pop": pop_first,
    "clear": lambda c: c.clear(),
    "shrink": lambda c: c.shrink_to_fit(),
    "swap": lambda c: c._rankring_swap(make(type(c))),
    "be swapped": lambda c: make(type(c))._rankring_swap(c),
    "init": lambda c: c.__init__(*arguments_for(type(c), range(3))),
    "reverse": lambda c: c.reverse(),
    "setstate": lambda c: c.__setstate__(make(type(c)).__getstate__()),
}
every_edit = pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)


def once(action):
    pending = [action]
    return lambda: pending and pending.pop()()


BY_KEY = {
    "contains": lambda c, key: key in c,
    "append": append,
    "remove": lambda c, key: c.pop(key) if isinstance(c, Mapping) else c.remove(key),
    "rename": lambda c, key: c.rename(Key(1), key),
    "move_before": lambda c, key: c.move_before(key, Key(1)),
    "move_to": lambda c, key: c.move_to(key, 0),
}


@every_edit
@pytest.mark.parametrize("hook", ["on_hash", "on_eq"])
@pytest.mark.parametrize("cls", [Ranking, KeyedRing, RankedDict, WeightedDict])
def test_an_edit_from_a_key_counts_as_coming_first(cls, edit, hook):
    def observe(container, call, key):
        try:
            result = call(container, key)
        except (IndexError, KeyError, ValueError) as error:
            result = type(error)
        return result, list(container)

    for call, value in product(BY_KEY.values(), [2, 3]):
        container, expected = (make(cls, [Key(0), Key(1), Key(2)]) for _ in range(2))
        edit(expected)
        key = Key(value, **{hook: once(partial(edit, container))})
        assert observe(container, call, key) == observe(expected, call, Key(value))


def test_a_key_that_edits_at_every_comparison_is_found(hashed_kind):
    container = hashed_kind(map(Key, range(50)))
    fresh = count(1000)
    assert container.index(Key(49, on_eq=lambda: container.append(next(fresh)))) == 49
    assert len(container) == 100


@every_edit
@pytest.mark.parametrize("side", [0, 1])
def test_an_edit_from_a_comparison_is_kept(holder, edit, side):
    key = Key(1)
    both = make(holder, [key, *range(200)]), make(holder, [Key(1), *range(200)])
    expected = both[side].copy()
    edit(expected)
    key.on_eq = once(lambda: edit(both[side]))
    assert operator.eq(*both) in (True, False)
    assert list(both[side]) == list(expected)


@pytest.mark.parametrize("cls", [Ring, TreeList, WeightedList])
@pytest.mark.parametrize("search", ["__contains__", "index", "count"])
@pytest.mark.parametrize(
    "edit", [lambda c: c.clear(), lambda c: c.pop(0), lambda c: c.extend([0] * 300 + [Key(1)])]
)
def test_a_search_goes_on_after_an_edit_as_in_a_list(cls, search, edit):
    def observe(container):
        key = Key(1, on_eq=once(lambda: edit(container)))
        return outcome(getattr(container, search), key), len(container)

    values = [Key(0), Key(1), Key(2)]
    assert observe(make(cls, values)) == observe(list(values))


@pytest.mark.parametrize("cls", [Ring, TreeList, WeightedList])
def test_remove_takes_the_equal_element_wherever_it_has_gone(cls):
    container = make(cls, [Key(1), 2])
    container.remove(Key(1, on_eq=once(lambda: container.insert(0, 0))))
    assert list(container) == [0, 2]


def test_finalizers_lose_no_edit(hashed_kind):
    files = hashed_kind()
    for number in range(3000):
        files.append(key := PurePosixPath(f"spool/{number}"))
        owner = Node()
        owner.cycle = owner
        weakref.finalize(owner, files.erase, key)
        assert PurePosixPath(f"other/{number}") not in files
    del owner
    gc.collect()
    assert len(files) == 0


def test_a_signal_handler_edits_during_a_look_up(hashed_kind):
    container = hashed_kind([Key(1), 2])
    previous = signal.signal(signal.SIGUSR1, lambda *_: container.discard(Key(1)))
    try:
        assert Key(1, on_eq=once(lambda: signal.raise_signal(signal.SIGUSR1))) not in container
    finally:
        signal.signal(signal.SIGUSR1, previous)
    assert list(container) == [2]


@every_edit
def test_an_edit_during_a_sort_is_kept(cls, edit):
    container, expected = make(cls, [7, 5, 6]), make(cls, [7, 5, 6])
    edit(expected)
    meddle = once(lambda: edit(container))
    with pytest.raises(ValueError, match="modified"):
        container.sort(key=lambda value: (meddle(), value)[1])
    assert list(container) == list(expected)


def test_an_interrupted_sort_is_done_or_not_begun(cls):
    def interrupt(*_):
        if next(events_left) == 0:
            raise KeyboardInterrupt

    for allowed in count():
        container, events_left = make(cls, [7, 3, 9, 1, 5]), count(allowed, -1)
        try:
            sys.setprofile(interrupt)
            container.sort()
            sys.setprofile(None)
            break
        except KeyboardInterrupt:
            assert container._rankring_stored() in ([7, 3, 9, 1, 5], [1, 3, 5, 7, 9])
    assert (allowed > 1, container._rankring_stored()) == (True, [1, 3, 5, 7, 9])


def test_a_failed_extend_adds_nothing(kind):
    container = kind([1])
    with pytest.raises(ZeroDivisionError):
        container.extend(6 // n for n in (1, 2, 0))
    assert list(container) == [1]


def test_an_extend_whose_comparison_fails_adds_nothing(hashed_kind):
    container = hashed_kind([Key(1)])
    with pytest.raises(ZeroDivisionError):
        container.extend([5, Key(2, on_eq=lambda: 1 // 0)])
    assert len(container) == 1


def test_bulk_calls_see_an_edit_from_a_later_key():
    ranking = Ranking(["a", "b", Key(1), "c"])
    assert ranking.move_keys(["b", "c", Key(1, on_eq=once(lambda: ranking.erase("b")))], 0) == 2
    assert list(ranking) == [Key(1), "c", "a"]
    ranking.extend(["x", "y", Key(2, on_eq=once(lambda: ranking.push_front("y")))])
    assert list(ranking) == ["y", Key(1), "c", "a", "x", Key(2)]


def test_a_key_may_read_its_container(hashed_kind):
    container = hashed_kind([0, Key(1)])
    seen = []
    assert container.index(Key(1, on_eq=lambda: seen.append(container.index(Key(1))))) == 1
    assert seen == [1]


@pytest.mark.parametrize("hook", ["on_hash", "on_eq"])
def test_an_error_from_a_key_gets_through(hashed_kind, hook):
    container = hashed_kind([Key(1)])
    with pytest.raises(KeyError, match="missing"):
        container.index(Key(2, **{hook: lambda: {}["missing"]}))
    assert append(container, Key(2))


@every_edit
@pytest.mark.parametrize("iterate", [iter, reversed])
@pytest.mark.parametrize("size", [1, 500])
def test_an_edit_ends_iteration(kind, edit, iterate, size):
    container = kind(range(100, 100 + size))
    iterator = iterate(container)
    next(iterator)
    edit(container)
    for _ in range(2):
        with pytest.raises(RuntimeError, match="during iteration"):
            next(iterator)


def test_a_refused_edit_does_not_end_iteration(keyed_kind):
    container = keyed_kind([1, 2, 3])
    for key in container:
        assert not append(container, key)
        assert not container.erase(9)
        with pytest.raises(KeyError):
            container.move_after(9, key)


@pytest.mark.parametrize("ring_kind", [Ring, KeyedRing])
def test_a_lap_ignores_the_cursor(ring_kind):
    ring = ring_kind("abc")
    assert [(value, ring.next()) for value in reversed(ring)] == list(
        zip("cba", "abc", strict=True)
    )


def test_an_iterator_owns_its_container_until_it_ends(kind):
    assert list(iter(kind(range(300)))) == list(range(300))
    container = kind([1])
    iterator = iter(container)
    assert list(iterator) == [1]
    append(container, 2)
    assert list(iterator) == []


def test_index_runs_before_the_size_is_read(kind):
    container = kind(range(500))
    with pytest.raises(IndexError):
        container[Index(400, container.clear)]
    container.__init__(range(500))
    assert list(container[Index(100, container.clear) : 400]) == []


def test_a_later_argument_empties_the_ranking(ranking_kind):
    ranking = ranking_kind()
    late = Index(1, ranking.clear)
    for name, *arguments in [("erase_range", 400, late), ("move_range", 400, 1, late)]:
        ranking.__init__(range(500))
        with pytest.raises(IndexError):
            getattr(ranking, name)(*arguments)


def removals(container):
    yield from (EDITS[name] for name in ("pop", "clear", "init", "setstate"))
    yield lambda c: c.__delitem__(slice(None, None, 2))
    yield lambda c: c.remove(Key(0))
    if is_ranking(container):
        yield lambda c: c.erase_range(0, 200)
    if not isinstance(container, Ring):
        yield lambda c: c.erase(Key(0))
        yield lambda c: c.rename(Key(0), "new")


def test_objects_are_released_after_the_edit(object_kind):
    class Meddler(Key):
        def __del__(self):
            gc.collect()
            seen.append(list(container))
            container.clear()

    for remove in removals(object_kind()):
        expected = object_kind([Key(0), *range(300)])
        remove(expected)
        seen = []
        container = object_kind([Meddler(0), *range(300)])
        remove(container)
        assert seen == [[] if remove is EDITS["init"] else list(expected)]


def test_a_key_whose_hash_changed_is_removed_by_position(hashed_kind):
    class Fickle(Node):
        def __hash__(self):
            return self.code

    keys = [Fickle(code=code) for code in range(1000)]
    container = hashed_kind(keys)
    for key in keys:
        key.code += 5000
    assert keys[0] not in container
    for key in keys:
        del key.code  # from here on, hashing raises
    container.shrink_to_fit()
    twin = container.copy()
    assert [pop_first(container) for _ in keys] == keys == list(twin)


def once_in_another_thread(action):
    pending = [action]

    def hook():
        if pending:
            with ThreadPoolExecutor(1) as pool:
                pool.submit(pending.pop()).result()

    return hook


@pytest.mark.parametrize("hook", ["on_hash", "on_eq"])
def test_a_look_up_sees_the_edit_of_another_thread(hashed_kind, hook):
    container = hashed_kind([Key(1), Key(2)])

    def key(value, *contents):
        return Key(value, **{hook: once_in_another_thread(lambda: container.__init__(contents))})

    assert container.index(key(2, *range(200), Key(2))) == 200
    assert not append(container, key(3, Key(3)))
    assert append(container, key(3))
    append(container, "anchor")
    with pytest.raises(KeyError, match="anchor"):
        container.move_before(key(3, Key(3)), "anchor")


def test_threads_share_a_container(hashed_kind):
    container = hashed_kind()

    def switch():
        threading.Event().wait(1e-6)

    def work(thread):
        keys = [(thread, number) for number in range(10)]
        for key in keys:
            assert append(container, Key(key, switch, switch))
        for key in keys[1:]:
            container.move_after(Key(key, switch, switch), Key(keys[0], switch, switch))
        for key in keys[5:]:
            assert container.erase(Key(key, switch, switch))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    for thread in range(4):
        assert [key.value[1] for key in container if key.value[0] == thread] == [0, 4, 3, 2, 1]


def test_the_interpreter_exits_while_daemon_threads_are_in_callbacks(holder, run_alone):
    script = """
        import threading, time

        class Slow:
            def __init__(self, where):
                self.where = where
            def stay(self, where):
                if where == self.where:
                    inside.release()
                    while True:
                        time.sleep(0.0001)
                return 0
            def __eq__(self, other): return self.stay("eq")
            def __hash__(self): return 0
            def __index__(self): return self.stay("index")
            def __del__(self): self.stay("del")

        class SlowExit:
            def __del__(self, sleep=time.sleep): sleep(0.05)

        time.linger = SlowExit()
        inside = threading.Semaphore(0)
        for work in (
            lambda: Slow("eq") in make(Kind, [Slow("eq")]),
            lambda: Kind().move_range(Slow("index"), 0, 0),
            lambda: make(Kind, [Slow("del")]).clear(),
        ):
            threading.Thread(target=work, daemon=True).start()
            inside.acquire()
        print("done")
    """
    assert run_alone(holder, script) == "done"


def test_an_endless_fill_can_be_interrupted(keyed_kind):
    container = keyed_kind()
    with interrupted():
        container.__init__(repeat(1))
    assert list(container) == [1]


def test_an_endless_walk_can_be_interrupted():
    with interrupted():
        max(IntervalRanking(range(10**18)))


def test_a_long_comparison_can_be_interrupted():
    a, b = (Ring([Ring([Ring(range(9999))] * 9999)] * 9999) for _ in range(2))
    with interrupted():
        operator.eq(a, b)


def test_an_iterable_may_edit_the_ranking_that_it_fills():
    ranking = Ranking()

    def keys():
        yield from range(200)
        ranking.clear()
        yield 1

    ranking.__init__(keys())
    assert list(ranking) == [1]


def test_a_long_slice_of_ids_can_be_interrupted():
    with interrupted():
        IntervalRanking(range(10**9))[::2]
