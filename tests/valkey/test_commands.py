"""What each command replies."""

from itertools import product

import pytest
from model import MOST_WEIGHT
from steps import Steps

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
    "RR.TRANSFER k {} FIRST LAST COUNT 2 MERGE",
    "RR.REMRANGE {} 0 -1",
    "RR.AROUND {} a 1 1",
    "RR.MPOP 3 missing {} k FIRST",
    "RR.BMPOP 0 2 missing {} FIRST",
    "RR.BMTRANSFER 0 other 3 missing {} k FIRST LAST",
    "RR.BMTRANSFER 0 {} 1 k FIRST LAST",
    "RR.BMTRANSFER 0 {} 1 missing FIRST LAST",
    "RR.MMOVE {} k LAST MEMBERS a",
    "RR.MMOVE k {} LAST MEMBERS a",
    "RR.MMOVE missing {} LAST MEMBERS a",
]

TOO_HEAVY = f"ERR the total weight would pass the limit of {MOST_WEIGHT}"
NO_PLACE = "ERR syntax error: expected FIRST, LAST, AT, BEFORE or AFTER"
NO_END = "ERR syntax error: expected FIRST or LAST"
NO_OPTION = "ERR syntax error: expected COUNT or MERGE, each at most once"
DUPLICATE = "ERR the destination has that member already"
# On the lists k = [a b c] and heavy = [a], and the string text.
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
    "RR.TRANSFER k heavy FIRST LAST": DUPLICATE,
    "RR.TRANSFER k heavy LAST LAST": TOO_HEAVY,
    "RR.TRANSFER k heavy LAST LAST COUNT 3": DUPLICATE,
    "RR.TRANSFER k heavy FIRST LAST COUNT 2 MERGE": TOO_HEAVY,
    "RR.TRANSFER k other FIRST LAST COUNT 0": "ERR count 0 is not positive",
    "RR.TRANSFER k other FIRST LAST COUNT": "ERR syntax error: count is missing",
    "RR.TRANSFER k other FIRST LAST 2": NO_OPTION,
    "RR.TRANSFER k other FIRST LAST COUNT 1 MERGE COUNT 2": NO_OPTION,
    "RR.BTRANSFER k heavy FIRST LAST 0": DUPLICATE,
    "RR.BTRANSFER k other FIRST LAST COUNT 2": "ERR timeout is not a float or out of range",
    "RR.BTRANSFER k other FIRST LAST 0 MERGE MERGE": NO_OPTION,
    "RR.MPOP 0 k FIRST": "ERR numkeys 0 is not positive",
    "RR.MPOP one k FIRST": "ERR numkeys is not an integer or out of range",
    "RR.MPOP 2 k FIRST": NO_END,
    "RR.MPOP 3 k FIRST": "ERR syntax error: numkeys is 3, but only 2 words follow",
    "RR.MPOP 4294967297 k LAST": "ERR syntax error: numkeys is 4294967297, but only 2 words follow",
    "RR.MPOP 1 k FIRST 2": "ERR syntax error: expected COUNT",
    "RR.MPOP 1 k FIRST COUNT 0": "ERR count 0 is not positive",
    "RR.MPOP 1 k FIRST COUNT 1 COUNT 1": "ERR syntax error: too many arguments",
    "RR.BMPOP -1 1 k FIRST": "ERR timeout is negative",
    "RR.BMPOP 0 -1 k FIRST": "ERR numkeys -1 is not positive",
    "RR.BMTRANSFER 0 other 1 k FIRST LAST COUNT 2": "ERR syntax error: expected MERGE",
    "RR.BMTRANSFER 0 other 2 k FIRST LAST": NO_END,
    "RR.BMTRANSFER 0 k 2 heavy k FIRST LAST": DUPLICATE,
    "RR.MMOVE k other LAST a b": "ERR syntax error: expected MEMBERS",
    "RR.MMOVE k other LAST MERGE MEMBERS": "ERR syntax error: the members are missing",
    "RR.MMOVE k other AT 1 MEMBERS a": "ERR rank 1 is out of range (size is 0)",
    "RR.MMOVE k k AT 2 MEMBERS a c": "ERR rank 2 is out of range (size is 1 without those moved)",
    "RR.MMOVE k k AFTER x MEMBERS a": "ERR the anchor is not a member",
    "RR.MMOVE k heavy LAST MEMBERS c a": DUPLICATE,
    "RR.MMOVE k heavy BEFORE b MEMBERS b a": "ERR the anchor is not a member",
    "RR.MMOVE k heavy LAST MERGE MEMBERS c a": TOO_HEAVY,
    "RR.REMRANGE k 0 end": "ERR stop is not an integer or out of range",
    "RR.AROUND k a -1 0": "ERR before -1 is negative",
    "RR.AROUND k a 0 -1": "ERR after -1 is negative",
    "RR.AROUND k a 0 0 WITHSCORES": "ERR syntax error: expected WITHWEIGHTS",
    "RR.RANK k": "ERR wrong number of arguments for 'rr.rank' command",
    # Syntax comes before the type, and before whether the member is there.
    "RR.MOVE text a MIDDLE": NO_PLACE,
    "RR.MOVE text a LAST now": "ERR syntax error: too many arguments",
    "RR.MOVE k x MIDDLE": NO_PLACE,
    "RR.MPOP 1 text FIRST COUNT 1 now": "ERR syntax error: too many arguments",
    "RR.MMOVE k text MIDDLE MEMBERS x": NO_PLACE,
    "RR.SETWEIGHT k x -2": "ERR weight -2 is negative",
    **dict.fromkeys(
        (command.format("text") for command in KEY_COMMANDS),
        "WRONGTYPE Operation against a key holding the wrong kind of value",
    ),
}


@pytest.mark.parametrize(("names", "count"), [(12, 2000), (3000, 5000)], ids=["small", "large"])
def test_against_lists(server, r, protocol, names, count):
    steps = Steps(protocol, names).check(r, count)
    assert steps.longest > names // 3
    assert steps.commands == server.commands()
    while r.exists("{k}a"):
        steps.check(r, 100, growing=False)


def test_an_error_names_its_cause_and_changes_nothing(new_server, protocol):
    # A write of several members would still be adding to the count of changes.
    server = new_server().start()
    r, wire = server.client(), server.wire(protocol)
    for member in "abc":
        r("RR.ADD k LAST MEMBERS", member)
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
    assert r("RR.MMOVE k k AT 9 MEMBERS x") == r("RR.MMOVE k other BEFORE y MEMBERS x") == 0


def test_types_are_checked_only_up_to_the_first_key_with_members(r):
    r("RR.ADD k LAST MEMBERS a b c")
    r("SET text hello")
    assert r("RR.MPOP 3 missing k text LAST") == [b"k", [b"c"]]
    assert r("RR.BMTRANSFER 0 other 2 k text FIRST LAST") == [b"k", b"a"]


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("BEFORE c MEMBERS e a", "b a e c d"),
        ("AFTER b MEMBERS e b a", "a b e c d"),
        ("BEFORE d MEMBERS d a", "b c a d e"),
        ("AT 2 MEMBERS a b", "c d a b e"),
        ("AT -2 MERGE MEMBERS e a x a", "b c a e d"),
    ],
)
def test_rows_are_dragged_within_a_list(r, words, order):
    r("RR.ADD k LAST MEMBERS a b c d e")
    r(f"RR.MMOVE k k {words}")
    assert r("RR.RANGE k 0 -1") == order.encode().split()


def test_a_merged_member_keeps_its_place_and_weight_in_the_destination(r):
    r("RR.ADD from LAST WEIGHT 5 MEMBERS a b c d")
    r("RR.ADD to LAST MEMBERS d x b")
    assert r("RR.MMOVE from to AFTER b MERGE MEMBERS b a") == 2
    assert r("RR.TRANSFER from to LAST FIRST MERGE COUNT 9") == [b"d", b"c"]
    assert r.everything() == {b"to": [(b"c", 5), (b"d", 1), (b"x", 1), (b"b", 1), (b"a", 5)]}


@pytest.mark.parametrize("same_key", [False, True])
@pytest.mark.parametrize(("source_end", "end"), list(product(["FIRST", "LAST"], repeat=2)))
def test_a_count_gives_what_as_many_transfers_give(server, same_key, source_end, end):
    def outcome(transfer):
        r.flushall()
        r("RR.ADD k LAST WEIGHT 2 MEMBERS a b c d e")
        r("RR.ADD other LAST MEMBERS x d")
        return transfer(), r.everything()

    r = server.client()
    command = f"RR.TRANSFER k {'k' if same_key else 'other'} {source_end} {end} MERGE"
    for count in (1, 3, 5, 9):
        at_once = outcome(lambda count=count: r(command, "COUNT", count))
        assert at_once == outcome(lambda count=count: [r(command) for _ in range(min(count, 5))])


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
        "RR.TRANSFER none full FIRST LAST COUNT 2": "LPOP none 2",
        "RR.BTRANSFER none full FIRST LAST 0.01 COUNT 2": "BLMPOP 0.01 1 none LEFT",
        "RR.MPOP 1 none FIRST": "LMPOP 1 none LEFT",
        "RR.BMPOP 0.01 1 none FIRST": "BLMPOP 0.01 1 none LEFT",
        "RR.BMTRANSFER 0.01 full 1 none FIRST LAST": "BLMPOP 0.01 1 none LEFT",
        "MULTI\nRR.BMPOP 0 1 none FIRST\nEXEC": "MULTI\nBLMPOP 0 1 none LEFT\nEXEC",
        "MULTI\nRR.BMTRANSFER 0 x 1 none LAST LAST\nEXEC": "MULTI\nBLMPOP 0 1 none LEFT\nEXEC",
        "RR.AROUND full b 1 1": "LPOP none 2",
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
    assert r("RR.AROUND k b", 2**63 - 1, 2**63 - 1) == [0, [b"a", b"b"]]
    assert r("RR.TRANSFER k k LAST LAST COUNT", 2**63 - 1) == [b"b", b"b"]
    assert r("RR.POP k LAST", 2**63 - 1) == [b"b", b"a"]


def test_a_range_is_removed_as_from_a_sorted_set(server):
    r, ranks = server.client(), [-(2**63), *range(-4, 5), 2**63 - 1]
    for start, stop in product(ranks, ranks):
        r("RR.ADD k LAST MEMBERS a b c")
        r("ZADD set 1 a 2 b 3 c")
        assert r("RR.REMRANGE k", start, stop) == r.zremrangebyrank("set", start, stop)
        assert r("RR.RANGE k 0 -1") == r.zrange("set", 0, -1)
        r.delete("k")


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
