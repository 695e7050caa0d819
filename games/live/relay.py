"""Passes news between web processes over Redis. Without REDIS_URL it does nothing."""

import json
import logging
import queue
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

import redis
from django.conf import settings

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
# With no news, an empty message is sent this often. Redis is taken for down once none has come back for so long.
ECHO_SECONDS, SILENT_SECONDS = 1, 5
# News is gathered for this long after each message; for longer when the only process that heard was this one.
GATHER_SECONDS, GATHER_ALONE_SECONDS = 0.01, 0.5

_sender = secrets.token_hex(8)
_is_reached = True
_unsent: queue.Queue[dict[str, Any]] = queue.Queue(maxsize=10_000)


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=2, health_check_interval=10
    )


def is_reached() -> bool:
    """As last seen, so that nobody waits to find out."""
    return _is_reached


def publish(**news: Any) -> None:
    """Never waits: news that can't be sent is dropped."""
    if settings.REDIS_URL:
        _start_publishing()
        with suppress(queue.Full):
            _unsent.put_nowait(news)


def subscribe(*, on_news: Callable[[dict[str, Any]], None], on_state: Callable[[bool], None]) -> None:
    """`on_state` hears whether Redis is reached, each time that changes."""
    if settings.REDIS_URL:
        _start_publishing()
        threading.Thread(target=_listen, args=(on_news, on_state), name="relay-in", daemon=True).start()


def _channel() -> str:
    return f"{settings.REDIS_PREFIX}:tables"


@cache
def _start_publishing() -> None:
    threading.Thread(target=_send, name="relay-out", daemon=True).start()


def _send() -> None:
    while True:
        batch = []
        with suppress(queue.Empty):
            batch.append(_unsent.get(timeout=ECHO_SECONDS))
            while True:
                batch.append(_unsent.get_nowait())
        try:
            hearers = client().publish(_channel(), json.dumps({"sender": _sender, "news": batch}))
            time.sleep(GATHER_ALONE_SECONDS if hearers == 1 else GATHER_SECONDS)
        except redis.RedisError:
            time.sleep(RETRY_SECONDS)


def _listen(on_news: Callable[[dict[str, Any]], None], on_state: Callable[[bool], None]) -> None:
    global _is_reached
    while True:
        try:
            for packet in _packets():
                if packet["sender"] != _sender:
                    for news in packet["news"]:
                        on_news(news)
                elif not _is_reached:
                    on_state(_is_reached := True)
        except redis.RedisError as error:
            if _is_reached:
                logger.warning("Redis can't be reached (%s). Play goes on by polling.", error)
                on_state(_is_reached := False)
            time.sleep(RETRY_SECONDS)


def _packets() -> Iterator[dict[str, Any]]:
    """A Redis that hangs raises nothing, so only hearing this process's own messages shows that news gets through."""
    with client().pubsub(ignore_subscribe_messages=True) as subscription:
        subscription.subscribe(_channel())
        echoed_at = time.monotonic()
        while time.monotonic() - echoed_at < SILENT_SECONDS:
            if message := subscription.get_message(timeout=ECHO_SECONDS):
                packet = json.loads(message["data"])
                if packet["sender"] == _sender:
                    echoed_at = time.monotonic()
                yield packet
    raise redis.TimeoutError(f"it has passed nothing on for {SILENT_SECONDS} seconds")
