"""This web process's jobs: whose turn it is, their limits, and their replies, which are kept in memory alone."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from django.db import Error, connection

from config.jobs import shared
from config.jobs.job import KEPT_MINUTES, Job, State, erasures_so_far
from config.jobs.process import Ended, Process

logger = logging.getLogger(__name__)

# A teacher's jobs run one at a time, so nobody can take both.
PROCESSES = 2
MOST_FOR_A_TEACHER, MOST_IN_ALL = 8, 60
MOST_WAIT_SECONDS = 300
MOST_KEPT_BYTES = 30 * 1024 * 1024
IDLE_SECONDS = 120
TIDY_SECONDS = 0.5


class TooMany(Exception):
    def __init__(self, *, are_own: bool) -> None:
        self.are_own = are_own


@dataclass(eq=False)
class Run:
    job: Job
    scope: dict[str, Any]
    body: bytes
    is_claimed: bool = False  # other web processes know of it
    askers: int = 1  # who have yet to be given the reply
    waiting: int = 1  # those of them whose requests are still open
    since: float = field(default_factory=time.monotonic)  # in its present state
    process: Process | None = None
    content: bytes = b""
    over: Future[None] = field(default_factory=Future)


class Runner:
    def __init__(self, start_process: Callable[[], Process] = Process) -> None:
        self._start_process = start_process
        self._lock = threading.RLock()
        self._runs: dict[str, Run] = {}  # oldest first
        self._idle: list[Process] = []
        self._is_tidying = False

    def find(self, job_id: str) -> Run | None:
        return self._runs.get(job_id)

    def join(self, job: Job) -> Run | None:
        """The unfinished run of the same request, if there is one. Raises `TooMany` if there is no room for another."""
        with self._lock:
            unfinished = self._in(State.WAITING, State.RUNNING)
            if same := next((each for each in unfinished if each.job.key == job.key), None):
                same.askers += 1
                same.waiting += 1
                return same
            if sum(each.job.teacher_id == job.teacher_id for each in unfinished) >= MOST_FOR_A_TEACHER:
                raise TooMany(are_own=True)
            if len(unfinished) >= MOST_IN_ALL:
                raise TooMany(are_own=False)
            return None

    def add(self, run: Run) -> Run:
        with self._lock:
            if same := self.join(run.job):
                return same
            self._runs[run.job.id] = run
            self._start_next()
            self._keep_tidy()
            return run

    def given(self, run: Run) -> None:
        """An asker has had the reply at first hand. Once they all have, nobody will come back for it."""
        with self._lock:
            run.askers -= 1
            if not run.askers:
                self._runs.pop(run.job.id, None)

    def left(self, run: Run) -> None:
        """An asker's request is over, with the reply or without."""
        with self._lock:
            run.waiting -= 1

    def wait_until_idle(self, seconds: float) -> None:
        """For the jobs that are running now."""
        with self._lock:
            running = [run.over for run in self._in(State.RUNNING)]
        wait(running, seconds)

    def get_ready(self) -> None:
        with self._lock, suppress(OSError):
            if self._idle:
                self._idle[-1].used_at = time.monotonic()
            elif not self._in(State.RUNNING):
                self._idle.append(self._start_process())
                self._keep_tidy()

    def tidy(self, now: float) -> None:
        with self._lock:
            for run in self._in(State.WAITING):
                if now - run.since > MOST_WAIT_SECONDS:
                    self._end(run, State.TOO_LONG)
            for run in self._in(State.RUNNING):
                if run.process and now - run.since > run.job.seconds:
                    run.process.kill()
                    self._end(run, State.TOO_LONG)
            self._forget_old(now)
            unwanted = [each for each in self._idle if now - each.used_at > IDLE_SECONDS]
            self._idle = [each for each in self._idle if each not in unwanted]
            runs = list(self._runs.values())
        for process in unwanted:
            process.close()
        self._withdraw_after_erasure(runs)
        shared.renew([run.job for run in runs if run.is_claimed])

    def _in(self, *states: State) -> list[Run]:
        return [run for run in self._runs.values() if run.job.state in states]

    def _start_next(self) -> None:
        for run in self._in(State.WAITING):
            busy = [each.job.teacher_id for each in self._in(State.RUNNING)]
            if len(busy) < PROCESSES and run.job.teacher_id not in busy:
                run.job.state, run.since = State.RUNNING, time.monotonic()
                threading.Thread(target=self._run, args=(run,), name="job", daemon=True).start()

    def _run(self, run: Run) -> None:
        job, state = run.job, State.FAILED

        def report(stage: str, done: int, total: int) -> None:
            job.stage, job.done, job.total = stage, done, total

        try:
            run.process = self._free_process()
            job.status, job.headers, run.content = run.process.answer(run.scope, run.body, report)
            state = State.DONE
        except (Ended, OSError) as error:
            if not job.is_over:
                logger.error("A job's process stopped before it had replied (%r).", error.__cause__ or error)
        finally:
            if run.is_claimed:
                shared.finish(job if job.is_over else replace(job, state=state), run.content)
            with self._lock:
                process, run.process = run.process, None
                if is_reusable := (state == State.DONE and not job.is_over):
                    self._idle += filter(None, [process])
                self._end(run, state)
            if process and not is_reusable:
                process.close()
            connection.close()

    def _free_process(self) -> Process:
        """The one used last, which remembers most."""
        with self._lock:
            while self._idle:
                if (process := self._idle.pop()).is_alive:
                    return process
                process.close()
        return self._start_process()

    def _end(self, run: Run, state: State) -> None:
        if not run.job.is_over:
            run.job.state, run.since = state, time.monotonic()
            run.scope, run.body = {}, b""
            run.over.set_result(None)
            self._start_next()

    def _forget_old(self, now: float) -> None:
        room = MOST_KEPT_BYTES
        for run in sorted((each for each in self._runs.values() if each.job.is_over), key=lambda each: -each.since):
            if room <= 0 or now - run.since > KEPT_MINUTES * 60:
                del self._runs[run.job.id]
            room -= len(run.content)

    def _withdraw_after_erasure(self, runs: list[Run]) -> None:
        """But not from under a sender who is about to be given the reply, and would be told that it had failed."""
        if naming := [run for run in runs if run.job.may_show_children and not run.waiting]:
            with suppress(Error):
                erasures = erasures_so_far()
                for run in naming:
                    if run.job.erasures != erasures:
                        run.job.state, run.job.headers, run.content = State.WITHDRAWN, [], b""
                        shared.drop_content(run.job.id)

    def _keep_tidy(self) -> None:
        if not self._is_tidying:
            self._is_tidying = True
            threading.Thread(target=self._tidy_until_empty, name="jobs", daemon=True).start()

    def _tidy_until_empty(self) -> None:
        while True:
            time.sleep(TIDY_SECONDS)
            try:
                self.tidy(time.monotonic())
            except Exception:
                logger.exception("Jobs could not be tidied.")
            connection.close()
            with self._lock:
                if not (self._runs or self._idle):
                    self._is_tidying = False
                    return


runner = Runner()
