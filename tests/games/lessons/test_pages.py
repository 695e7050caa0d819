import re
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from analytics import tasks
from analytics.simulation import play_game
from analytics.simulation.child import Child
from classrooms.models import Student
from games import catalogue, lessons
from games.lessons.forms import SessionForm
from games.lessons.home import render_home
from games.live import presence
from games.models import Assignment
from games.urls.lessons import session_patterns
from tests import cast, playing
from tests.games.lessons.scenes import SHORT, by_hand, play_out, seating, sign_in, started, table_of


@pytest.fixture
def teacher(owner):
    return cast.client_for(owner)


def url(name, *things):
    return reverse(f"games:{name}", args=[getattr(each, "pk", each) for each in things])


def words(response):
    return " ".join(re.sub(r"<[^>]*>", " ", response.text).split())


def untouched(classroom, game="frax"):
    """What the new-session form sends when the teacher changes nothing but the game."""
    form = SessionForm(None, classroom=classroom, teacher=classroom.owner, initial={"game": game})
    return {each.html_name: each.value() for each in (*form, *form.game_form) if each.value() not in (None, False)}


@pytest.mark.parametrize("game", catalogue.kits())
def test_the_form_needs_no_change_and_sent_twice_makes_one_lobby(teacher, classroom, students, game):
    sent = untouched(classroom, game)
    replies = [teacher.post(url("new-session", classroom), sent).url for _click in range(2)]
    assert replies == [url("lesson", Assignment.objects.get(game=game))] * 2


def test_the_expected_minutes_follow_the_choices_and_nothing_is_saved(teacher, classroom, students):
    def minutes(rounds):
        sent = untouched(classroom) | {"option-rounds": rounds, "preview": 1}
        return int(re.search(r"takes about (\d+)", words(teacher.post(url("new-session", classroom), sent)))[1])

    assert minutes(2) < minutes(10)
    assert not Assignment.objects.exists()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"who": "some"}, "Choose at least one child."),
        ({"ends_at": "00:00"}, "That time has already passed."),
        ({"kind": "practice", "due_on": "2020-01-01"}, "That day has already passed."),
        ({"kind": "practice", "due_on": "9999-12-31"}, "Check the year."),
        ({"kind": "practice", "opens_on": "2150-02-01", "due_on": "2150-01-01"}, "be due before it opens."),
        ({"table_size": "99"}, "Select a valid choice."),
    ],
)
def test_a_slip_is_named_and_the_rest_of_the_form_is_kept(teacher, classroom, students, typed, message):
    page = teacher.post(url("new-session", classroom), untouched(classroom) | typed | {"patience": 77})
    assert message in words(page)
    assert 'value="77"' in page.text
    assert not Assignment.objects.exists()


def test_dates_are_the_schools_though_the_server_is_in_utc(teacher, classroom, students):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    typed = {"kind": "practice", "due_on": "2150-01-09"}
    page = teacher.post(url("new-session", classroom), untouched(classroom) | typed, follow=True)
    assert Assignment.objects.get().due_at + timedelta.resolution == datetime(2150, 1, 10, 8, tzinfo=UTC)
    assert "Due Fri 9 Jan" in words(page)
    assert "Finish by Friday 9 January" in render_home(students[0])


def test_only_a_laptop_warns_that_it_must_be_on_for_practice(teacher, classroom, students, settings):
    assert "only while it is on" in teacher.get(url("new-session", classroom)).text
    settings.PUBLIC_URL = "https://fractions.example.org"
    assert "only while it is on" not in teacher.get(url("new-session", classroom)).text


def test_the_lobby_shows_who_is_in(teacher, classroom, students):
    lesson = lessons.create(classroom=classroom, game="frax")
    sign_in(students[1])
    assert "1 of 4 are in Ada : not in yet Ben : in" in words(teacher.get(url("board", lesson)))


def test_tables_arranged_on_the_page_are_the_ones_dealt(teacher, classroom, students):
    page = teacher.post(url("new-session", classroom), untouched(classroom) | {"seating": "hand"})
    lesson = Assignment.objects.get()
    assert page.url == url("arrange", lesson)
    teacher.post(page.url, {f"student{each.pk}": n % 2 + 1 for n, each in enumerate(students)})
    sign_in(*students)
    teacher.post(url("start", lesson))
    assert seating(lesson) == ["Ada Cleo", "Ben Dev"]


def test_the_board_shows_the_round_whom_a_table_waits_for_and_who_is_offline(teacher, students):
    lesson = by_hand(students[:3], options={"rounds": 5})
    playing.send(lesson.matches.get(), 0)
    presence.forget(students[2].pk)
    board = words(teacher.get(url("board", lesson)))
    assert "Table 1 Round 1 of 5 Ada Ben Thinking Cleo Offline Watch" in board
    assert "Not at a table: 1 Dev Absent" in board


def test_the_boards_remembered_parts_follow_a_new_name(teacher, students):
    lesson = started(students)
    assert "Ada" in words(teacher.get(url("board", lesson)))
    Student.objects.filter(pk=students[0].pk).update(display_name="Zoe")
    shown = words(teacher.get(url("board", lesson)))
    assert "Zoe" in shown
    assert "Ada" not in shown


def test_the_board_shows_a_run_of_wrong_answers_and_todays_patterns(teacher, students):
    lesson = by_hand(students[:3], options={"deck": "starter"})
    ways = (Child("add-across", uses=1, slips=0), Child(unsure=1), Child(slips=0))
    children = {student.pk: way for student, way in zip(students[:3], ways, strict=True)}
    play_game(match=lesson.matches.get(), children=children, chance=Random(1))
    tasks.sweep()
    board = teacher.get(url("board", lesson))
    assert re.search(r"Ben \d+ wrong in a row Cleo Watch", words(board))
    assert "Adds the tops" in teacher.get(re.search(r'id="today" data-refresh="([^"]*)', board.text)[1]).text


def test_one_switch_hides_names_before_during_and_after_a_lesson(teacher, classroom, students):
    lesson = lessons.create(classroom=classroom, game="frax", title="For Ada")
    lessons.arrange(assignment=lesson, tables={each.pk: 1 for each in students})
    sign_in(*students[:3])
    for step in (lambda assignment: None, lessons.start, lessons.end):
        step(assignment=lesson)
        for hide in ("0", "1"):
            page = teacher.post(url("switch-names", lesson), {"hide": hide}, follow=True).text
            linked = re.findall(r'"(/[^"]*(?:watch|today)[^"]*)"', page)
            shown = page + "".join(teacher.get(each).text for each in linked)
            assert len(set(re.findall(r"\b(?:Ada|Ben|Cleo|Dev)\b", shown))) == (0 if hide == "1" else 4)


def test_polling_the_board_costs_as_many_queries_for_30_children_as_for_4(owner, teacher):
    def queries(children):
        lesson = started(cast.make_students(cast.make_class(owner), children)[:-1])
        counts = []
        for _refresh in range(2):
            with CaptureQueriesContext(connection) as made:
                assert "Table 1" in teacher.get(url("board", lesson)).text
            assert all(each["sql"].lstrip("( \n").startswith("SELECT") for each in made)
            counts.append(len(made))
        return counts

    first, usual = queries(30)
    assert [first, usual] == queries(4)
    assert usual <= 9


def test_the_list_the_board_and_the_results_agree_on_a_childs_status(teacher, classroom, students):
    lesson = by_hand(students[:2], students[2:3], **SHORT)
    play_out(students[0])
    assert "Done: 2 In progress: 1 Absent: 1" in words(teacher.get(url("sessions", classroom)))
    assert "Dev Absent" in words(teacher.get(url("lesson", lesson)))
    lessons.end(assignment=lesson)
    # A game that was stopped counts as 0, and an absent child has no number at all.
    assert "Ben Okafor Done 1 Replay Cleo Okafor Made no move 0 Replay Dev Okafor Absent Replay any" in words(
        teacher.get(url("lesson", lesson))
    )


def test_every_address_of_a_session_is_a_co_teachers_and_no_outsiders(classroom, students, teammate, outsider):
    lesson = started(students, ends_at=timezone.now() + timedelta(hours=1))
    clients = {cast.client_for(outsider): {404, 405}, cast.client_for(teammate): {200, 302, 405}}
    for pattern in session_patterns:
        rest = [{"table": 1, "student_id": students[0].pk}[name] for name in pattern.pattern.converters]
        for client, expected in clients.items():
            found = {ask(url(pattern.name, lesson, *rest)).status_code for ask in (client.get, client.post)}
            assert {405} != found <= expected, pattern.name


def test_a_control_that_cannot_be_done_says_why(teacher, students):
    lesson = by_hand(students[:2], students[2:])
    reply = teacher.post(url("move-child", lesson, students[0]), {"table": 2}, headers={"Accept": "application/json"})
    assert reply.json() == {"message": "Table 2 is full. Swap with a child there instead.", "refused": True}


def test_play_again_after_the_lesson_takes_the_child_home(students):
    lesson = by_hand(students[:2], **SHORT)
    child = cast.client_for(students[0])
    match = play_out(students[0]).match
    lessons.end(assignment=lesson)
    assert child.post(url("play-again", match)).json() == {"message": "That's all for this lesson."}
    assert table_of(students[0]) is None
    assert cast.client_for(students[3]).post(url("play-again", match)).status_code == 404
