"""The limits that docs/deploy.md states."""

import asyncio
import http.client
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
from django.conf import settings
from django.core.exceptions import ValidationError

from classrooms import students as roster
from classrooms.names import Name
from config import asgi
from config import settings as product_settings
from config.web import request_size
from games import move_rate, play
from games.live import listeners
from games.rules import written
from games.rules.decks import built_in, recipes
from games.rules.refusal import Refusal
from tests import cast, playing, serving
from tests.config import lesson


def test_the_docs_state_the_limits_in_force():
    docs = (serving.PROJECT / "docs" / "deploy.md").read_text(encoding="utf-8")
    rate = product_settings.MOVES_A_SECOND
    burst = rate * move_rate.BURST_SECONDS
    for statement in (
        f"| a request's body | {settings.LARGEST_REQUEST >> 20} MB, or {settings.LARGEST_UPLOAD >> 20} MB",
        f"| a request's address and headers | {request_size.LARGEST_HEAD >> 10} KB",
        f"| a pause in sending a body | {request_size.PATIENCE_SECONDS} seconds",
        f"| moves from one student | {rate} a second on each web process, in bursts of up to {burst} ",
        f"| API requests from one teacher or student | {product_settings.API_REQUESTS_A_MINUTE:,} a minute",
        f"| a student's given or family name | {roster.LONGEST_NAME} characters",
        f"| each number in a fraction | {written.MOST_DIGITS} digits",
        f"| a deck | {recipes.MOST_CARDS} cards",
        f"| streams for one student | {listeners.MOST_STREAMS_A_STUDENT} ",
    ):
        assert statement in docs


def test_requests_too_large_or_too_slow_hold_nothing_up(laptop):
    students = lesson.new_class(2)
    match = playing.open_table("frax", students)
    with laptop.serve() as server, ExitStack() as links:
        page, path = lesson.Page(students[0], server.url), f"/play/{match.pk}/move/"

        def begin(length):
            link = links.enter_context(closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)))
            link.request("POST", path, b"{", {**page.http.headers, "cookie": cookie, "content-length": str(length)})
            return link

        cookie = "; ".join(f"{name}={value}" for name, value in page.http.cookies.items())
        # Refused by its stated size, before it has been sent.
        refused = begin(settings.LARGEST_REQUEST + 1).getresponse()
        assert (refused.status, json.load(refused)["code"]) == (413, "too-large")
        assert page.http.post(path, content=iter([b" " * settings.LARGEST_REQUEST, b" "])).status_code == 413
        files = {"file": b" " * settings.LARGEST_UPLOAD}
        upload = httpx.post(f"{server.url}/join/", files=files, trust_env=False, timeout=60)
        assert (upload.status_code, "10 MB" in upload.text) == (413, True)

        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as link:
            link.sendall(b"GET /healthz HTTP/1.1\r\nCookie: ".ljust(request_size.LARGEST_HEAD, b"c"))
            assert b"longer than 64 KB" in link.makefile("rb").read()

        for _stalled in range(2 * asgi.THREADS):
            begin(100)
        largest = json.dumps(page.next_move(match)).encode().ljust(settings.LARGEST_REQUEST)
        assert page.http.post(path, content=iter([largest])).json()["refused"] is None
    assert "Traceback" not in server.output()


def test_a_sender_who_falls_silent_is_given_up_on(monkeypatch):
    async def note(message):
        sent.append(message)

    monkeypatch.setattr(request_size, "PATIENCE_SECONDS", 0)
    sent, scope = [], {"headers": [(b"content-length", b"100")]}
    # On a thread of its own, since browser tests may have left an event loop running on this one.
    with ThreadPoolExecutor() as threads:
        threads.submit(asyncio.run, request_size.receive_whole(None, scope, asyncio.Event().wait, note)).result()
    assert sent[0]["status"] == 408


def test_moves_beyond_the_rate_wait_and_other_children_play_on(students, settings, monkeypatch):
    settings.MOVES_A_SECOND = 2
    monkeypatch.setattr(move_rate, "_whole_at", {})
    monkeypatch.setattr(move_rate, "monotonic", lambda: now)
    match, now = playing.open_table("frax", students), 0
    clients = [cast.client_for(student) for student in students]

    def send(seat, move):
        return clients[seat].post(f"/play/{match.pk}/move/", move, content_type="application/json")

    table = play.load(match.pk)
    moves = [playing.move_json(table, seat, table.rules.moves(table.state, seat)[0]) for seat in (0, 1)]
    assert {send(0, {}).status_code for _junk in range(2 * move_rate.BURST_SECONDS)} == {200}
    refused = send(0, moves[0])
    assert (refused.status_code, refused["Retry-After"], refused.json()["refused"]) == (429, "1", "too-fast")
    assert play.load(match.pk).match.last_event == table.match.last_event
    assert send(1, moves[1]).json()["refused"] is None
    now += move_rate.RETRY_SECONDS
    assert send(0, moves[0]).json()["refused"] is None


def test_a_name_may_be_just_as_long_as_the_limit(classroom):
    roster.add_students(classroom=classroom, names=[Name("A" * roster.LONGEST_NAME, "", "")])
    with pytest.raises(ValidationError, match=str(roster.LONGEST_NAME)):
        roster.add_students(classroom=classroom, names=[Name("Ada", "O" * (roster.LONGEST_NAME + 1), "")])


def test_a_deck_may_not_be_larger_than_the_limit():
    recipe = recipes.write(built_in.deck_for("hard", 4))
    recipe["cards"] = [card | {"count": recipes.MOST_OF_A_CARD} for card in recipe["cards"]]
    with pytest.raises(Refusal) as refusal:
        recipes.read(recipe)
    assert refusal.value.code == "too-many-cards"
