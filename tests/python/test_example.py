"""The example that plots a miss-ratio curve."""

import bz2
import gzip
import importlib.util
import lzma
import os
import random
import struct
import sys
from pathlib import Path

import pytest
from caches import hits_of_a_cache

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/miss_ratio_curve.py"
ONE_HIT_IN_FOUR = (0, "4 requests, 3 keys\n1 0.00%\n2 25.00%\n", "")


@pytest.fixture(scope="module")
def module():
    spec = importlib.util.spec_from_file_location("example", EXAMPLE)
    spec.loader.exec_module(imported := importlib.util.module_from_spec(spec))
    return imported


@pytest.fixture
def example(module, tmp_path, monkeypatch, capsys):
    """Runs the example on a trace, and returns its exit status, its output and its messages."""
    monkeypatch.chdir(tmp_path)

    def run(trace, *arguments, name="trace.csv", draws=False):
        if trace is not None:
            Path(name).write_bytes(trace)
        monkeypatch.setattr(sys, "argv", ["example", name, *arguments])
        if not draws:
            monkeypatch.setattr(module, "plot", lambda *_: None)
        try:
            module.main()
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


def random_trace():
    """Return keys, sizes that grow and shrink, and a file of both."""
    rng = random.Random(1)
    keys = [rng.randrange(rng.choice([3, 40])) for _ in range(2000)]
    sizes = [rng.choice([0, 10 + key, 10 + key, rng.randrange(500)]) for key in keys]
    rows = [f"{key},{size}\n" for key, size in zip(keys, sizes, strict=True)]
    return keys, sizes, "".join(["key,size\n", *rows]).encode()


def test_the_example_agrees_with_a_cache(example):
    keys, sizes, trace = random_trace()
    expected = ["2,000 requests, 40 keys"]
    in_keys = [0, 1, 5, 20, 10**30]
    for capacity in in_keys:
        expected.append(f"{capacity} {sum(hits_of_a_cache(keys, [1] * 2000, capacity)) / 2000:.2%}")
    in_bytes = {"0B": 0, "30B": 30, "300B": 300, "0.9kB": 900, "2KiB": 2048, "1MiB": 2**20}
    for label, capacity in in_bytes.items():
        hits = hits_of_a_cache(keys, sizes, capacity)
        missed = sum(size for size, hit in zip(sizes, hits, strict=True) if not hit)
        expected.append(
            f"{label} {sum(hits) / 2000:.2%} (miss ratio {1 - sum(hits) / 2000:.2%}, "
            f"byte miss ratio {missed / sum(sizes):.2%})"
        )
    status, output, messages = example(trace, *map(str, in_keys), *in_bytes)
    assert (status, output.splitlines(), messages) == (0, expected, "")


def test_the_example_draws_what_a_cache_does(example, module):
    keys, sizes, trace = random_trace()
    assert example(trace, draws=True) == (0, "2,000 requests, 40 keys\n", "")
    assert Path("miss-ratio.png").read_bytes().startswith(b"\x89PNG")
    for panel, weights in zip(module.plt.gcf().axes, [[1] * 2000, sizes], strict=True):
        points = panel.lines[0].get_xydata()
        assert points[0, 0] == max(weights)
        for capacity, misses in points[::40]:
            hits = hits_of_a_cache(keys, weights, capacity)
            assert misses == pytest.approx(100 * hits.count(False) / 2000)


@pytest.mark.parametrize(
    ("trace", "options"),
    [
        (b"key\nNA\n01\nNA\n1", []),
        (b"17\n017\n17\n18\n", []),
        (b"\xef\xbb\xbf/a:1\r\n /b \r\n\r\n/a:1\r\nkey", []),
        (b'\xef\xbb\xbfKey, Size\r\n"NA",1\r\n01, 2\r\n\r\nNA ,1\r\n1,3\r\n,\r\n', []),
        (b'by "x" now,key\n1,"a" \n2,b\n3,a\n4,c\n', []),
        (b"key,size\na,1\nb,2\na,1\nTotal,4\n", []),
        (b"size;key\n1;NA\n1;0,1\n1;NA\n1;1\n", ["--sep", ";"]),
        (b"\nkey\tsize\na\t1.0\nb\t2.0\na\t1.0\nc\t2.0\n", ["--sep", "tab"]),
        (b"\tkey\r0\ta b\r1\ta c\r2\ta b\r3\tc\r", ["--sep", r"\t"]),
        (b"time|block\n1|a\n2|b\n3|a\n4|c\n", ["--key", "Block", "--sep", "|"]),
        (b"user id\n7\n8\n7\n9\n", ["--key", "user id"]),
        (b"0,a,5,get\n0,b,6,get\n1,a,5,set\n1,c,0,get\n", ["--key", "2", "--size", "3"]),
        (b" 7  1 0\n8\t1 1 \n7 1 2\n9 1 3\n", ["--key", "1", "--sep", "space"]),
        (b"t key\n0  a\n1 b\n2 a\n3 c\n", ["--sep", " "]),
        (b"GET /a\nGET /b\nGET /a\nPUT /a\n", ["--sep", ","]),
        (b"key\n8\nkey\n9\n", ["--key", "1"]),
        (b"a7\n8\n9\n8\n", ["--key", "1"]),
    ],
)
def test_the_example_reads_a_trace_however_it_was_saved(example, trace, options):
    assert example(trace, "1", "2", *options) == ONE_HIT_IN_FOUR


@pytest.mark.parametrize(("suffix", "packer"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_the_example_reads_a_compressed_trace_only_if_it_is_whole(example, suffix, packer):
    packed, name = packer.compress(b"a\nb\na\nc\n"), f"trace.{suffix}"
    assert example(packed, "1", "2", name=name) == ONE_HIT_IN_FOUR
    status, output, messages = example(packed[:-9], "1", name=name)
    assert (status, output) == (2, "")
    assert messages.startswith(f"{name}: Compressed file ended")


def test_the_example_reads_a_pipe(example):
    reading, writing = os.pipe()
    os.write(writing, b"a\nb\na\nc\n")
    os.close(writing)
    assert example(None, "1", "2", name=f"/dev/fd/{reading}") == ONE_HIT_IN_FOUR
    os.close(reading)


@pytest.mark.parametrize(
    ("trace", "arguments", "cause"),
    [
        (None, [], "No such file"),
        (b"\n", [], "no requests"),
        (b",\n", [], "no requests"),
        (b"key,size\n", [], "no requests"),
        (b"17,1\n18,1\n", [], "pass --key with a name or, if there is no header, a number"),
        (b"17,1\n18,1\n", ["--key", "0"], "one column '0'"),
        (b"17,1\n18,1\n", ["--key", "1", "--size", "3"], "pass --size"),
        (b"key,Key\na,b\n", [], "one column 'key'"),
        (b"time,key\n1,a\n", ["--key", "2"], "looks like a header"),
        (b"time,id\n1,-7\n2,8\n", ["--key", "2"], "looks like a header"),
        (b"block\n17\n18\n", [], "looks like a header: pass --key 'block'"),
        (b"time\tid\n1\t7\n", ["--key", "id"], "pass --sep"),
        (b"key;size\na;1\n", [], "pass --sep"),
        (b"key;size\na;1,0\n", [], "pass --sep"),
        (b"1 17 4096\n2 18 512\n", ["--key", "1"], "'1 17 4096' has several fields: pass --sep"),
        (b"Monday\nkey,size\na,1\n", [], "remove any title"),
        (b"key,size\na,1\n,1\n", [], "request 2: '' is not a key"),
        (b'key\n"a\nb"\n', [], r"request 1: 'a\nb' is not a key"),
        (b"key,size\na,1\nb\n", [], "request 2: '' is not a number of bytes"),
        (b"key,size\na,1.000\n", [], "request 1: '1.000' is not a number of bytes"),
        ("key\na\n".encode("utf-16"), [], "UTF-8"),
        ("key\n\xe4\n".encode("latin-1"), [], "UTF-8"),
        (struct.pack("<2Q", 17, 18), [], "is not a key"),
        (b"a\nb\n", ["1MiB"], "pass --size"),
        (b"a\nb\n", ["128M"], "neither a number of keys nor a size"),
        (b"a\nb\n", ["--sep", "semicolon"], "not one character, tab or space"),
    ],
)
def test_the_example_names_what_is_wrong(example, trace, arguments, cause):
    status, output, messages = example(trace, *arguments)
    assert (status, output) == (2, "")
    assert cause in messages
