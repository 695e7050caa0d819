import httpx
import pytest

from classrooms.api.throttling import PersonThrottle
from tests.api.callers import Caller
from tests.api.scene import set_scene


@pytest.fixture(autouse=True)
def _fresh_allowances():
    """Ids repeat from test to test."""
    PersonThrottle.cache.clear()


@pytest.fixture
def api(owner):
    return Caller.of(owner)


@pytest.fixture
def scene(owner, teammate, outsider, classroom):
    return set_scene(owner, teammate, outsider, classroom)


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client
