"""Live updates, from a real server."""

import asyncio
import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psutil
from django.db import connection
from django.urls import reverse

from classrooms import languages
from games import play
from games.live import listeners, streams
from games.rules.frax.moves import PlayCard
from tests import cast, playing

CSRF = "c" * 32


class Device:
    def __init__(self, port, cookie):
        self.port = port
        self.headers = {"Cookie": f"student={cookie}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def request(self, method, path, body=None):
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        link.request(method, path, body, self.headers | {"Connection": "close"})
        return link.getresponse()

    def listen(self, page="tab"):
        stream = self.request("GET", f"{streams.PATH}?page={page}")
        if stream.status == 200:
            assert next_event(stream, beats=True)[0] == "beat"
        return stream

    def move(self, match, seat, page="tab"):
        sent = playing.move_json(play.load(match.pk), seat, PlayCard(0)) | {"page": page}
        with closing(self.request("POST", reverse("games:move", args=[match.pk]), json.dumps(sent))) as reply:
            assert json.load(reply)["refused"] is None


def next_event(stream, beats=False):
    """Its name and data, or None when the stream has ended."""
    name, data, deadline = "message", "", time.monotonic() + 60
    while line := stream.readline().decode():
        assert time.monotonic() < deadline, "Only heartbeats came"
        if line.startswith("event:"):
            name = line[6:].strip()
        elif line.startswith("data:"):
            data = line[5:].strip()
        elif beats or name != "beat":
            return name, data and json.loads(data)
        else:
            name = "message"
    return None


def devices_of(server, students):
    return [Device(server.port, cast.student_cookie(each)) for each in students]


def test_a_stream_is_in_its_listeners_language_whoever_moved(server, classroom, students):
    languages.choose_for_child(student=students[0], language="es")
    languages.choose_for_child(student=students[3], language="es")
    ada, ben, cleo, dev = devices_of(server, students)
    cleo.headers["Accept-Language"] = "es-MX"
    match = playing.open_table("frax", students)
    with closing(ada.listen()) as adas, closing(ben.listen()) as bens, closing(cleo.listen()) as cleos:
        for mover, seat, count in [(dev, 3, 1), (ben, 1, 2)]:
            mover.move(match, seat, page="another")
            heard = [next_event(each)[1] for each in (adas, bens, cleos)]
            assert [f"{count} de 4" in each["ready"] for each in heard] == [True, False, True]
            assert heard[1]["ready"] == f"{count} of 4 ready"
            if count == 1:
                assert ["Goal: " in each["html"] for each in heard] == [False, True, False]


def test_a_stream_carries_its_own_seats_screen_and_within_a_phase_only_the_count(server, students):
    ada, *others = devices_of(server, students)
    match = playing.open_table("frax", students)
    with closing(ada.listen()) as stream:
        others[0].move(match, 1, page="bens")
        assert next_event(stream)[1]["ready"] == "1 of 4 ready"
        others[1].move(match, 2, page="cleos")
        _name, quiet = next_event(stream)
        assert (quiet["ready"], "html" in quiet) == ("2 of 4 ready", False)
        ada.move(match, 0)
        others[2].move(match, 3, page="devs")
        _name, shown = next_event(stream)
        assert shown["html"] == json.load(ada.request("GET", reverse("games:latest")))["html"]

        assert ada.request("POST", reverse("classrooms:student-sign-out")).status == 302
        while event := next_event(stream):
            last = event
        assert last[0] == "moved"
    assert ada.listen().status == 401


def test_a_child_may_hold_only_a_few_streams(server, students):
    (ada,) = devices_of(server, students[:1])
    opened = [ada.listen(f"tab{number}") for number in range(listeners.MOST_STREAMS_A_STUDENT + 1)]
    assert [each.status for each in opened[-2:]] == [200, 429]
    assert b"too many tabs" in opened[-1].read()
    assert ada.listen("tab0").status == 200
    assert next_event(opened[0]) is None


def database_connections(process):
    if connection.vendor == "sqlite":
        return sum(each.path.endswith("-wal") for each in process.open_files())
    with connection.cursor() as cursor:
        cursor.execute("select count(*) from pg_stat_activity where datname = current_database()")
        return cursor.fetchone()[0]


def test_two_hundred_streams_take_no_more_threads_or_connections_than_a_few(server, classroom):
    children, process = cast.make_students(classroom, 100), psutil.Process(server.process.pid)
    devices = devices_of(server, children)
    match = playing.open_table("frax", children[-2:])
    with ExitStack() as stack:
        counts = []
        for group in (devices[:20], devices[20:]):
            opened = [stack.enter_context(closing(each.listen(tab))) for each in group for tab in ("a", "b")]
            counts.append((process.num_threads(), database_connections(process)))
        devices[-2].move(match, 0)
        assert next_event(opened[-1])[1]["ready"] == "1 of 2 ready"
    # The fixed pools may still be filling; a cost for each stream would add 160.
    assert all(after - before <= 6 for before, after in zip(*counts, strict=True))
    assert counts[0][1] > 0


def test_every_stream_hears_a_heartbeat(monkeypatch):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 2)

    async def listen():
        pages = [listeners.Listener(number, "tab", None, None, asyncio.get_running_loop()) for number in (1, 2)]
        monkeypatch.setattr(listeners, "everyone", lambda: pages)
        beats = asyncio.create_task(streams.keep_beating())
        heard = [await asyncio.wait_for(page.outbox.get(), 60) for page in pages]
        beats.cancel()
        return heard

    with ThreadPoolExecutor(1) as thread:  # a browser test may have left its own loop on this one
        assert thread.submit(asyncio.run, listen()).result() == [streams.BEAT] * 2
