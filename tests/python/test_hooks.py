"""A subclass overrides each hook in turn, and must fare as that subclass of the built-in does."""

import copy
import operator
import pickle
import sys
from collections import OrderedDict, deque
from collections.abc import Mapping

import pytest
from helpers import make, one, outcome
from rankring import RankedDict, TreeList, WeightedDict, WeightedList

# An override passes its call on. These are also tried with one that distorts the call.
DISTORTIONS = {
    "__len__": lambda call: call() + 1,
    "__iter__": lambda call: iter(list(call())[::-1]),
    "__reversed__": lambda call: iter(list(call())[:1]),
    "__contains__": lambda call, key: not call(key),
    "__getitem__": lambda call, key: (call(key), "distorted")[1],
    "__setitem__": lambda call, key, value: call(key, [value]),
    "__delitem__": lambda call, key: None,
    "__missing__": lambda call, key: "missing",
}
COMMON = [*DISTORTIONS, "__init__", "__eq__", "__repr__", "clear", "copy", "pop"]
SEQUENCE = [*COMMON, "append", "extend", "insert", "remove", "index", "count", "reverse"]
HOOKS = {
    list: [*SEQUENCE, "sort", "__add__", "__iadd__", "__mul__", "__lt__"],
    deque: [*SEQUENCE, "appendleft", "extendleft", "popleft", "rotate"],
    OrderedDict: [
        *COMMON,
        *["get", "setdefault", "update", "popitem", "move_to_end", "keys", "values", "items"],
    ],
}

# Expressions over the container `c`, another one `twin` of its class, and `plain` of its base.
ANY = ["len(c)", "bool(c)", "list(c)", "list(reversed(c))", "c.clear()", "c == twin", "plain == c"]
DUPLICATES = ["copy.copy(c)", "copy.deepcopy(c)", "pickle.loads(pickle.dumps(c))"]
CALLS = {
    list: [
        *ANY,
        *["c[1]", "c[-1]", "c[9]", "setitem(c, 0, 7)", "delitem(c, 0)", "1 in c", "9 in c"],
        *["c.append(7)", "c.extend([7, 8])", "c.extend(twin)", "c.insert(1, 7)", "c.pop()"],
        *["c.remove(1)", "c.remove(9)", "c.index(2)", "c.count(2)", "c.reverse()", "iadd(c, [7])"],
        *["c != twin", "c < twin", "imul(c, 2)", "c.__init__([5])", "type(c)(twin)"],
        *DUPLICATES,
        *["c[1:]", "c[::-1]", "setitem(c, slice(1), twin)", "delitem(c, slice(2))", "c.pop(0)"],
        *["c.sort()", "c.sort(key=abs, reverse=True)", "c.copy()", "c * 2", "2 * c"],
        *["c + twin", "c + [7]", "iadd([7], c)", "plain + c", "c == [3, 1, 2]", "bool(repr(c))"],
    ],
    # In the calls that both have, list wins.
    deque: ["c.appendleft(7)", "c.extendleft(twin)", "c.popleft()", "c.rotate()", "c.rotate(-4)"],
    OrderedDict: [
        *ANY,
        *DUPLICATES,
        *["c[1]", "c[9]", "setitem(c, 1, 7)", "setitem(c, 9, 7)", "delitem(c, 1)", "1 in c"],
        *["c.get(1)", "c.get(9)", "c.setdefault(1, 7)", "c.setdefault(9, 7)", "c.move_to_end(3)"],
        *["c.update({9: 7})", "c.update([(9, 7)], a=1)", "c.update(twin)", "ior(c, {9: 7})"],
        *["type(c).fromkeys([4], 5)", "type(c)({4: 5})", "c.__init__({4: 5})", "dict(c)"],
        *["list(c.keys())", "list(c.values())", "list(c.items())", "list(reversed(c.items()))"],
        *["len(c.keys())", "1 in c.keys()", "(1, 1) in c.items()", "1 in c.values()"],
        *["c == {1: 1, 2: 2, 3: 3}", "c != twin", "c.copy()", "c | {9: 7}", "{9: 7} | c"],
    ],
}
if sys.version_info >= (3, 11):  # before that, an OrderedDict's own went through hooks
    CALLS[OrderedDict] += ["c.pop(1)", "c.pop(9)", "c.pop(9, 7)", "c.popitem()"]

# Where we differ on purpose, with the hooks that ours call.
OURS_CALL = {
    # The length of a source is asked, so that a huge one is refused at once.
    "setitem(c, slice(1), twin)": {"__len__", "__iter__", "__setitem__"},
    "c.extendleft(twin)": {"__len__", "__iter__", "extendleft"},
    # A copy gets the items as they are stored, so a `__setitem__` does not change them again.
    **{call: set() for call in DUPLICATES},
    "c.copy()": {"copy"},
    # A union starts from a copy, so it needs no `__init__` that takes a mapping.
    "c | {9: 7}": {"copy", "__setitem__"},
    "{9: 7} | c": {"copy", "clear", "__setitem__"},
}
# A dict that has an `__eq__` of its own gets the `!=` that goes with it.
OUR_DICTS_CALL = {"c != twin": {"__eq__"}}


def stored(value, base):
    """What a result or a container holds, seen past all hooks."""
    if isinstance(value, Mapping) and isinstance(value, base):
        return list(base.items(value))
    return list(base.__iter__(value)) if isinstance(value, base) else value


def observe(base, hook, call, distorts):
    """Return whether `call` reached the hook, its result, and the content afterwards."""
    reached = []

    def override(self, *arguments, **keywords):
        def inherited(*given):
            return getattr(base, hook)(self, *given, **keywords)

        reached.append(hook)
        if hook == "__missing__" and not distorts:
            raise KeyError(*arguments)
        return DISTORTIONS[hook](inherited, *arguments) if distorts else inherited(*arguments)

    global Derived  # for pickle to find
    Derived = type("Derived", (base,), {"__module__": __name__})
    content = {3: 3, 1: 1, 2: 2} if issubclass(base, Mapping) else [3, 1, 2]
    names = {"c": Derived(content), "twin": Derived(content), "plain": base(content)}
    setattr(Derived, hook, override)
    scope = {**vars(operator), "copy": copy, "pickle": pickle, **names}
    result = outcome(lambda: stored(eval(call, scope), PLAIN.get(base, base)))
    return bool(reached), result, stored(names["c"], base)


class AnyWeightedList(WeightedList):
    def __init__(self, iterable=()):
        super().__init__(iterable, one)


class AnyWeightedDict(WeightedDict):
    def __init__(self, items=()):
        super().__init__(items, one)


PLAIN = {AnyWeightedList: WeightedList}
PAIRS = [
    *((ours, theirs) for ours in (TreeList, AnyWeightedList) for theirs in (list, deque)),
    *((ours, OrderedDict) for ours in (RankedDict, AnyWeightedDict)),
]


@pytest.mark.parametrize(
    ("ours", "theirs", "hook"), [(*pair, hook) for pair in PAIRS for hook in HOOKS[pair[1]]]
)
def test_a_hook_is_called_where_the_builtin_calls_it(ours, theirs, hook):
    on_purpose = OURS_CALL | (OUR_DICTS_CALL if theirs is OrderedDict else {})
    for call in CALLS[theirs]:
        reached, *results = observe(ours, hook, call, distorts=False)
        expected, *expected_results = observe(theirs, hook, call, distorts=False)
        assert results == expected_results, call
        if call in on_purpose:
            assert reached == (hook in on_purpose[call]), call
            continue
        assert reached == expected, call
        if hook in DISTORTIONS:
            assert observe(ours, hook, call, True) == observe(theirs, hook, call, True), call


def test_private_names_cannot_be_chosen_by_chance(cls):
    private = [name for name in dir(cls) if name.startswith("_") and not name.endswith("__")]
    assert private
    assert [name for name in private if not name.startswith("_rankring_")] == []


def test_sorting_and_pickling_pass_by_every_public_method(cls):
    def refuse(*_):
        raise AssertionError("a subclass's method was called")

    global Derived
    names = [name for name in dir(cls) if not name.startswith("_")]
    Derived = type("Derived", (cls,), {"__module__": __name__})
    container = make(Derived, [3, 1, 2])
    for name in [*names, "__len__", "__iter__", "__getitem__", "__setitem__", "__contains__"]:
        setattr(Derived, name, refuse)
    cls.sort(container)
    expected = make(cls, [3, 1, 2])
    expected.sort()
    assert expected == pickle.loads(pickle.dumps(container)) == copy.deepcopy(container)


def test_setdefault_in_a_dict_that_folds_case(dict_kind):
    class Folding(dict_kind):
        def __contains__(self, key):
            return super().__contains__(key.casefold())

        def __getitem__(self, key):
            return super().__getitem__(key.casefold())

        def __setitem__(self, key, value):
            super().__setitem__(key.casefold(), value)

    limits = Folding(Files=8)
    assert (limits.setdefault("FILES", 1), limits.setdefault("Cores", 2)) == (8, 2)
    assert limits == {"files": 8, "cores": 2}


@pytest.mark.parametrize("base", [dict, RankedDict, WeightedDict])
def test_missing_is_looked_up_in_the_class_alone(base):
    class Meta(type):
        def __missing__(cls, key):
            return "of the metaclass"

    class Derived(base, metaclass=Meta):
        def __getattr__(self, name):
            return lambda key: "of __getattr__"

    class Later:
        __missing__ = staticmethod(abs)

    mapping = Derived()
    mapping.__missing__ = lambda key: "of the instance"
    with pytest.raises(KeyError):
        mapping[-1]
    Derived.__missing__ = lambda self, key: (self, key)
    assert mapping[-1] == (mapping, -1)
    assert type("Mixed", (base, Later), {})()[-1] == 1
