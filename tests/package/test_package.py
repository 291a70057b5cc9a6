"""Every way to get the library works from outside the checkout."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RELEASE = Path(os.environ.get("RANKRING_RELEASE", ROOT / "build/release/rankring")).parent


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def consume(tmp_path, option):
    """Builds and runs the consumer with no other package in reach, and returns what it compiled."""
    source, build = shutil.copytree(HERE / "consumer", tmp_path / "consumer"), tmp_path / "build"
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("CLI11", "GTest")]
    run("cmake", "-S", source, "-B", build, "-GNinja", "--no-warn-unused-cli", option, *hidden)
    run("cmake", "--build", build)
    run(build / "consumer")
    return [path.name for path in build.rglob("*.o")]


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "rankring"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "build*"))
    return folder


def test_find_package(tmp_path):
    run("cmake", "--install", RELEASE, "--prefix", tmp_path / "prefix")
    assert consume(tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix") == ["main.cpp.o"]


def test_add_subdirectory(tmp_path, checkout):
    assert consume(tmp_path, f"-DFROM_FOLDER={checkout}") == ["main.cpp.o"]


def test_fetch_content(tmp_path, checkout):
    run("git", "init", "-qb", "main", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Copy", cwd=checkout)
    assert consume(tmp_path, f"-DFROM_GIT={checkout.as_uri()}") == ["main.cpp.o"]


def test_debian_package(tmp_path):
    run("cpack", "--config", RELEASE / "CPackConfig.cmake", "-B", tmp_path)
    [package] = tmp_path.glob("rankring_*.deb")
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    assert run(tmp_path / "root/usr/bin/rankring", "--version").startswith("rankring ")
    assert "libc6" in run("dpkg-deb", "--field", package, "Depends")
    assert consume(tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/root/usr") == ["main.cpp.o"]
