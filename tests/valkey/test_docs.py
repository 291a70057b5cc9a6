"""The page of the commands is complete, and its example and the demo run."""

import re
import subprocess

import pytest
from pages import COMMANDS, blocks
from servers import MODULE, PATIENCE, PROGRAM, ROOT, SANITIZERS


def test_the_first_example(server):
    [example] = blocks(COMMANDS, "text").values()
    r = server.client(decode_responses=True)
    for line in example.splitlines():
        command, shown = line.split("# ")
        reply = r(command)
        assert (" ".join(reply) if isinstance(reply, list) else str(reply)) == shown


def test_every_command_is_on_the_page(server):
    assert server.commands() == set(re.findall(r"`(RR\.[A-Z]+) [a-z]", COMMANDS))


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
