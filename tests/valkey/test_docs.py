"""The page's programs run, and the demo does."""

import re
import subprocess

import pytest
import redis
from servers import MODULE, PROGRAM, ROOT, SANITIZERS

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
