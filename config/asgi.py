"""The web process: streams are held here, and every other request goes to Django on a few pooled threads."""

import asyncio
import gc
import os
import re
import sys
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_wsgi = get_wsgi_application()

from classrooms.privacy import log  # noqa: E402 - these need Django set up
from config.jobs.handing_over import waiting_for_jobs  # noqa: E402
from config.templating.ahead import load_screens  # noqa: E402
from config.web import compression, health, request_size  # noqa: E402
from config.web.board_lane import BoardLane  # noqa: E402
from config.web.lanes import Lane, django_with  # noqa: E402
from config.web.password_queue import PasswordQueue  # noqa: E402
from config.web.table_lane import TableLane  # noqa: E402
from games import right_of_way  # noqa: E402
from games.live import news, streams  # noqa: E402

THREADS = 3
_IS_SQLITE = connection.vendor == "sqlite"
# SQLite writes one move at a time, so a second thread would only wait for its lock.
TABLE_THREADS = 1 if _IS_SQLITE else 4
# The longest that a page stands aside for moves.
GIVE_WAY_SECONDS = 2
# Nobody is waiting for a board's refresh, so it can for longer. Its page gives up after 8 seconds.
BOARDS_GIVE_WAY_SECONDS = 4
# A move gives up the interpreter at every query. By default it would wait 5 ms each time behind a report being made.
SWITCH_SECONDS = 0.001

_AT_A_TABLE = re.compile(r"/play/(latest|[0-9]+/move)/")
_A_BOARD = re.compile(r"/(sessions/[0-9]+/(board|today)|classes/[0-9]+/students/waiting)/")
_PAUSING = re.compile(r"(/api/v1)?/(sessions/[0-9]+/(pause|resume)|classes/[0-9]+/groups(/control)?)/")
_COMING_IN = re.compile(r"/((join|card)/.*|sign-out/|play/|api/v1/me/sign-in/)?")
_WITH_A_PASSWORD = re.compile(r"/(teacher/(sign-in|welcome/.+|reset/.+)|account/password)/")

_pages = Lane("pages", _wsgi, THREADS, give_way_seconds=GIVE_WAY_SECONDS)
_pages_and_jobs = waiting_for_jobs(_pages)
# One thread, since several would only take the interpreter from each other at every row.
_boards = BoardLane("boards", _wsgi, 1 if _IS_SQLITE else THREADS, give_way_seconds=BOARDS_GIVE_WAY_SECONDS)
_boards_and_jobs = waiting_for_jobs(_boards)
# Moves never queue behind a class that is signing in, or behind teachers' pages.
_tables = TableLane("tables", django_with(settings.TABLE_MIDDLEWARE), TABLE_THREADS, shares_syncs=_IS_SQLITE)
# What needs no database never waits for it, so a process whose other threads all do is not taken for dead.
_quick = Lane("quick", _wsgi, 1)
# Neither Pause nor a child's sign-in queues behind a slow page, nor behind the other.
_pausing = Lane("pausing", _wsgi, 2)
_coming_in = Lane("coming-in", _wsgi, 2, give_way_seconds=GIVE_WAY_SECONDS)
# These wait for the school's provider, which may be slow.
_school_accounts = Lane("school-accounts", _wsgi, 2, give_way_seconds=GIVE_WAY_SECONDS)
_passwords = PasswordQueue(
    Lane("passwords", _wsgi, 1),
    when_full=Lane("refusing", django_with([*settings.TABLE_MIDDLEWARE, "config.web.password_queue.refuse_all"]), 1),
)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await receive()
        _start()
        beats = asyncio.create_task(streams.keep_beating())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        beats.cancel()
        await asyncio.to_thread(log.views.save_and_let_go)
        await send({"type": "lifespan.shutdown.complete"})
    elif scope["path"] == streams.PATH:
        await streams.serve(scope, receive, compression.for_stream(scope, send), threads=_coming_in.threads)
    else:
        await request_size.receive_whole(_lane_for(scope), scope, receive, send)


def _lane_for(scope: Any) -> request_size.App:
    path, is_post = scope["path"], scope["method"] == "POST"
    # A home page polls the same address as a table, but is drawn afresh each time.
    if _AT_A_TABLE.fullmatch(path) and b"place=home" not in scope["query_string"]:
        return _at_a_table
    if path == health.ALIVE or path.startswith(settings.STATIC_URL):
        return _quick
    if not is_post and _A_BOARD.fullmatch(path):
        return _boards_and_jobs
    if is_post and _PAUSING.fullmatch(path):
        return _pause
    if is_post and _WITH_A_PASSWORD.fullmatch(path):
        return _passwords
    if path.startswith("/school/sign-in/"):
        return _school_accounts
    return _coming_in if _COMING_IN.fullmatch(path) else _pages_and_jobs


async def _at_a_table(scope: Any, body: Any, send: Any) -> None:
    with right_of_way.taken():
        await _tables(scope, body, send)


async def _pause(scope: Any, body: Any, send: Any) -> None:
    with right_of_way.taken():
        await _pausing(scope, body, send)


def _start() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    get_resolver().url_patterns  # noqa: B018 - loads the views, so that they are frozen too
    load_screens()
    # A full collection stops every table, and most of what it would look through is code that lives for ever.
    gc.freeze()
    gc.set_threshold(10_000, 20, 50)
    news.start()
    log.views.keep_saving()
