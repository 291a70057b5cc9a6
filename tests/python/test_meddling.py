"""Random calls, during which every callback and finalizer makes further random calls."""

import contextlib
import gc
import inspect
import random
from collections import deque

from helpers import append, arguments_for

ERRORS = LookupError, OverflowError, RuntimeError, TypeError, ValueError
PROTOCOLS = ["__getitem__", "__setitem__", "__delitem__", "__contains__", "__eq__", "__imul__"]
STEPS = 500


def arity_of(method):
    parameters = inspect.signature(method).parameters.values()
    return sum(each.kind <= each.POSITIONAL_OR_KEYWORD for each in parameters)


def test_the_container_stays_whole(cls):
    rng = random.Random(1)
    names = [name for name in dir(cls) if not name.startswith("_") or name in PROTOCOLS]
    names = [name for name in names if name not in ("clear", "weigh", "shuffle", "reserve")]
    may_meddle = False
    meddled = 0

    def meddle():
        nonlocal may_meddle, meddled
        if may_meddle and rng.random() < 0.05:
            may_meddle = False
            step()
            meddled += 1
            may_meddle = rng.random() < 0.9

    class Meddler:
        def __init__(self):
            self.value = rng.randrange(150)
            self.cycle = self if rng.random() < 0.3 else None

        def __index__(self):
            meddle()
            return self.value % 9 if self.cycle else self.value

        def __hash__(self):
            meddle()
            return self.value % 40

        def __eq__(self, other):
            meddle()
            return self.value == getattr(other, "value", None)

        def __lt__(self, other):
            meddle()
            return self.value < getattr(other, "value", 0)

        def __del__(self):
            meddle()

    def argument():
        return rng.choice(
            [
                *[Meddler] * 6,
                lambda: rng.randint(-3, 3),
                lambda: slice(Meddler(), Meddler(), rng.choice([None, 2, -1])),
                lambda: [Meddler() for _ in range(rng.randrange(4))],
            ]
        )()

    def refill():
        container.clear()
        container.__init__(*arguments_for(cls, (Meddler() for _ in range(100))))

    def step():
        name = rng.choice(list(arities))
        for action in (
            lambda: refill() if len(container) > 400 or rng.random() < 0.01 else None,
            lambda: append(container, Meddler()),
            lambda: iterators.append(rng.choice([iter, reversed])(container)),
            lambda: getattr(container, name)(*(argument() for _ in range(arities[name]))),
            lambda: next(rng.choice(iterators), None),
        ):
            with contextlib.suppress(*ERRORS):
                action()

    container = cls(*arguments_for(cls, ()))
    iterators = deque([iter(container)], maxlen=3)
    arities = {name: arity_of(getattr(container, name)) for name in names}
    thresholds = gc.get_threshold()
    gc.set_threshold(20)
    try:
        for _ in range(STEPS):
            may_meddle = True
            step()
            may_meddle = False
            elements = list(container)
            assert len(elements) == len(container)
            if hasattr(container, "rename"):
                assert all(key in container for key in elements[::10])
                assert len(set(elements)) == len(elements)
            if hasattr(container, "weigh"):
                assert container.total_weight() == len(elements)
    finally:
        may_meddle = False
        gc.set_threshold(*thresholds)
    assert meddled > STEPS / 10
