import os

import pytest
from cast import World
from hypothesis import HealthCheck, settings
from rig.postgres import Cluster
from rig.server import Installation

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_real_installation(tmp_path_factory):
    """Whatever a test forgets to configure must not reach the developer's own data."""
    for name in [name for name in os.environ if name.startswith("MEMOLEDGER_")]:
        del os.environ[name]
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data-home"))


@pytest.fixture(scope="session")
def cluster():
    with Cluster(durable=False) as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        yield None
        return
    cluster = request.getfixturevalue("cluster")
    url = cluster.new_database()
    yield url
    cluster.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture
def world(tmp_path, database_url):
    """The usual cast, on each engine."""
    with World(tmp_path, database_url) as made:
        yield made


@pytest.fixture
def embedded(tmp_path):
    """The usual cast, where the engine plays no part."""
    with World(tmp_path, None) as made:
        yield made


@pytest.fixture
def installation(tmp_path, database_url):
    return Installation(tmp_path, database_url)
