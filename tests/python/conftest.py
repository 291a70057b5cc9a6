import subprocess
import sys
import textwrap

import pytest
from hypothesis import HealthCheck, settings
from rankring import IntervalRanking, KeyedRing, Ranking, Ring

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def kinds(name, *classes):
    return pytest.fixture(name=name, params=classes, scope="session")(lambda request: request.param)


any_kind = kinds("kind", Ranking, IntervalRanking, Ring, KeyedRing)
any_ranking = kinds("ranking_kind", Ranking, IntervalRanking)
any_keyed = kinds("keyed_kind", Ranking, IntervalRanking, KeyedRing)
any_hashed = kinds("hashed_kind", Ranking, KeyedRing)
any_of_objects = kinds("object_kind", Ranking, Ring, KeyedRing)


@pytest.fixture
def run_alone():
    """Runs a script in a new interpreter, which must exit cleanly, and returns its output."""

    def run(kind, script):
        source = f"from rankring import {kind.__name__} as Kind\n{textwrap.dedent(script)}"
        done = subprocess.run(
            [sys.executable, "-c", source], capture_output=True, text=True, timeout=120
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run
