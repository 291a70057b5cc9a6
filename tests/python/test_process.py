"""What could end the interpreter: little stack, no memory, and a second import."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from rankring import Ranking, Ring, WeightedList

SANITIZED = "asan" in os.environ.get("LD_PRELOAD", "")


def test_the_package_is_imported_again(run_alone):
    script = """
        import gc, importlib
        old = Kind("ab")
        for _ in range(3):
            for name in [name for name in sys.modules if name.startswith("rankring")]:
                del sys.modules[name]
            gc.collect()
            import rankring
            importlib.reload(rankring._core)
        new = rankring.Ranking("ab")
        print(new.rank_of("b"), new == old, type(new[:1]) is type(new), type(old[:1]) is Kind)
    """
    assert run_alone(Ranking, script) == "1 True True True"


@pytest.mark.parametrize("stack_size", [0, 256 * 1024], ids=["usual", "small"])
def test_deep_nesting(holder, run_alone, stack_size):
    script = f"""
        import copy, pickle, threading, weakref

        class Nest(Kind):
            def __hash__(self):
                return 0

        def work():
            a, b, c, d = (make(Nest) for _ in range(4))
            innermost = weakref.ref(a)
            for _ in range(12_000):
                a, b = make(Nest, [a]), make(Nest, [b])
            append(c, d)
            append(d, c)
            for recurse in (
                lambda: a == b,
                lambda: c == d,
                lambda: next(iter(b)) in a,
                lambda: repr(a),
                lambda: copy.deepcopy(a),
                lambda: pickle.dumps(a),
            ):
                try:
                    recurse()
                except RecursionError:
                    print("refused")
            a = make(Nest, [iter(a)])
            a = None
            print(innermost())

        threading.stack_size({stack_size})
        threading.Thread(target=work).start()
    """
    # From 3.14 on, only the stack limits a comparison, and the usual one may hold the finite two.
    counts = [4, 6] if sys.version_info >= (3, 14) and not stack_size else [6]
    assert run_alone(holder, script).split() in [["refused"] * n + ["None"] for n in counts]


def test_a_callback_recurses_on_a_small_stack(run_alone):
    script = """
        import threading
        from rankring import RankedDict

        class Memo(RankedDict):
            def __missing__(self, n):
                return self[n - 1] + 1

        def weigh(child):
            return Kind([child], weigh).total_weight()

        def work():
            for recurse in (lambda: Memo()[0], lambda: weigh(None)):
                try:
                    recurse()
                except RecursionError:
                    print("refused")

        threading.stack_size(256 * 1024)
        threading.Thread(target=work).start()
    """
    assert run_alone(WeightedList, script).split() == ["refused"] * 2


# `print_depth` compares two rings that hold themselves, and prints how deep that went.
DEEPEST = """
    import resource

    def set_stack_limit(size):
        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        resource.setrlimit(resource.RLIMIT_STACK, (size, most))

    def print_depth():
        class Level:
            def __eq__(self, other):
                nonlocal depth
                depth += 1
                return True

        depth = 0
        a, b = Kind([Level()]), Kind([Level()])
        a.append(a)
        b.append(b)
        try:
            a == b
        except RecursionError:
            print(depth)

    sys.setrecursionlimit(10**6)
"""
only_our_check = pytest.mark.skipif(
    sys.version_info >= (3, 12), reason="the interpreter limits calls in C by itself"
)


@only_our_check
def test_the_stack_limit_is_raised_after_the_first_check(run_alone):
    script = """
    for megabytes in 1, 4:
        set_stack_limit(megabytes << 20)
        print_depth()
    """
    small, large = map(int, run_alone(Ring, DEEPEST + script).split())
    assert 3.5 < large / small < 5


@only_our_check
def test_a_c_library_that_reports_only_the_stack_in_use(run_alone, tmp_path, monkeypatch):
    """musl does so for the main thread."""
    script = DEEPEST + "    set_stack_limit(4 << 20); print_depth()"
    expected = int(run_alone(Ring, script))
    source, library = Path(__file__).with_name("short_stack.cpp"), tmp_path / "short_stack.so"
    subprocess.run(["g++", "-shared", "-fPIC", "-o", library, source], check=True)
    monkeypatch.setenv("LD_PRELOAD", f"{os.environ.get('LD_PRELOAD', '')} {library}")
    assert int(run_alone(Ring, script)) == pytest.approx(expected, rel=0.05)


def test_a_process_that_is_forked_from_a_thread_has_that_stack(run_alone):
    script = """
    import os, threading, warnings

    def fork():
        if os.fork() == 0:
            print_depth()
            sys.stdout.flush()
            os._exit(0)
        print(os.wait()[1])

    warnings.simplefilter("ignore", DeprecationWarning)
    threading.stack_size(256 * 1024)
    threading.Thread(target=fork).start()
    """
    depth, status = map(int, run_alone(Ring, DEEPEST + script).split())
    assert (depth > 10, status) == (True, 0)


@pytest.mark.skipif(SANITIZED, reason="ASan cannot run in a limited address space")
@pytest.mark.parametrize(
    "growth", ["kept.append(Kind())", "kept.append(iter(grown))", "append(grown, 2 * len(grown))"]
)
def test_memory_runs_out(cls, run_alone, growth):
    script = f"""
        import resource
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (8 << 20),) * 2)
        kept, grown = [], make(Kind)
        try:
            while True:
                {growth}
        except MemoryError:
            kept.clear()
            grown.clear()
        print(len(make(Kind, range(9))))
    """
    assert run_alone(cls, script) == "9"


def test_a_repeat_that_lacks_memory_changes_nothing(list_kind, run_alone):
    pytest.importorskip("_testcapi")
    script = """
        import _testcapi, itertools
        values = Kind(range(300))
        for allowed in itertools.count():
            _testcapi.set_nomemory(allowed, allowed + 1)
            try:
                values *= 9
                break
            except MemoryError:
                assert values == list(range(300))
            finally:
                _testcapi.remove_mem_hooks()
        print(allowed > 3, values == list(range(300)) * 9)
    """
    assert run_alone(list_kind, script) == "True True"


def test_each_allocation_fails_in_turn(cls, run_alone):
    pytest.importorskip("_testcapi")
    script = """
        import _testcapi, collections.abc, itertools
        keys = [(n,) if "Interval" not in Kind.__name__ else 2 * n for n in range(70)]
        calls = [
            lambda c: append(c, 999),
            lambda c: c._rankring_assign(c),
            lambda c: c.move_range(3, 40, 20),
            lambda c: c.shrink_to_fit(),
            lambda c: c.reverse(),
            lambda c: c.sort(reverse=True),
            lambda c: list(reversed(c)),
        ]
        if not issubclass(Kind, collections.abc.Mapping):
            calls += [lambda c: c[5:], lambda c: c.extend((301, 303))]
            calls += [lambda c: c.__delitem__(slice(3, 9))]
        if hasattr(Kind, "move_keys"):
            calls += [lambda c: c.move_keys(keys[::9], 5)]
        if hasattr(Kind, "__xor__"):
            calls += [lambda c: c.__ior__({301, 303}), lambda c: c & {keys[3]}]
        failures = 0
        for call in calls:
            for allowed in itertools.count():
                container = make(Kind, keys[:64])
                _testcapi.set_nomemory(allowed, allowed + 1)
                try:
                    call(container)
                    break
                except MemoryError:
                    failures += 1
                finally:
                    _testcapi.remove_mem_hooks()
                assert set(container) >= set(keys[:64]) and len(container) == len(set(container))
        print(failures > 10)
    """
    assert run_alone(cls, script) == "True"
