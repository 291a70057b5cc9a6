"""Solutions with flaws that can be switched on, to prove that the tools find them."""

import os
import subprocess
from pathlib import Path


class Programs(dict):
    """The paths of the programs by name. Each is compiled into `folder` when first asked for."""

    def __init__(self, folder):
        self.folder = folder

    def __missing__(self, name):
        source, program = Path(__file__).with_name(f"{name}.cpp"), self.folder / name
        compiler = os.environ.get("CXX", "g++")
        subprocess.run([compiler, "-std=c++20", "-O1", source, "-o", program], check=True)
        return self.setdefault(name, program)


def passes(command, case, expected):
    done = subprocess.run(command, input=case, capture_output=True, text=True, timeout=300)
    return done.returncode == 0 and done.stdout.split() == expected.split()
