import pytest

from games.live import presence


@pytest.fixture(autouse=True)
def _steady_presence(monkeypatch):
    """Nobody is in from an earlier test, and nobody drops out because the machine is slow."""
    monkeypatch.setattr(presence, "_seen_at", {})
    monkeypatch.setattr(presence, "ONLINE_SECONDS", 3600)
