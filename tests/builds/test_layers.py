"""Includes point one way."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A folder may include itself, and the folders of earlier rows.
LAYERS = [
    [f"rankring/{name}.hpp" for name in ("hash", "interval", "optional_rank", "version")],
    ["rankring/detail/memory"],
    ["rankring/detail/simd"],
    ["rankring/detail/tree"],
    ["rankring/detail/sequence", "rankring/detail/keyed", "rankring/detail/interval"],
    ["rankring/detail/api"],
    ["rankring"],
    ["solutions"],
    ["problems"],
    ["cli"],
]
ROWS = {layer: row for row, layers in enumerate(LAYERS) for layer in layers}
# The same for python/src, from the bottom up.
FOLDERS = ["interpreter", "traces", "state", "keys", "operations", "calls", "classes", "module.cpp"]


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
    for source, target in includes("include") + includes("judge"):
        above, below = layer_of(source), layer_of(target)
        assert above == below or ROWS[above] > ROWS[below], f"{source} includes {target}"


def test_each_folder_of_the_binding_includes_only_those_below():
    binding = ROOT / "python/src"
    assert sorted(folder.name for folder in binding.iterdir()) == sorted(FOLDERS)
    for source in binding.rglob("*.[ch]pp"):
        folder = source.relative_to(binding).parts[0]
        allowed = ["sys", "rankring", *FOLDERS[: FOLDERS.index(folder) + 1]]
        if folder == "interpreter":
            allowed.remove("rankring")  # it knows nothing of the containers
        for target in re.findall(r'^#include [<"](.*/.*)[>"]', source.read_text(), re.M):
            assert target.partition("/")[0] in allowed, f"{source} includes {target}"


def test_front_ends_include_only_public_headers():
    for folder in ("judge", "python", "valkey", "examples"):
        assert [pair for pair in includes(folder) if "/detail/" in pair[1]] == []
