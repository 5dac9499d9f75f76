import pytest
from cast import World
from oauth_client import ISSUER, OAuthClient
from visitor import Visitor


@pytest.fixture
def public(tmp_path):
    """The usual cast, behind a proxy that ends HTTPS."""
    with World(tmp_path, None, public_url=ISSUER) as made:
        yield made


@pytest.fixture
def client(public):
    return OAuthClient(public, Visitor(public, public.owner))


@pytest.fixture
def client_on_each_engine(world):
    world.restart(public_url=ISSUER)
    return OAuthClient(world, Visitor(world, world.owner))
