import os
import subprocess
from pathlib import Path

import flawed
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
def programs(tmp_path_factory):
    return flawed.Programs(tmp_path_factory.mktemp("programs"))


@pytest.fixture(scope="session")
def suites(release, tmp_path_factory):
    """The folder of each problem's generated suite."""
    folders = {name: tmp_path_factory.mktemp(name) / "new/test" for name in ("ranking", "ring")}
    for problem, folder in folders.items():
        subprocess.run([release, "generate", problem, "--suite", folder], check=True)
    return folders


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


@pytest.fixture
def on_tiny(rankring):
    """Stress-tests a shell script on a ring case that cannot be shrunk, and whose answer is 1."""

    def run(script, *args, **options):
        words = [*(args or ["--time-limit", 200, "--shrink-limit", 200]), "--", "sh", "-c", script]
        return rankring("stress", "ring", "--input", "-", *words, stdin="1 1\n4\n", **options)

    return run
