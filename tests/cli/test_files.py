"""What all subcommands do with files and streams."""

import contextlib
import os
import stat
import subprocess

import pytest

CASE = "1 1\n4\n"

# The ways to have a file written: each ends with the option that names it.
WRITERS = {
    "explain": (["explain", "ring", "case", "--html"], []),
    "stress": (["stress", "ring", "--input", "case", "--save"], ["--", "false"]),
}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "case").write_text(CASE)


@pytest.fixture(params=WRITERS)
def write(request, rankring):
    before, after = WRITERS[request.param]
    return lambda path: rankring(*before, path, *after)


@pytest.mark.parametrize("name", ["case", "./case", "soft", "hard"])
def test_an_output_is_never_the_input(write, tmp_path, name):
    (tmp_path / "case").write_text("2 2\n4\n4\n")
    os.symlink("case", "soft")
    os.link("case", "hard")
    done = write(name)
    assert (done.returncode, done.stdout) == (2, "")
    assert "would be overwritten" in done.stderr
    assert (tmp_path / "case").read_text() == "2 2\n4\n4\n"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("explain ring --html kept < kept", 2),
        ("explain ring case --output kept --html kept", 2),
        ("stress ring --input - --save kept -- false < kept", 2),
        ("stress ring --save kept -- sh kept", 2),
        ("ring kept >> kept", 1),
        ("explain ring < kept >> kept", 1),
    ],
)
def test_nor_any_other_file_that_is_read(command, tmp_path, line, status):
    (tmp_path / "kept").write_text("2 2\n4\n4\n")
    assert subprocess.run(["sh", "-c", f'"$0" {line}', command]).returncode == status
    assert (tmp_path / "kept").read_text() == "2 2\n4\n4\n"


@pytest.mark.parametrize("mode", [0o600, 0o666, 0o750], ids=oct)
def test_a_replaced_file_keeps_its_mode_and_owner(write, tmp_path, mode):
    out = tmp_path / "out"
    out.touch()
    out.chmod(mode)
    if os.geteuid() == 0:
        os.chown(out, 1234, 5678)
    before = out.stat()
    write("out")
    after = out.stat()
    assert after.st_size > 0
    assert (stat.S_IMODE(after.st_mode), after.st_uid, after.st_gid) == (
        mode,
        before.st_uid,
        before.st_gid,
    )


def test_a_new_file_has_the_usual_mode(write):
    write("out")
    assert os.stat("out").st_mode == os.stat("case").st_mode


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_links_are_kept(write, tmp_path, link):
    (tmp_path / "target").touch()
    link("target", "out")
    write("out")
    assert os.path.samefile("target", "out")
    assert os.path.getsize("target") > 0


def test_the_longest_name_is_written_and_no_draft_is_left(write):
    name = "x" * os.pathconf(".", "PC_NAME_MAX")
    assert write(name).stderr == ""
    assert sorted(os.listdir()) == ["case", name]


def assert_waits(process):
    with pytest.raises(subprocess.TimeoutExpired):
        process.wait(0.3)


@pytest.mark.parametrize("args", [["ring"], ["check", "ring"]])
def test_a_non_blocking_input_is_waited_for(command, args):
    theirs, ours = os.pipe()
    os.set_blocking(theirs, False)
    with subprocess.Popen([command, *args], stdin=theirs) as process, open(ours, "w") as pipe:
        assert_waits(process)
        pipe.write(CASE)
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("stream", "path", "ending"),
    [("stdout", "case", b"1\n"), ("stderr", "missing", b"No such file or directory\n")],
)
def test_a_full_non_blocking_output_is_waited_for(command, stream, path, ending):
    ours, theirs = os.pipe()
    os.set_blocking(theirs, False)
    with contextlib.suppress(BlockingIOError):
        while True:
            os.write(theirs, bytes(4096))
    with (
        subprocess.Popen([command, "ring", path], **{stream: theirs}) as process,
        open(ours, "rb") as pipe,
    ):
        os.close(theirs)
        assert_waits(process)
        assert pipe.read().endswith(ending)
