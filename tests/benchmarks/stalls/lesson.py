"""The lesson that must not be held up: a table's moves, a teacher's Pause and a child's card, each on a schedule."""

import gc
import threading
import time
from itertools import cycle
from random import Random

from django.db import connection

from analytics.simulation import Child, next_move
from classrooms import student_session
from games import play
from tests import cast, playing
from tests.benchmarks.stalls.browser import Browser
from tests.benchmarks.stalls.school import browser_of

EVERY_SECONDS = 0.1
JSON = {"Accept": "application/json"}


class Lesson:
    def __init__(self, urls):
        self.urls, self.errors, self.is_over = urls, [], threading.Event()
        probes = {"move": self._moves(), "pause": self._pauses(), "card": self._cards()}
        self.samples = {name: [] for name in probes}  # when each request was due, and when it was answered
        self.threads = [threading.Thread(target=self._probe, args=each, daemon=True) for each in probes.items()]

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, *failure):
        self.is_over.set()
        for thread in self.threads:
            thread.join()

    def during(self, action):
        """By probe, the seconds that each request took of those that were due while the action ran."""
        gc.disable()  # a collection in this process would stop the probes, and count against the server
        try:
            began = time.monotonic()
            action()
            ended = time.monotonic()
        finally:
            gc.enable()
        while not all(each and each[-1][0] > ended for each in self.samples.values()):
            assert all(each.is_alive() for each in self.threads), self.errors
            time.sleep(EVERY_SECONDS)
        return {
            name: [answered - due for due, answered in samples if began <= due <= ended + EVERY_SECONDS]
            for name, samples in self.samples.items()
        }

    def _probe(self, name, requests):
        """A stall counts for every request that would have been sent during it, not just for the one that met it."""
        chance = Random(name)
        try:
            for send in requests:
                if self.is_over.wait(chance.uniform(0.5, 1.5) * EVERY_SECONDS):
                    return
                due = time.monotonic()
                reply = send()
                answered = time.monotonic()
                if reply.is_error or (name != "card" and reply.json()["refused"]):
                    self.errors.append(f"{name}: {reply.status_code} {reply.text[:100]}")
                while due < answered:
                    self.samples[name].append((due, answered))
                    due += EVERY_SECONDS
        except Exception as error:
            self.errors.append(f"{name}: {error!r}")
        finally:
            connection.close()

    def _moves(self):
        students, chance = _a_class(4), Random(1)
        devices = {
            each.pk: Browser(self.urls, **{student_session.COOKIE: cast.student_cookie(each)}) for each in students
        }
        # Enough for ten minutes. Opening one later would wait for the database, unmeasured.
        matches = [playing.open_table("frax", students, seed=seed, patience=3600, rounds=40) for seed in range(12)]

        def requests():
            for match in matches:
                while (table := play.load(match.pk)).is_open:
                    seat = table.waiting[0]
                    sent = playing.move_json(table, seat, next_move(Child(), table, seat, chance))
                    device = devices[table.sitters[seat].student_id]
                    yield lambda: device.send(f"/play/{match.pk}/move/", json=sent, headers=JSON)  # noqa: B023

        return requests()

    def _pauses(self):
        """Pause and Resume in turn, in another class."""
        session = playing.open_table("frax", _a_class(4), patience=3600).assignment
        teacher = browser_of(session.classroom.owner, self.urls)
        paths = cycle(f"/sessions/{session.pk}/{control}/" for control in ("pause", "resume"))
        return cycle([lambda: teacher.send(next(paths), data={}, headers=JSON)])

    def _cards(self):
        keys, device = cycle(each.card_key for each in _a_class(30)), Browser(self.urls)

        def scan():
            reply = device.send(f"/card/{next(keys)}/")
            assert student_session.COOKIE in reply.cookies or reply.is_error
            device.http.cookies.clear()
            return reply

        return cycle([scan])


def _a_class(size):
    return cast.make_students(cast.make_class(cast.make_teacher(), "In a lesson"), size)
