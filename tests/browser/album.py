"""The scenes in the docs' screenshots: a day with the sample class, whose children are simulated."""

from datetime import timedelta
from io import BytesIO
from math import lcm
from random import Random

import httpx
from django.urls import reverse
from django.utils import timezone
from PIL import Image, ImageChops
from playwright.sync_api import expect

from analytics import aggregation
from analytics.simulation import Child, play_game
from analytics.simulation.table import next_move
from classrooms import student_session
from classrooms.models import Classroom, Student
from config.demo import add_sample_class
from config.demo.term import CHILDREN
from games import catalogue, lessons, play, screen
from games.learn import introductions
from games.models import Assignment
from games.rules.capture.moves import Build, Roll
from games.rules.capture.solver import best_play
from tests import cast, playing
from tests.browser.access import resize
from tests.games.rules.capture.positions import LoadedDice

WINDOW = (1280, 720)
# A teacher's page is cut below the last panel or row that fits.
LAST_EDGE = """(most) => Math.max(...[...document.querySelectorAll("main, main .panel, main tr")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect().bottom + (each.matches(".panel") ? 12 : 0))
    .filter((edge) => edge <= most))"""


def carefully(table, seat, chance):
    return next_move(Child(slips=0), table, seat, chance)


def in_256_colours(picture):
    """A third of the size. Pillow's own methods either band the felt, or lose the colours of small things."""
    smooth = picture.quantize(176, method=Image.Quantize.MEDIANCUT).convert("RGB")
    vivid = picture.quantize(80, method=Image.Quantize.MAXCOVERAGE, kmeans=3).convert("RGB")
    errors = [ImageChops.difference(picture, each).convert("L") for each in (smooth, vivid)]
    vivid_is_nearer = ImageChops.subtract(*errors).point(lambda by: 255 if by > 1 else 0)
    return Image.composite(vivid, smooth, vivid_is_nearer).quantize(256)


class Album:
    def __init__(self, devices, server, folder):
        self.devices, self.server, self.folder = devices, server, folder
        owner = cast.make_teacher()
        add_sample_class(report=print)
        self.classroom = Classroom.objects.get(is_sample=True)
        self.students = list(Student.objects.in_class(self.classroom).order_by("pk"))
        self.teacher = devices.of(owner, size=WINDOW)

    def fill(self):
        self.teachers_page("class", "classrooms:class", self.classroom.pk)
        self.teachers_page("new-session", "games:new-session", self.classroom.pk, height=1200)
        self.teachers_page("report", "analytics:class-report", self.classroom.pk, height=1350)
        amara = self.students[0]
        self.teachers_page("student-report", "analytics:student-report", self.classroom.pk, amara.pk, height=2150)
        self.practice()
        self.frax_lesson()
        self.frax_table()
        self.capture()

    def practice(self):
        self.classroom.assignments.filter(kind=Assignment.Kind.PRACTICE).delete()
        due_at = timezone.now() + timedelta(days=6)
        frax, _capture = (
            lessons.create(classroom=self.classroom, game=game, kind="practice", games=games, due_at=due_at)
            for game, games in (("frax", 3), ("capture", 2))
        )
        chance = Random(1)
        for student, sample, games in zip(self.students, CHILDREN, (1, 3, 2, 3, 0, 1, 3, 2, 0, 1, 3), strict=False):
            for _game in range(games):
                lessons.practise(assignment=frax, student=student)
                match = play.load(screen.shown_seat(student.pk)[0]).match
                play_game(match=match, children={student.pk: sample.child}, chance=chance)
                lessons.go_home(student=student)
        aggregation.bring_up_to_date()
        self.teachers_page("practice", "games:lesson", frax.pk)
        self.save("home", self.childs_page(self.students[0]))

    def frax_lesson(self):
        options = {"deck": "medium", "rules": "classroom"}
        lesson = lessons.create(classroom=self.classroom, game="frax", options=options, patience=600)
        cookies = [cast.student_cookie(student) for student in self.students[:13]]
        self.keep_online(cookies)
        self.teachers_page("lobby", "games:lesson", lesson.pk)

        cookies += [cast.student_cookie(student) for student in self.students[13:]]
        lessons.start(assignment=lesson, present=self.students, chance=Random(1))
        for match, number in zip(lesson.matches.order_by("table"), (4, 3, 5, 4), strict=True):
            playing.play_on(
                match,
                choose=self.in_character,
                until=lambda table, number=number: table.standing.round == number and len(table.waiting) < number - 1,
            )
        aggregation.bring_up_to_date()
        self.keep_online(cookies)
        self.teachers_page("live-board", "games:lesson", lesson.pk, height=1100)
        lessons.end(assignment=lesson)

    def frax_table(self):
        def is_well_mixed(table):
            state = table.state
            if state.stage != "answer" or state.round == 1 or not state.scores:
                return False
            kinds, bottoms = {card.representation for card in state.cards}, {card.bottom for card in state.cards}
            return len(kinds) == 3 and len(bottoms) > 1 and lcm(*bottoms) <= 12

        for seed in range(100):
            match = playing.open_table(
                "frax", self.students[:4], deck="hard", rules="classroom", patience=600, seed=seed
            )
            if playing.play_on(match, choose=carefully, until=is_well_mixed).is_open:
                break
        page = self.childs_page(self.students[0])
        expect(page.get_by_role("button", name="Score")).to_be_visible()
        self.save("frax", page)
        playing.play_on(match, choose=carefully, until=lambda table: table.state.stage == "result")
        page.reload()
        self.save("frax-proof", page)

    def capture(self):
        match = playing.open_table("capture", self.students[:2], patience=600, seed=3)

        state = playing.play_on(match, choose=carefully, until=lambda table: table.state.turn == 5).state
        playing.send(match, state.seat, Roll(), chance=LoadedDice(3, 2))
        best = best_play(state.board, state.seat, (3, 2))
        playing.send(match, state.seat, Build(best.fraction))
        page = self.childs_page(self.students[state.seat])
        for square, section in best.sections[:-1]:
            page.locator(f"#section-{square}-{section}").click()
        page.mouse.move(0, 0)
        self.save("capture", page)

    def in_character(self, table, seat, chance):
        children = {student.pk: sample.child for student, sample in zip(self.students, CHILDREN, strict=True)}
        return next_move(children[table.sitters[seat].student_id], table, seat, chance)

    def keep_online(self, cookies):
        """As each child's open page would."""
        with httpx.Client(base_url=self.server.url, trust_env=False, timeout=60) as client:
            for cookie in cookies:
                headers = {"Cookie": f"{student_session.COOKIE}={cookie}"}
                client.get(reverse("games:learn-called"), headers=headers).raise_for_status()

    def childs_page(self, student):
        for game in catalogue.kits():
            introductions.introduce(student=student, game=game)
        return self.devices.of(student, size=WINDOW)

    def teachers_page(self, name, url_name, *arguments, height=900):
        assert self.teacher.goto(reverse(url_name, args=arguments), wait_until="networkidle").ok
        resize(self.teacher, (WINDOW[0], round(self.teacher.evaluate(LAST_EDGE, height))))
        self.save(name, self.teacher)

    def save(self, name, page):
        page.evaluate("document.fonts.ready")
        path = self.folder / f"{name}.png"
        in_256_colours(Image.open(BytesIO(page.screenshot())).convert("RGB")).save(path, optimize=True)
        print(f"{path}: {path.stat().st_size // 1000} KB")
