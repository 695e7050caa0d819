"""Passes news between web processes over Redis. Without REDIS_URL it does nothing."""

import json
import logging
import queue
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import redis
from django.conf import settings

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
# News is gathered for this long after each message; for longer when the only process that heard was this one.
GATHER_SECONDS, GATHER_ALONE_SECONDS = 0.01, 0.5

_sender = secrets.token_hex(8)
_unsent: queue.Queue[dict[str, Any]] = queue.Queue(maxsize=10_000)


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=2, health_check_interval=10
    )


def publish(**news: Any) -> None:
    """Never waits: news that can't be sent is dropped."""
    if settings.REDIS_URL:
        _start_publishing()
        with suppress(queue.Full):
            _unsent.put_nowait(news)


def subscribe(*, on_news: Callable[[dict[str, Any]], None], on_state: Callable[[bool], None]) -> None:
    """`on_state` hears whether Redis is reached, each time that changes."""
    if settings.REDIS_URL:
        threading.Thread(target=_listen, args=(on_news, on_state), name="relay-in", daemon=True).start()


def _channel() -> str:
    return f"{settings.REDIS_PREFIX}:tables"


@cache
def _start_publishing() -> None:
    threading.Thread(target=_send, name="relay-out", daemon=True).start()


def _send() -> None:
    while True:
        batch = [_unsent.get()]
        with suppress(queue.Empty):
            while True:
                batch.append(_unsent.get_nowait())
        try:
            hearers = client().publish(_channel(), json.dumps({"sender": _sender, "news": batch}))
            time.sleep(GATHER_ALONE_SECONDS if hearers == 1 else GATHER_SECONDS)
        except redis.RedisError:
            time.sleep(RETRY_SECONDS)


def _listen(on_news: Callable[[dict[str, Any]], None], on_state: Callable[[bool], None]) -> None:
    is_reached = True
    while True:
        try:
            with client().pubsub(ignore_subscribe_messages=True) as subscription:
                subscription.subscribe(_channel())
                if not is_reached:
                    on_state(is_reached := True)
                while True:
                    if message := subscription.get_message(timeout=1):
                        packet = json.loads(message["data"])
                        for news in packet["news"] if packet["sender"] != _sender else ():
                            on_news(news)
        except redis.RedisError as error:
            if is_reached:
                logger.warning("Redis can't be reached (%s). Play goes on by polling.", error)
                on_state(is_reached := False)
            time.sleep(RETRY_SECONDS)
