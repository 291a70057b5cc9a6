"""The classes of the pickles of subclasses. Those name this module and these classes."""

import threading

import rankring


class WrapsState:
    """Builds on the inherited state."""

    def __getstate__(self):
        return {"inherited": super().__getstate__(), "edition": 4}

    def __setstate__(self, state):
        super().__setstate__(state["inherited"])
        self.edition = state["edition"]


class CarriesItems:
    """Leaves the inherited state out, and stores the items itself."""

    def __getstate__(self):
        return {"items": list(self)}

    def __setstate__(self, state):
        self.__init__(state["items"])


class OmitsLock:
    """Leaves the inherited state out, and knows nothing of the items."""

    def __getstate__(self):
        state = vars(self).copy()
        del state["lock"]
        return state

    def __setstate__(self, state):
        vars(self).update(state)
        self.lock = threading.Lock()


class IndexesItems:
    """Has only a __setstate__, which reads the items."""

    def __setstate__(self, state):
        vars(self).update(state, seen=list(self))


class AddsNothing:
    pass


def derived(mixin, base):
    """Return a class such as `subclasses.OmitsLock_Ranking`."""
    name = f"{mixin.__name__}_{base.__name__}"
    return globals().setdefault(name, type(name, (mixin, base), {}))


def __getattr__(name):
    mixin, _, base = name.partition("_")
    if mixin not in globals():
        raise AttributeError(name)
    return derived(globals()[mixin], getattr(rankring, base))
