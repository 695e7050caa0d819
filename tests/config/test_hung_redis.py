"""A Redis of the test's own that still takes connections, and does nothing with what it is sent."""

import signal

import httpx
import pytest
import redis

from tests import serving
from tests.config import lesson
from tests.serving import wait_until


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a way to freeze a process")
def test_pages_poll_while_redis_hangs_and_stream_again_afterwards(laptop, own_redis, subtests):
    laptop.environment |= {"REDIS_URL": own_redis.url}
    control = redis.Redis.from_url(own_redis.url)
    hangs = {
        "frozen": (
            lambda: own_redis.process.send_signal(signal.SIGSTOP),
            lambda: own_redis.process.send_signal(signal.SIGCONT),
        ),
        "answering pings, and passing nothing on": (
            lambda: control.client_pause(600_000, all=False),
            control.client_unpause,
        ),
    }
    with control, laptop.start("serve", "--port", "0") as server:
        serving.wait_for_address(server)
        page = lesson.Page(lesson.new_class(1)[0], server.url)

        def open_stream():
            return wait_until(lambda: (heard := page.listen()).get(timeout=60) == 200 and heard, what="a stream")

        def health():
            return httpx.get(f"{server.url}/readyz?only=redis", trust_env=False, timeout=60).json()["redis"]

        stream = open_stream()
        for name, (hang, recover) in hangs.items():
            with subtests.test(name):
                hang()
                assert stream.get(timeout=60) is None
                assert page.listen().get(timeout=60) == 503
                assert page.http.get("/play/latest/").json()["place"] == "home"
                wait_until(lambda: health() == "down", what="the health check to notice")
                recover()
                wait_until(lambda: health() == "ok", what="Redis")
                stream = open_stream()
        assert "Traceback" not in server.output()


def test_the_health_check_asks_redis_nothing(db, client, settings, monkeypatch):
    settings.REDIS_URL = "redis://127.0.0.1:1/0"
    monkeypatch.setattr("games.live.relay.client", lambda: pytest.fail("A request waited for Redis"))
    for is_reached, status in ((False, 503), (True, 200)):
        monkeypatch.setattr("config.web.health._last", None)
        monkeypatch.setattr("games.live.relay._is_reached", is_reached)
        assert client.get("/readyz?only=redis").status_code == status
