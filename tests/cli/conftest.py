import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def command():
    """The path of the command, built with sanitizers."""
    return os.environ.get("RANKRING", str(ROOT / "build/test/rankring"))


@pytest.fixture(scope="session")
def release():
    """The path of the optimised command."""
    return os.environ.get("RANKRING_RELEASE", str(ROOT / "build/release/rankring"))


@pytest.fixture(scope="session")
def samples():
    return ROOT / "samples"


@pytest.fixture(scope="session")
def rankring(command):
    """Runs the command on `stdin`, and returns the finished process with its output as text."""

    def run(*args, stdin="", **options):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        done = subprocess.run(
            [command, *map(str, args)], input=data, capture_output=True, timeout=300, **options
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    return run
