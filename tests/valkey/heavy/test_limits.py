"""The limits that take half a gigabyte to reach."""

import pytest
import redis


def test_the_limits_of_a_member_and_of_a_reply(server):
    r, longest = server.client(), 2**26
    r("RR.ADD k LAST MEMBERS a")
    too_long = bytes(longest + 1)
    for command in ("RR.ADD k LAST MEMBERS b", "RR.RENAME k a"):
        with pytest.raises(redis.ResponseError, match=f"too long .the limit is {longest}"):
            r(command, too_long)
    assert r("RR.POP k FIRST 5") == [b"a"]

    for i in range(8):
        assert r("RR.ADD k LAST MEMBERS", bytes([i]) * longest) == 1
    r("RR.ADD k LAST MEMBERS a")
    wire = server.wire()
    refusal = f"-ERR a reply of these 9 members is too large (the limit is {2**29} bytes)\r\n"
    for command in (
        "RR.RANGE k 0 -1",
        "RR.AROUND k a 8 0",
        "RR.POP k LAST 9",
        "RR.MPOP 1 k FIRST COUNT 9",
        "RR.BMPOP 0 1 k FIRST COUNT 9",
        "RR.TRANSFER k other FIRST LAST COUNT 9",
        "RR.BTRANSFER k k FIRST LAST 0 COUNT 9",
        "RR.TRANSFER k k FIRST FIRST COUNT 9",
    ):
        assert wire(command) == refusal.encode(), command
    assert (r.keys(), r("RR.RANK k a")) == ([b"k"], 8)
    assert r("RR.RANGE k 7 7") == [b"\7" * longest]
