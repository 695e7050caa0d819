"""The real ASGI app, with a thread in place of a job's process. A test decides when that thread may answer."""

import asyncio
import threading

import httpx
import pytest
from django.db import connections

from config import asgi
from config.jobs import child, handing_over, pages
from config.jobs.process import Ended
from config.jobs.runner import Runner
from config.web.lanes import Lane
from tests import cast
from tests.serving import wait_until

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
TOKEN = "t" * 32


class StandIn:
    is_killed, used_at = False, 0

    def __init__(self, site):
        self.site = site

    @property
    def is_alive(self):
        return not (self.is_killed or self.site.is_closed)

    def answer(self, scope, body, report):
        self.site.begun.append(scope["path"])
        self.site.processes.append(self)
        wait_until(lambda: self.site.may_answer.is_set() or not self.is_alive)
        if not self.is_alive:
            raise Ended
        return child.answer(self.site.lane.django, scope, body, lambda *said: self.site.progress.append(said))

    def kill(self):
        self.is_killed = True

    close = kill


class Site:
    def __init__(self):
        self.may_answer, self.begun, self.processes, self.progress = threading.Event(), [], [], []
        self.runner = self.new_runner()
        # One thread, so that a request which kept it would stop every other.
        self.lane = Lane("pages", asgi._pages.django, 1)
        self.sessions, self.is_closed = {}, False

    def new_runner(self):
        runner = Runner(lambda: StandIn(self))
        runner._is_tidying = True  # the test says what time it is
        return runner

    def ask(self, teacher, path, data=None, headers=BROWSER, **more):
        if teacher and teacher not in self.sessions:
            self.sessions[teacher] = cast.client_for(teacher).cookies["sessionid"].value
        cookies = {"sessionid": self.sessions.get(teacher, ""), "csrftoken": TOKEN}

        async def send():
            transport = httpx.ASGITransport(asgi.application)
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost", cookies=cookies) as http:
                method = "GET" if data is None and not more else "POST"
                return await http.request(method, path, data=data, headers=headers | {"X-CSRFToken": TOKEN}, **more)

        return asyncio.run(send())

    def state(self, teacher, page):
        return self.ask(teacher, page, headers={"Accept": "application/json"}).json()

    def start(self, teacher, path, data=None, **more):
        """Gives the job's page, having been there."""
        reply = self.ask(teacher, path, data, **more)
        assert reply.status_code == 303, reply.text
        assert self.ask(teacher, reply.headers["Location"]).status_code == 200
        return reply.headers["Location"]

    def finish(self, teacher, page):
        """Gives the address of the result."""
        self.may_answer.set()
        self.runner.find(page.split("/")[2]).over.result(60)
        self.may_answer.clear()
        return self.state(teacher, page)["result"]


@pytest.fixture
def site(transactional_db, monkeypatch):
    site = Site()
    monkeypatch.setattr(asgi, "_lane_for", lambda scope: handing_over.waiting_for_jobs(site.lane))
    monkeypatch.setattr(handing_over, "MOMENT_SECONDS", 0)
    monkeypatch.setattr("analytics.reports.period.MOST_ANSWERS_IN_A_REQUEST", 3)
    for module in (handing_over, pages):
        monkeypatch.setattr(module, "runner", site.runner)
    yield site
    site.runner._start_next = lambda: None
    site.is_closed = True
    for thread in threading.enumerate():
        if thread.name == "job":
            thread.join()
    site.lane.threads.submit(connections.close_all).result()
