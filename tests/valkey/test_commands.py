"""What each command replies."""

import pytest
import redis
from model import MOST_WEIGHT, Steps

KEY_COMMANDS = [
    "RR.ADD {} LAST MEMBERS a",
    "RR.MOVE {} a FIRST",
    "RR.MOVERANGE {} 0 1 0",
    "RR.RENAME {} a z",
    "RR.REM {} a",
    "RR.RANK {} a",
    "RR.RANGE {} 0 -1",
    "RR.CARD {}",
    "RR.TOTAL {}",
    "RR.WEIGHT {} a",
    "RR.SETWEIGHT {} a 1",
    "RR.AHEAD {} a",
    "RR.LOCATE {} 0",
    "RR.POP {} FIRST",
    "RR.POP {} FIRST 2",
    "RR.BPOP {} FIRST 0",
    "RR.TRANSFER {} k FIRST LAST",
    "RR.TRANSFER k {} FIRST LAST",
    "RR.TRANSFER missing {} FIRST LAST",
    "RR.BTRANSFER {} k FIRST LAST 0",
    "RR.BTRANSFER k {} FIRST LAST 0",
    "RR.BTRANSFER missing {} FIRST LAST 0",
]

TOO_HEAVY = f"ERR the total weight would pass the limit of {MOST_WEIGHT}"
NO_PLACE = "ERR syntax error: expected FIRST, LAST, AT, BEFORE or AFTER"
NO_END = "ERR syntax error: expected FIRST or LAST"
ERRORS = {
    "RR.ADD k MIDDLE MEMBERS x": NO_PLACE,
    "RR.ADD k LAST x y": "ERR syntax error: expected MEMBERS",
    "RR.ADD k AT 0 MEMBERS": "ERR syntax error: the members are missing",
    "RR.ADD k AT 0 WEIGHT": "ERR syntax error: weight is missing",
    "RR.ADD k AT one MEMBERS x": "ERR rank is not an integer or out of range",
    "RR.ADD k AT 4 MEMBERS x": "ERR rank 4 is out of range (size is 3)",
    "RR.ADD k AT -5 MEMBERS x": "ERR rank -5 is out of range (size is 3)",
    f"RR.ADD k AT {-(2**63)} MEMBERS x": f"ERR rank {-(2**63)} is out of range (size is 3)",
    "RR.ADD missing AT 1 MEMBERS x": "ERR rank 1 is out of range (size is 0)",
    "RR.ADD k BEFORE x MEMBERS x": "ERR the anchor is not a member",
    "RR.ADD missing AFTER a MEMBERS x": "ERR the anchor is not a member",
    "RR.ADD k LAST WEIGHT -1 MEMBERS x": "ERR weight -1 is negative",
    "RR.ADD k LAST WEIGHT 1.5 MEMBERS x": "ERR weight is not an integer or out of range",
    f"RR.ADD k LAST WEIGHT {2**63} MEMBERS x": "ERR weight is not an integer or out of range",
    f"RR.ADD k LAST WEIGHT {MOST_WEIGHT - 2} MEMBERS x": TOO_HEAVY,
    f"RR.ADD missing LAST WEIGHT {2**62} MEMBERS w x y z": TOO_HEAVY,
    "RR.MOVE k a AT": "ERR syntax error: rank is missing",
    "RR.MOVE k a AFTER": "ERR syntax error: the anchor is missing",
    "RR.MOVE k a LAST now": "ERR syntax error: too many arguments",
    "RR.MOVE k a AT 3": "ERR rank 3 is out of range (size is 3)",
    "RR.MOVE k a AT -4": "ERR rank -4 is out of range (size is 3)",
    "RR.MOVE k a BEFORE x": "ERR the anchor is not a member",
    "RR.MOVERANGE k 2 2 0": "ERR rank 2 with count 2 is out of range (size is 3)",
    "RR.MOVERANGE k 0 2 -1": "ERR rank -1 with count 2 is out of range (size is 3)",
    "RR.MOVERANGE k 0 -1 0": "ERR count -1 is negative",
    "RR.MOVERANGE missing 0 1 0": "ERR rank 0 with count 1 is out of range (size is 0)",
    "RR.RENAME k a c": "ERR the new name is taken by the member of rank 2",
    "RR.RANGE k 0 end": "ERR stop is not an integer or out of range",
    "RR.RANGE k 0 1 WITHSCORES": "ERR syntax error: expected WITHWEIGHTS",
    "RR.RANGE k 0 1 WITHWEIGHTS 1": "ERR syntax error: too many arguments",
    "RR.SETWEIGHT k a -2": "ERR weight -2 is negative",
    f"RR.SETWEIGHT k a {MOST_WEIGHT - 1}": TOO_HEAVY,
    "RR.LOCATE k -1": "ERR offset -1 is negative",
    "RR.POP k LEFT": NO_END,
    "RR.POP k FIRST -1": "ERR count -1 is negative",
    "RR.POP k FIRST 1 1": "ERR syntax error: too many arguments",
    "RR.BPOP k FIRST -1": "ERR timeout is negative",
    "RR.BPOP k FIRST soon": "ERR timeout is not a float or out of range",
    "RR.BPOP k FIRST nan": "ERR timeout is not a float or out of range",
    "RR.BPOP k FIRST inf": "ERR timeout is out of range",
    "RR.TRANSFER k other FIRST RIGHT": NO_END,
    "RR.TRANSFER k heavy FIRST LAST": "ERR the destination has that member already",
    "RR.TRANSFER k heavy LAST LAST": TOO_HEAVY,
    "RR.BTRANSFER k heavy FIRST LAST 0": "ERR the destination has that member already",
    "RR.RANK k": "ERR wrong number of arguments for 'rr.rank' command",
    # Syntax comes before the type, and before whether the member is there.
    "RR.MOVE text a MIDDLE": NO_PLACE,
    "RR.MOVE text a LAST now": "ERR syntax error: too many arguments",
    "RR.MOVE k x MIDDLE": NO_PLACE,
    "RR.SETWEIGHT k x -2": "ERR weight -2 is negative",
    **dict.fromkeys(
        (command.format("text") for command in KEY_COMMANDS),
        "WRONGTYPE Operation against a key holding the wrong kind of value",
    ),
}


@pytest.mark.parametrize(("names", "count"), [(12, 2000), (3000, 5000)], ids=["small", "large"])
def test_against_lists(r, protocol, names, count):
    steps = Steps(protocol, names).check(r, count)
    assert steps.longest > names // 3
    while r.exists("{k}a"):
        steps.check(r, 100, growing=False)


def test_an_error_names_its_cause_and_changes_nothing(server, protocol):
    r, wire = server.client(), server.wire(protocol)
    r("RR.ADD k LAST MEMBERS a b c")
    r(f"RR.ADD heavy LAST WEIGHT {MOST_WEIGHT} MEMBERS a")
    r("SET text hello")
    before = r("DEBUG DIGEST"), r.info()["rdb_changes_since_last_save"]
    for command, error in ERRORS.items():
        assert wire(command) == f"-{error}\r\n".encode(), command
        assert (r("DEBUG DIGEST"), r.info()["rdb_changes_since_last_save"]) == before, command


def test_an_absent_member_comes_before_a_bad_place(r):
    r("RR.ADD k LAST MEMBERS a b")
    for command in ("RR.MOVE k x AT 9", "RR.MOVE k x BEFORE y", "RR.RENAME k x a"):
        assert r(command) is None


def test_empty_replies_have_the_shapes_of_the_list_commands(server, protocol):
    wire = server.wire(protocol)
    wire("RR.ADD full LAST MEMBERS a")
    wire("RPUSH list a")
    for ours, theirs in {
        "RR.RANK none a": "LPOS none a",
        "RR.RANGE none 0 -1": "LRANGE none 0 -1",
        "RR.POP none FIRST": "LPOP none",
        "RR.POP none FIRST 2": "LPOP none 2",
        "RR.POP none FIRST 0": "LPOP none 0",
        "RR.POP full FIRST 0": "LPOP list 0",
        "RR.LOCATE full 1": "LPOP none 2",
        "RR.BPOP none FIRST 0.0001": "BLPOP none 0.01",
        "RR.TRANSFER none full FIRST LAST": "LMOVE none list LEFT RIGHT",
        "RR.BTRANSFER none full FIRST LAST 0.01": "BLMOVE none list LEFT RIGHT 0.01",
        "MULTI\nRR.BTRANSFER none x LAST LAST 0\nEXEC": "MULTI\nBLMOVE none x LEFT LEFT 0\nEXEC",
    }.items():
        assert wire(ours) == wire(theirs), ours


def test_words_are_in_either_case_and_members_are_not(r):
    assert r("rr.add k last Weight 2 members a A") == 2
    assert r("Rr.Move k A before a") == 1
    assert r("rr.range k 0 -1 withWeights") == [b"A", 2, b"a", 2]


def test_extreme_ranks_are_clamped(r):
    r("RR.ADD k LAST MEMBERS a b")
    assert r("RR.RANGE k", -(2**63), 2**63 - 1) == [b"a", b"b"]
    assert r("RR.RANGE k", 2**63 - 1, -(2**63)) == []
    assert r("RR.POP k LAST", 2**63 - 1) == [b"b", b"a"]


def test_members_of_a_megabyte_that_differ_at_the_end(r):
    a, b, c = (bytes(2**20 - 1) + end for end in (b"a", b"b", b"c"))
    assert r("RR.ADD k LAST MEMBERS", a, b"", b, a) == 3
    assert r("RR.MOVE k", b, "BEFORE", a) == 2
    assert r("RR.RENAME k", a, c) == 1
    assert r("RR.TRANSFER k other FIRST LAST") == b
    assert r.everything() == {b"k": [(c, 1), (b"", 1)], b"other": [(b, 1)]}


def test_the_order_survives_any_number_of_moves_into_one_gap(r):
    members = [b"%d" % i for i in range(500)]
    r("RR.ADD k LAST MEMBERS left right", *members)
    for member in members:
        r("RR.MOVE k", member, "BEFORE", "right")
    assert r("RR.RANGE k 0 -1") == [b"left", *members, b"right"]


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
    for command in ("RR.RANGE k 0 -1", "RR.POP k LAST 8"):
        with pytest.raises(redis.ResponseError, match=f"8 members .* limit is {2**29} bytes"):
            r(command)
    assert r("RR.CARD k") == 8
    assert r("RR.RANGE k 7 7") == [b"\7" * longest]
