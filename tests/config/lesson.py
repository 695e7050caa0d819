"""Children who play over real HTTP as their pages do, and the checks that nothing they did was lost."""

import json
import queue
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random

import httpx
from django.apps import apps
from django.db import connection

from analytics import aggregation
from analytics.models import Answer, Cursor, Summary
from classrooms import student_session
from games import history, play
from games.models import Event, Match
from tests import cast, playing

CSRF = "c" * 32


def new_class(size):
    return cast.make_students(cast.make_class(cast.make_teacher()), size)


class Page:
    """One child's signed-in page."""

    def __init__(self, student, url):
        cookies = {student_session.COOKIE: cast.student_cookie(student), "csrftoken": CSRF}
        headers = {"X-CSRFToken": CSRF, "Accept": "application/json"}
        self.student = student
        self.http = httpx.Client(
            base_url=url, cookies=cookies, headers=headers, timeout=60, trust_env=False, verify=False
        )

    def next_move(self, match):
        table = play.load(match.pk)
        seat = table.seat_of(self.student.pk)
        return playing.move_json(table, seat, table.rules.moves(table.state, seat)[0])

    def send(self, match, move):
        return self.http.post(f"/play/{match.pk}/move/", json=move)

    def listen(self):
        """A queue of the stream's status, then its messages, then None once it ends."""
        heard = queue.Queue()

        def read():
            with suppress(httpx.HTTPError), self.http.stream("GET", "/play/stream?page=one") as stream:
                heard.put(stream.status_code)
                for line in stream.iter_lines():
                    if line.startswith("data: {"):
                        heard.put(json.loads(line.removeprefix("data: ")))
            heard.put(None)

        threading.Thread(target=read, daemon=True).start()
        return heard


class BusyTable(threading.Thread):
    """Plays game after game without a pause, resending each move until it is answered."""

    def __init__(self, game, pages, seed):
        super().__init__(daemon=True)
        self.game, self.pages, self.chance = game, pages, Random(seed)
        self.acknowledged, self.unanswered, self.failure, self.is_wanted = [], 0, None, True
        self.deal()

    def deal(self):
        # Patient, so that the server's clock plays nothing while a test checks a table that has stopped.
        students = [page.student for page in self.pages]
        self.match = playing.open_table(self.game, students, seed=self.chance.random(), patience=600)

    def count(self):
        assert self.failure is None, self.failure
        return len(self.acknowledged)

    def run(self):
        try:
            while self.is_wanted:
                table = play.load(self.match.pk)
                if table.is_open:
                    self.move(table, self.chance.choice(table.waiting))
                else:
                    self.deal()
        except Exception as error:
            self.failure = repr(error)
        finally:
            connection.close()

    def move(self, table, seat):
        sent = playing.move_json(table, seat, playing.at_random(table, seat, self.chance))
        while self.is_wanted:
            try:
                reply = self.pages[seat].send(self.match, sent)
            except httpx.TransportError as error:
                self.unanswered += not isinstance(error, httpx.ConnectError)
            else:
                if reply.status_code not in (429, 503):
                    assert reply.status_code == 200, reply.text
                    if reply.json()["refused"] is None:
                        self.acknowledged.append((self.match.pk, f"{seat}:{sent['id']}"))
                    return
            time.sleep(0.05)


@contextmanager
def in_full_swing(*urls):
    """FRAX and Capture at once. With several servers, neighbours are on different ones."""
    pages = [Page(student, urls[number % len(urls)]) for number, student in enumerate(new_class(6))]
    tables = [BusyTable("frax", pages[:4], 1), BusyTable("capture", pages[4:], 2)]
    for table in tables:
        table.start()
    try:
        yield tables
    finally:
        for table in tables:
            table.is_wanted = False
        for table in tables:
            table.join()


def every_table_moves(tables, times=1):
    wanted = [(table, table.count() + times) for table in tables]
    deadline = time.monotonic() + 120
    while not all(table.count() >= goal for table, goal in wanted):
        assert time.monotonic() < deadline, "A table has stopped"
        time.sleep(0.005)


def assert_whole(acknowledged=()):
    """Each acknowledged move is stored once, and every game's events lead exactly to its stored state."""
    stored = Counter(Event.objects.exclude(move_id=None).values_list("match_id", "move_id"))
    assert [move for move in acknowledged if stored[move] != 1] == []
    assert Match.objects.exists()
    for match in Match.objects.all():
        steps = list(history.replay(match))
        assert [step.record.number for step in steps] == list(range(1, match.last_event + 1))
        assert steps[-1].after == play.load(match.pk).state


def assert_reports_equal_a_rebuild():
    def reports():
        answers = [{**row, "id": None} for row in Answer.objects.order_by("match", "event", "part").values()]
        return answers, dict(Summary.objects.values_list("student", "record"))

    assert not Cursor.objects.behind().exists()
    live = reports()
    assert live[0]
    assert aggregation.rebuild() == []
    assert reports() == live


def everything():
    """Every row of every installed model."""
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}
