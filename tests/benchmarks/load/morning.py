"""Every class signs in, its teacher starts a lesson, and then the clock runs."""

import asyncio
import gc
import sys
import time
from dataclasses import dataclass
from random import Random

from django.conf import settings
from django.db import connection, transaction

from analytics.aggregation import seconds_behind
from analytics.simulation import Child
from classrooms.models import Classroom, Teacher
from games import catalogue, lessons
from games.lessons.forms import SessionForm
from games.models import Assignment, Event
from tests import cast
from tests.benchmarks.load.device import Device
from tests.benchmarks.load.tally import Tally, percentile_ms
from tests.benchmarks.load.teacher import TeachersDevice

CLASS_SIZE = 28
CHILDREN = [Child(), Child(), Child("add-across"), Child(slips=0)]
GAMES = {"all": ["frax", "capture", "frax", "check-up"], "both": ["frax", "capture", "frax"]}
BURST_SECONDS, LONGEST_WAIT = 10, 120


@dataclass
class Class:
    classroom: Classroom
    students: list
    lesson: Assignment | None
    teachers_cookie: str


@transaction.atomic
def make_class(number, size, game):
    teacher = Teacher.objects.create_teacher(email=f"teacher{number}@example.org", name="Teacher", password=None)
    classroom = cast.make_class(teacher, f"Class {number}")
    students = cast.make_students(classroom, size)
    lesson = None
    if game:
        asked = {"game": game, "options": catalogue.kit(game).form.opening({})}
        as_opened = SessionForm(None, classroom=classroom, teacher=teacher, initial=asked)
        # The first classes wait while the rest sign in, and must not be timed out meanwhile.
        lesson = lessons.create(classroom=classroom, game=game, options=as_opened.options(), patience=600)
    return Class(classroom, students, lesson, cast.client_for(teacher).cookies[settings.SESSION_COOKIE_NAME].value)


async def until(condition, what):
    deadline = time.monotonic() + LONGEST_WAIT
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"Gave up waiting for {what}.")
        await asyncio.sleep(0.02)


class Morning:
    def __init__(self, installation, options, report):
        self.installation, self.options, self.report = installation, options, report
        self.tally, self.devices, self.teachers, self.bursts = Tally(), [], [], []
        self.most_behind = self.most_megabytes = 0

    async def run(self):
        options, games = self.options, GAMES.get(self.options.game, [self.options.game])
        sizes = [min(CLASS_SIZE, options.students - first) for first in range(0, options.students, CLASS_SIZE)]
        try:
            for number, size in enumerate(sizes):
                await self._begin_lesson(make_class(number, size, games[number % len(games)]))
                self.report(f"{len(self.devices)} of {options.students} children are at their tables")
            return await self._measure()
        finally:
            await asyncio.gather(*(each.close() for each in (*self.devices, *self.teachers)))

    async def _sign_in(self, group):
        devices = [Device(self.installation.urls, each, group.classroom.code, self.tally) for each in group.students]
        self.devices += devices
        await asyncio.gather(*(device.sign_in() for device in devices))
        await until(lambda: all(device.is_streaming for device in devices), "the streams to open")
        return devices

    async def _begin_lesson(self, group):
        devices = await self._sign_in(group)
        teacher = TeachersDevice(self.installation.urls, group.teachers_cookie, group.lesson, self.tally)
        self.teachers.append(teacher)
        await teacher.start_lesson()
        await until(lambda: all(each.place != "home" and each.is_streaming for each in devices), "the tables")

    async def _measure(self):
        options, installation, tally = self.options, self.installation, self.tally
        latecomers = options.sign_ins and make_class("late", options.sign_ins, None)
        # This process's own pauses would count as the server's.
        gc.freeze()
        sys.setswitchinterval(0.001)
        cpu_before, began = installation.cpu_seconds(), time.monotonic()
        playing = [
            asyncio.create_task(device.play(CHILDREN[number % len(CHILDREN)], Random(number), options.think))
            for number, device in enumerate(self.devices)
        ]
        playing.append(asyncio.create_task(self._watch_gauges()))
        if options.boards:
            playing += [asyncio.create_task(each.watch(Random(each.lesson.pk))) for each in self.teachers]
        playing += [asyncio.create_task(self._keep_arriving(latecomers))] if latecomers else []
        await asyncio.sleep(options.seconds)
        tally.is_closed = True
        # Taps on their way are answered, and the worker takes in the last of them, before the CPU is read.
        await asyncio.sleep(0.5)
        await until(lambda: not any(each.is_sending for each in self.devices), "the last moves")
        while (behind := await asyncio.to_thread(seconds_behind)) and time.monotonic() < began + options.seconds + 60:
            self.most_behind = max(self.most_behind, behind)
            await asyncio.sleep(0.25)
        cpu = {part: seconds - cpu_before[part] for part, seconds in installation.cpu_seconds().items()}
        for task in playing:
            task.cancel()
        for result in await asyncio.gather(*playing, return_exceptions=True):
            if isinstance(result, Exception):
                tally.error(repr(result))
        for fault in installation.faults():
            tally.error(f"logged: {fault}")
        for error, times in tally.errors.most_common(10):
            self.report(f"{times} × {error}")
        return self._figures(cpu)

    def _figures(self, cpu):
        tally = self.tally
        a_move = {part: round(1000 * seconds / max(1, len(tally.moves)), 2) for part, seconds in cpu.items()}
        figures = {
            "students": self.options.students,
            "moves": len(tally.moves),
            "errors": tally.errors.total(),
            "lost_moves": tally.lost(set(Event.objects.exclude(move_id=None).values_list("match_id", "move_id"))),
            "p95_ms": tally.percentile_ms(0.95),
            "cpu_ms_per_move": round(sum(a_move.values()), 2) if tally.moves else None,
            "rss_mb": max(self.most_megabytes, self.installation.megabytes()),
            "p50_ms": tally.percentile_ms(0.5),
            "reports_behind_s": round(self.most_behind, 1),
            "database": connection.vendor,
        }
        if len(a_move) > 1:
            figures["cpu_ms_per_move_in"] = a_move
        if tally.refreshes:
            figures["boards_p95_ms"] = percentile_ms(0.95, tally.refreshes)
        if self.bursts:
            during = [move for move in tally.moves if any(first <= move.tapped <= last for first, last in self.bursts)]
            figures["p95_ms_during_sign_ins"] = tally.percentile_ms(0.95, during)
            figures["slowest_sign_ins_s"] = round(max(last - first for first, last in self.bursts), 1)
        return figures

    async def _watch_gauges(self):
        while True:
            await asyncio.sleep(0.7)
            self.most_behind = max(self.most_behind, await asyncio.to_thread(seconds_behind))
            self.most_megabytes = max(self.most_megabytes, self.installation.megabytes())
            self.installation.cpu_seconds()  # a backend of the database may end before the run does

    async def _keep_arriving(self, group):
        """Each time on new devices, with nothing cached."""
        while True:
            await asyncio.sleep(BURST_SECONDS)
            first = time.monotonic()
            devices = await self._sign_in(group)
            self.bursts.append((first, time.monotonic()))
            await asyncio.gather(*(device.close() for device in devices))
