"""Includes point one way."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A folder may include itself, and the folders of earlier rows.
LAYERS = [
    ["rankring/hash.hpp", "rankring/interval.hpp", "rankring/version.hpp"],
    ["rankring/detail/memory", "rankring/detail/simd"],
    ["rankring/detail/tree"],
    ["rankring/detail/sequence", "rankring/detail/keyed", "rankring/detail/interval"],
    ["rankring/detail/api"],
    ["rankring"],
    ["solutions"],
    ["judge"],
    ["cli"],
]
ROWS = {layer: row for row, layers in enumerate(LAYERS) for layer in layers}


def layer_of(path):
    return max((layer for layer in ROWS if Path(path).is_relative_to(layer)), key=len)


def includes(folder):
    found = [
        (source.relative_to(ROOT / folder), target)
        for source in (ROOT / folder).rglob("*.[ch]pp")
        for target in re.findall(r'^#include [<"](.*/.*)[>"]', source.read_text(), re.M)
        if target.partition("/")[0] in ROWS
    ]
    assert found
    return found


def test_each_layer_includes_only_those_below():
    for source, target in includes("include") + includes("src"):
        above, below = layer_of(source), layer_of(target)
        assert above == below or ROWS[above] > ROWS[below], f"{source} includes {target}"


def test_front_ends_include_only_public_headers():
    for folder in ("src", "python", "valkey", "examples"):
        assert [pair for pair in includes(folder) if "/detail/" in pair[1]] == []
