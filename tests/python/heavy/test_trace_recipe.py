"""The manual's commands that make up a trace and plot it."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def test_the_manual_draws_its_picture(tmp_path):
    page = (ROOT / "docs/traces.md").read_text(encoding="utf-8")
    (commands,) = re.findall(r"```sh\n(.*?)```", page, re.S)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    output = subprocess.check_output(
        ["sh", "-ec", commands], cwd=tmp_path, env=os.environ | {"PATH": path}, text=True
    )
    assert [line.split()[0] for line in output.splitlines()] == ["1,000,000", "1000", "128MiB"]
    assert (tmp_path / "miss-ratio.png").read_bytes().startswith(b"\x89PNG")
