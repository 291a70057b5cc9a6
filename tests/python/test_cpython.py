"""CPython's own tests of list, deque, dict and OrderedDict, on the classes that replace them."""

import collections
import sys
import unittest

import pytest
from helpers import one
from rankring import RankedDict, TreeList, WeightedDict, WeightedList
from test import list_tests, mapping_tests, seq_tests, test_deque, test_ordered_dict

REPR = "it wants the built-in's text in a repr"
MAXLEN = "there is no maxlen"
GOES_ON = "list wins: a search goes on after an edit"
PICKLE = "internals: it wants the built-in's pickle format"
NO_DICT = "internals: it edits the dict that an OrderedDict derives from"


def suite(*bases, leave_out, **attributes):
    """Return a test case. The suites differ between versions, so a name need not be in this one."""
    case = type("Suite", (*bases, unittest.TestCase), attributes)
    for name, reason in leave_out.items():
        if hasattr(case, name):
            setattr(case, name, unittest.skip(reason)(lambda self: None))
    return case


class CountedList(WeightedList):
    """Takes any values, as the suites need."""

    def __init__(self, iterable=()):
        super().__init__(iterable, one)


class CountedDict(WeightedDict):
    def __init__(self, items=(), /, **named):
        super().__init__(items, one)
        WeightedDict.update(self, named)


NOT_AS_LIST = {"test_repr": REPR}
NOT_AS_DEQUE = {
    **dict.fromkeys(["test_maxlen", "test_maxlen_attribute", "test_maxlen_zero"], MAXLEN),
    **dict.fromkeys(["test_add", "test_mul", "test_imul", "test_insert_bug_26194"], MAXLEN),
    **dict.fromkeys(["test_copy", "test_pickle", "test_pickle_recursive"], MAXLEN),
    **dict.fromkeys(["test_contains", "test_count", "test_index", "test_remove"], GOES_ON),
    "test_contains_count_stop_crashes": GOES_ON,
    "test_contains_count_index_stop_crashes": GOES_ON,
    "test_comparisons": "list wins: a deque never equals a list",
    "test_reversed_new": "internals: it calls the type of an iterator",
    "test_sizeof": "internals: it counts a deque's blocks",
}
NOT_AS_DICT = {
    "test_repr": REPR,
    "test_popitem": "OrderedDict wins: popitem takes an argument",
}
NOT_AS_ORDERED_DICT = {
    **dict.fromkeys(["test_repr", "test_repr_recursive"], REPR),
    **dict.fromkeys(["test_reduce_not_too_fat", "test_yaml_linkage"], PICKLE),
    **dict.fromkeys(["test_dict_clear", "test_dict_delitem", "test_dict_pop"], NO_DICT),
    **dict.fromkeys(["test_dict_popitem", "test_dict_setdefault", "test_dict_setitem"], NO_DICT),
    "test_dict_update": NO_DICT,
    "test_issue24347": "internals: an OrderedDict hashes its keys again to iterate",
}

TestSequence = suite(seq_tests.CommonTest, type2test=TreeList, leave_out={})
TestList = suite(list_tests.CommonTest, type2test=TreeList, leave_out=NOT_AS_LIST)
TestWeightedList = suite(list_tests.CommonTest, type2test=CountedList, leave_out=NOT_AS_LIST)
TestDict = suite(mapping_tests.TestHashMappingProtocol, type2test=RankedDict, leave_out=NOT_AS_DICT)
TestWeightedDict = suite(
    mapping_tests.TestHashMappingProtocol, type2test=CountedDict, leave_out=NOT_AS_DICT
)
TestOrderedDict = suite(
    test_ordered_dict.OrderedDictTests,
    module=collections,
    OrderedDict=RankedDict,
    leave_out=NOT_AS_ORDERED_DICT,
    # These are in the class that CPython keeps for its compiled OrderedDict.
    **{
        name: getattr(test_ordered_dict.CPythonOrderedDictTests, name)
        for name in (
            "test_key_change_during_iteration",
            "test_iterators_pickling",
            "test_weakref_list_is_not_traversed",
        )
    },
)
if sys.version_info >= (3, 11):
    TestLruCache = suite(
        test_ordered_dict.SimpleLRUCacheTests,
        type2test=type("Cache", (test_ordered_dict.SimpleLRUCache, RankedDict), {}),
        leave_out={},
    )
TestDeque = suite(test_deque.TestBasic, leave_out=NOT_AS_DEQUE)


@pytest.fixture(autouse=True)
def names_in_the_suites(monkeypatch):
    """The suites name the class, also where they evaluate a repr."""
    monkeypatch.setattr(test_deque, "deque", TreeList)
    monkeypatch.setattr(test_deque, "TreeList", TreeList, raising=False)
    monkeypatch.setattr(test_ordered_dict, "RankedDict", RankedDict, raising=False)
