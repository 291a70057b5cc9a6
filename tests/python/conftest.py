import gc
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from rankring import (
    IntervalRanking,
    KeyedRing,
    RankedDict,
    Ranking,
    Ring,
    TreeList,
    WeightedDict,
    WeightedList,
)

PRELUDE = f"""
import sys
sys.path.append({str(Path(__file__).parent)!r})
from helpers import append, make
from rankring import {{}} as Kind
"""

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def kinds(name, *classes):
    return pytest.fixture(name=name, params=classes, scope="session")(lambda request: request.param)


any_kind = kinds("kind", Ranking, IntervalRanking, Ring, KeyedRing)
any_class = kinds(
    "cls",
    Ranking,
    IntervalRanking,
    Ring,
    KeyedRing,
    TreeList,
    WeightedList,
    RankedDict,
    WeightedDict,
)
any_holder = kinds(
    "holder", Ranking, Ring, KeyedRing, TreeList, WeightedList, RankedDict, WeightedDict
)
any_list = kinds("list_kind", TreeList, WeightedList)
any_dict = kinds("dict_kind", RankedDict, WeightedDict)
any_ranking = kinds("ranking_kind", Ranking, IntervalRanking)
any_keyed = kinds("keyed_kind", Ranking, IntervalRanking, KeyedRing)
any_hashed = kinds("hashed_kind", Ranking, KeyedRing)
any_of_objects = kinds("object_kind", Ranking, Ring, KeyedRing)


def pytest_collection_finish():
    gc.freeze()  # many tests run the collector, which now skips all that has been imported


@pytest.fixture
def run_alone():
    """Runs a script in a new interpreter, which must exit cleanly, and returns its output."""

    def run(kind, script):
        source = PRELUDE.format(kind.__name__) + textwrap.dedent(script)
        done = subprocess.run(
            [sys.executable, "-c", source], capture_output=True, text=True, timeout=120
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run
