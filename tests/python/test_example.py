"""The example that plots a miss-ratio curve."""

import importlib.util
import random
import struct
import sys
from collections import OrderedDict
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/miss_ratio_curve.py"


@pytest.fixture
def module():
    spec = importlib.util.spec_from_file_location("example", EXAMPLE)
    spec.loader.exec_module(imported := importlib.util.module_from_spec(spec))
    return imported


@pytest.fixture
def example(module, tmp_path, monkeypatch, capsys):
    """Runs the example on a trace, and returns its exit status, its output and its messages."""
    monkeypatch.chdir(tmp_path)

    def run(trace, *arguments, plot=lambda *_: None):
        Path("trace.csv").write_bytes(trace)
        monkeypatch.setattr(sys, "argv", ["example", "trace.csv", *arguments])
        monkeypatch.setattr(module, "plot", plot or module.plot)
        try:
            module.main()
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


def as_csv(requests):
    return "".join(["key,size\n", *(f"{key},{size}\n" for key, size in requests)]).encode()


def hits_of_a_cache(requests, capacity):
    cache, hits = OrderedDict(), []
    for key, size in requests:
        hits.append(cache.pop(key, None) is not None)
        cache[key] = size
        while sum(cache.values()) > capacity:
            cache.popitem(last=False)
    return hits


@pytest.mark.parametrize("growth", [0, 3])
def test_the_example_agrees_with_a_cache(example, growth):
    rng = random.Random(1)
    sizes, requests = [10 + key for key in range(40)], []
    for i in range(2000):
        key = i * i % 97 % (1 + i % 40)
        sizes[key] += rng.randint(0, growth) if sizes[key] < 200 else 0
        requests.append((key, sizes[key]))

    expected = []
    for capacity in (1, 5, 20):
        hits = hits_of_a_cache([(key, 1) for key, _ in requests], capacity)
        expected.append(f"{capacity} {sum(hits) / 2000:.2%}")
    in_bytes = {"300B": 300, "0.9kB": 900, "2KiB": 2048, "1MiB": 2**20}
    for label, capacity in in_bytes.items():
        hits = hits_of_a_cache(requests, capacity)
        missed = sum(size for (_, size), hit in zip(requests, hits, strict=True) if not hit)
        expected.append(
            f"{label} {sum(hits) / 2000:.2%} (miss ratio {1 - sum(hits) / 2000:.2%}, "
            f"byte miss ratio {missed / sum(size for _, size in requests):.2%})"
        )

    curves = {}
    status, output, messages = example(
        as_csv(requests), "1", "5", "20", *in_bytes, plot=lambda each, *_: curves.update(each)
    )
    assert (status, output.splitlines(), messages) == (0, expected, "")
    for capacity in in_bytes.values():
        assert sum(curves["bytes"] <= capacity) == sum(hits_of_a_cache(requests, capacity))


def test_the_example_warns_where_its_rule_is_not_exact(example):
    requests = [("a", 50), ("b", 60), ("b", 10), ("a", 50)]
    assert sum(hits_of_a_cache(requests, 100)) == 1
    status, output, messages = example(as_csv(requests), "100B")
    assert (status, output.split()[1]) == (0, "50.00%")
    assert "warning: a key shrinks in request 3 (1 in all)" in messages
    assert "warning: request 2 is larger than 55B" in example(as_csv(requests[:2]), "55B")[2]


def test_the_example_can_be_imported_for_its_functions(module, tmp_path):
    (path := tmp_path / "trace.csv").write_bytes(as_csv([("a", 5), ("b", 7), ("a", 5), ("a", 5)]))
    keys, sizes = module.read_trace(path, "key", None)
    assert module.capacities_needed(keys, None).tolist() == [1, 2]
    needed = module.capacities_needed(keys, sizes)
    assert module.hit_ratios(needed, len(keys), [4, 5, 11, 12]).tolist() == [0, 0.25, 0.25, 0.5]


def test_the_example_draws(example):
    assert example(b"key,size\na,1\nb,2\na,1\n", plot=None) == (0, "", "")
    assert Path("miss-ratio.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("trace", "options"),
    [
        (b"key\nNA\n01\nNA\n1", []),
        (b"size;key\n1;NA\n1;0,1\n1;NA\n1;1\n", []),
        (b'\xef\xbb\xbfKey, Size\r\n"NA",1\r\n01, 2\r\n\r\nNA ,1\r\n1,3\r\n,\r\n', []),
        (b"\nkey\tsize\na\t1.0\nb\t2.0\na\t1.0\nc\t2.0\n", []),
        (b"time;block\n1;a\n2;b\n3;a\n4;c\n", ["--key", "block"]),
        (b"\tkey\r0\ta\r1\tb\r2\ta\r3\tc\r", []),
        (b"key;time, ms;size\na;0,5;1\nb;0,7;2\na;1,5;1\nc;2,5;1\n", []),
        (b'by "x" now,key\n1,"a" \n2,b\n3,a\n4,c\n', []),
        (b"key,size\na,1\nb,2\na,1\nc,4\nTotal,8\n", []),
        (b"time,key,size\n1,a,1\n2,b,2\n3,a,1\n4,c,3\nGrand total,,7\n", []),
        (b"key,size\na,1\nb,2\na,1\ntotal,5\n", []),
        (b"key,size\na,1\nb,2\na,1\nc,4\n", []),
        (b"user id\n7\n8\n7\n9\n", ["--key", "user id"]),
        (b"17\n017\n17\n18\n", []),
        (b"\xef\xbb\xbf/a:1\r\n /b \r\n\r\n/a:1\r\nkey", []),
    ],
)
def test_the_example_reads_a_trace_however_it_was_saved(example, trace, options):
    assert example(trace, "1", "2", *options) == (0, "1 0.00%\n2 25.00%\n", "")


@pytest.mark.parametrize(
    ("trace", "capacity", "cause"),
    [
        (b"17,1\n18,1\n", "1", "no column 'key'"),
        (b"key\na,1\n", "1", "more fields than the header"),
        (b"key,size\n", "1", "no requests"),
        (b"\n", "1", "no requests"),
        (b"key,size\na,1\n,1\n", "1", "request 2: '' is not a key"),
        (b"key,size\na,1\nb\n", "1", "request 2: '' is not a number of bytes"),
        (b"key,size\na,1.5\n", "1", "request 1: '1.5' is not a number of bytes"),
        (b"key,size\na,1.000\n", "1", "request 1: '1.000' is not a number of bytes"),
        (b"block\n17\n18\n", "1", "looks like a header: pass --key 'block'"),
        (b"1 17 4096\n2 18 512\n", "1", "request 1: '1 17 4096' is not one key"),
        (b"time|key\n1|a\n", "1", "commas, semicolons or tabs"),
        ("key\na\n".encode("utf-16"), "1", "UTF-8"),
        ("key\n\xe4\n".encode("latin-1"), "1", "UTF-8"),
        (struct.pack("<2Q", 17, 18), "1", "binary"),
        (struct.pack("<IQIq", 1, 200, 4096, -1), "1", "binary"),
        (b"a\nb\n", "1MiB", "needs a column of sizes"),
        (b"a\nb\n", "128M", "neither a number of keys nor a size"),
    ],
)
def test_the_example_names_what_is_wrong(example, trace, capacity, cause):
    status, output, messages = example(trace, capacity)
    assert (status, output) == (2, "")
    assert cause in messages
