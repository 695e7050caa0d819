"""The web process: streams are held here, and every other request goes to Django on a few pooled threads."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

THREADS = 6

_wsgi: Any = get_wsgi_application()
_django = WSGIMiddleware(_wsgi, workers=THREADS)
# A thread of its own, so that a process whose threads all wait for the database is not taken for dead.
_monitor = WSGIMiddleware(_wsgi, workers=1)

from config.web import compression, health, request_size  # noqa: E402 - these need Django set up
from games.live import news, streams  # noqa: E402


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await receive()
        news.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})
    elif scope["path"] == streams.PATH:
        await streams.serve(scope, receive, compression.for_stream(scope, send), threads=_django.executor)
    else:
        await request_size.receive_whole(_monitor if scope["path"] == health.ALIVE else _django, scope, receive, send)
