"""The pretty-printers, in gdb."""

import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
DEEP = [*range(1, 20_000, 2), *range(19_998, -1, -2)]
PRINTED = {
    "none": "sequence of size 0",
    "deep": f"sequence of size 20000 = {{{', '.join(map(str, DEEP))}}}",
    "names": 'ranking of size 3 = {"cy", "ann", "bo"}',
    "flags": "ranked_map of size 2 = {[7] = true, [3] = false}",
    "heights": "weighted_sequence of size 2, total weight 55 = {20, 35}",
    "sizes": "weighted_map of size 2, total weight 612 = {[1] = 512, [2] = 100}",
    "flat_flags": "flat_ranked_map of size 2 = {[7] = true, [3] = false}",
    "flat_sizes": "flat_weighted_map of size 2, total weight 612 = {[1] = 512, [2] = 100}",
    "second": "optional_rank 1",
    "stranger": "optional_rank absent",
    "ids": "interval_ranking of size 1000 = {-2..4, 6..997, 5}",
    "turns": "ring at position 2 = {container = rankring::sequence of size 3 = {1, 2, 3}}",
}


def test_every_container(compile_cpp, tmp_path):
    compile_cpp("-g", HERE / "printed.cpp")
    commands = [
        f"source {HERE.parents[1]}/gdb/rankring_printers.py",
        "set print elements unlimited",
        "run",
        "frame function main",
        *(f"print {name}" for name in PRINTED),
    ]
    options = [word for command in commands for word in ("-ex", command)]
    output = subprocess.check_output(
        ["gdb", "-nx", "-batch", *options, tmp_path / "a.out"], text=True
    )
    printed = [line.split(" = ", 1)[1] for line in output.splitlines() if line.startswith("$")]
    assert printed == [f"rankring::{text}" for text in PRINTED.values()]
