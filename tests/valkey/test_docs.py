"""The page's programs run, and the demo does."""

import re
import subprocess

import pytest
import redis
from servers import MODULE, PATIENCE, PROGRAM, ROOT, SANITIZERS

PAGE = (ROOT / "docs/server.md").read_text()


def test_the_programs(r):
    _connecting, waitlist, queue = re.findall(r"```python\n(.*?)```", PAGE, re.S)
    names = {"r": r}
    exec(waitlist + queue, names)

    r("RR.ADD {jobs} LAST MEMBERS fatal next")
    with pytest.raises(ZeroDivisionError):
        names["work"]("worker-1", lambda job: 1 / 0)
    done = []
    names["work"]("worker-1", done.append)
    assert done == [b"fatal", b"next"]


def test_the_read_only_user(new_server):
    server = new_server().start()
    [rule] = re.findall(r"`(ACL SETUSER .*?)`", PAGE)
    server.client()(rule)
    viewer = server.client(username="viewer", password="password")
    assert viewer("RR.CARD waitlist") == 0
    with pytest.raises(redis.exceptions.NoPermissionError):
        viewer("RR.ADD waitlist LAST MEMBERS me")


def test_every_command_is_on_the_page(server):
    commands = server.wire()("COMMAND LIST FILTERBY MODULE rankring").decode().upper().split()[2::2]
    assert set(commands) == set(re.findall(r"`(RR\.[A-Z]+) [ks]", PAGE))


@pytest.mark.skipif(bool(SANITIZERS), reason="the demo starts its server without their runtime")
def test_the_demo():
    output = subprocess.check_output(["valkey/demo.sh", PROGRAM, MODULE], cwd=ROOT, text=True)
    assert "All replies are right." in output


def test_the_demo_names_a_missing_program(tmp_path):
    def complaint():
        command = [ROOT / "valkey/demo.sh", server, MODULE]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=PATIENCE)
        assert run.returncode == 1
        return run.stderr.decode()

    server = tmp_path / "redis-server"
    assert f"no server {server}" in complaint()
    server.symlink_to(PROGRAM)
    assert f"no client {tmp_path}/redis-cli" in complaint()
