"""Both type checkers read the programs in typed/, which are also run."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import UnionType
from typing import get_origin

import pytest

TYPED = Path(__file__).with_name("typed")
CHECKERS = {
    "mypy": ["mypy", "--strict", "--cache-dir", os.devnull],
    "pyright": ["pyright", "--warnings", "--pythonpath", sys.executable],
}


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The programs, and the ordinary one again on the built-ins, which proves it ordinary."""
    folder = tmp_path_factory.mktemp("typed")
    for source in TYPED.glob("*.py"):
        (folder / source.name).write_text(source.read_text())
    text = (TYPED / "ordinary.py").read_text()
    text = re.sub(r"from rankring import .*", "from collections import OrderedDict", text)
    text = text.replace("TreeList", "list").replace("RankedDict", "OrderedDict")
    (folder / "on_the_builtins.py").write_text(text)
    return folder


@pytest.mark.parametrize("checker", CHECKERS)
def test_only_the_marked_lines_are_refused(programs, checker):
    done = subprocess.run(
        [sys.executable, "-m", *CHECKERS[checker], "."],
        cwd=programs,
        # Without this, pyright's launcher would ask the index for a newer version.
        env=os.environ | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"},
        capture_output=True,
        text=True,
    )
    refused = re.findall(r"(\w+\.py):(\d+):(?:\d+ -)? (?:error|warning)", done.stdout)
    marked = {
        (source.name, str(number))
        for source in programs.glob("*.py")
        for number, line in enumerate(source.read_text().splitlines(), start=1)
        if line.endswith("# refused")
    }
    assert marked
    assert set(refused) == marked, done.stdout + done.stderr


@pytest.mark.parametrize("name", ["ordinary.py", "beyond_the_builtins.py"])
def test_each_result_is_of_the_promised_class(name, monkeypatch):
    def assert_class(value, promised):
        checked.append(value)
        assert isinstance(value, classes_of(promised))

    checked = []
    monkeypatch.setattr("typing_extensions.assert_type", assert_class)
    runpy.run_path(str(TYPED / name))
    assert len(checked) > 20


def classes_of(annotation):
    return annotation if isinstance(annotation, UnionType) else get_origin(annotation) or annotation
