import contextlib
import pickle
import signal
from collections.abc import Mapping
from pathlib import Path

from rankring import IntervalRanking, RankedDict, Ranking, WeightedDict, WeightedList


class Key:
    """Equal by value. All keys collide, and each runs its hooks when hashed or compared."""

    def __init__(self, value, on_hash=None, on_eq=None):
        self.value, self.on_hash, self.on_eq = value, on_hash, on_eq

    def __hash__(self):
        if self.on_hash:
            self.on_hash()
        return 7

    def __eq__(self, other):
        if not isinstance(other, Key):
            return NotImplemented
        for hook in (self.on_eq, other.on_eq):
            if hook:
                hook()
        return self.value == other.value


class Node:
    """Hashed by identity, and takes any attributes."""

    def __init__(self, **attributes):
        vars(self).update(attributes)


class Index:
    """An integer only through __index__, which first runs `hook`."""

    def __init__(self, value, hook=None):
        self.value, self.hook = value, hook

    def __index__(self):
        if self.hook:
            self.hook()
        return self.value


def is_ranking(container):
    return isinstance(container, Ranking | IntervalRanking)


def one(value):
    return 1


def arguments_for(cls, elements):
    if issubclass(cls, RankedDict | WeightedDict):
        elements = [(element, element) for element in elements]
    return (elements, one) if issubclass(cls, WeightedList | WeightedDict) else (elements,)


def make(cls, elements=()):
    """Any container of any objects. In a dict, each is its own value."""
    return cls(*arguments_for(cls, elements))


def append(container, value):
    if isinstance(container, Mapping):
        return container.push_back(value, value)
    return container.append(value)


def pop_first(container):
    return container.erase_at(0)[0] if isinstance(container, Mapping) else container.pop(0)


def fixture(name):
    """These are in protocol 0. Every later release must open them: never write one again."""
    return pickle.loads(Path(__file__).with_name(f"{name}.pickle").read_bytes())


def through_pickle(value, protocol=None):
    return pickle.loads(pickle.dumps(value, protocol))


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))  # tells 1 from 1.0 and True
    except KeyError as error:
        return KeyError, error.args
    except (IndexError, OverflowError, TypeError, ValueError) as error:
        return type(error)


@contextlib.contextmanager
def interrupted():
    """Sends Ctrl-C once the body has computed for a moment, and expects that to end it."""
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        yield
    except KeyboardInterrupt:
        return
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    raise AssertionError("the body ran to its end")
