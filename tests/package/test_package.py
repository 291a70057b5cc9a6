"""Every way to get the library works from outside the checkout."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RELEASE = Path(os.environ.get("RANKRING_RELEASE", ROOT / "build/release/rankring")).parent


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def pkg_config(prefix, option):
    only_there = {**os.environ, "PKG_CONFIG_LIBDIR": str(prefix / "share/pkgconfig")}
    return shlex.split(run("pkg-config", option, "rankring", env=only_there))


def consume(tmp_path, *options):
    """Builds and runs the consumer with no other package in reach, and returns what it compiled."""
    source, build = shutil.copytree(HERE / "consumer", tmp_path / "consumer"), tmp_path / "build"
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("CLI11", "GTest")]
    run("cmake", "-S", source, "-B", build, "-GNinja", "--no-warn-unused-cli", *options, *hidden)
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
    [version] = pkg_config(tmp_path / "prefix", "--modversion")
    major, minor, _ = map(int, version.split("."))
    prefix = f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix"
    assert consume(tmp_path / "same", prefix, f"-DWANTED={major}.{minor}") == ["main.cpp.o"]
    with pytest.raises(subprocess.CalledProcessError):
        consume(tmp_path / "older", prefix, f"-DWANTED={major}.{minor - 1}")


def test_pkg_config_in_a_tree_that_was_moved(tmp_path):
    run("cmake", "--install", RELEASE, "--prefix", tmp_path / "prefix")
    prefix = (tmp_path / "prefix").rename(tmp_path / "moved")
    [flag] = pkg_config(prefix, "--cflags")
    assert Path(flag.removeprefix("-I")).samefile(prefix / "include")
    run("g++", "-std=c++20", flag, HERE / "consumer/main.cpp", "-o", tmp_path / "consumer")
    assert run(tmp_path / "consumer").split() == pkg_config(prefix, "--modversion")


def test_add_subdirectory(tmp_path, checkout):
    assert consume(tmp_path, f"-DFROM_FOLDER={checkout}") == ["main.cpp.o"]


def test_fetch_content(tmp_path, checkout):
    run("git", "init", "-qb", "main", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Copy", cwd=checkout)
    assert consume(tmp_path, f"-DFROM_GIT={checkout.as_uri()}") == ["main.cpp.o"]


def test_the_server_module_needs_no_other_package(tmp_path):
    options = ["-DRANKRING_BUILD_VALKEY=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON"]
    run("cmake", "-S", ROOT, "-B", tmp_path, "-GNinja", *options)
    assert "librankring_valkey.so" in run("ninja", "-C", tmp_path, "-n", "rankring_valkey")


def test_debian_package(tmp_path):
    run("cpack", "--config", RELEASE / "CPackConfig.cmake", "-B", tmp_path)
    [package] = tmp_path.glob("rankring_*.deb")
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    [version] = pkg_config(tmp_path / "root/usr", "--modversion")
    assert run("dpkg-deb", "--field", package, "Version") == f"{version}\n"
    assert run(tmp_path / "root/usr/bin/rankring", "--version") == f"rankring {version}\n"
    assert os.access(tmp_path / "root/usr/lib/rankring/librankring_valkey.so", os.X_OK)
    assert "libc6" in run("dpkg-deb", "--field", package, "Depends")
    assert consume(tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/root/usr") == ["main.cpp.o"]
