import pytest
from playwright.sync_api import expect

from tests.browser.devices import NEEDS_CHROMIUM, Devices, chromium_path, launched

# Generous, since a test only ever waits this long when it is about to fail.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def chromium():
    if not chromium_path():
        pytest.skip(NEEDS_CHROMIUM)
    with launched() as browser:
        yield browser


@pytest.fixture
def devices(chromium, server):
    with Devices(chromium, server.port) as opened:
        yield opened
