"""Solutions with flaws that can be switched on, to prove that the tools find them."""

import os
import subprocess
from pathlib import Path

FLAWS = [
    ("ranking", "reused-ids"),
    ("ranking", "one-user"),
    ("ranking", "small-pool"),
    ("ring", "small-pool"),
    ("ring", "negative-remainder"),
    ("ring", "refill"),
    ("ring", "long-way"),
]


def build(folder):
    """Compiles both solutions into `folder`, and returns their paths by problem."""
    programs = {problem: folder / problem for problem in ("ranking", "ring")}
    for problem, program in programs.items():
        source = Path(__file__).with_name(f"{problem}.cpp")
        compiler = os.environ.get("CXX", "g++")
        subprocess.run([compiler, "-std=c++20", "-O1", source, "-o", program], check=True)
    return programs


def passes(command, case, expected):
    done = subprocess.run(command, input=case, capture_output=True, text=True, timeout=300)
    return done.returncode == 0 and done.stdout.split() == expected.split()
