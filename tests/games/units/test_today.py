import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics.aggregation import answers
from analytics.models import Answer
from games import catalogue, lessons, units
from games.learn import topics
from games.models import Assignment
from games.units import on_paper, tomorrow
from tests import cast
from tests.games.units.scenes import ADDS_ACROSS, RIGHT, UNSURE, page, play, press, row, set_day, teach


def groups(classroom):
    found = tomorrow.tomorrow(classroom).groups
    return {each.kind.value: [one.student.given for one in each.members] for each in found if each.members}


def test_a_class_with_no_unit_opens_one_click_from_a_new_session(classroom, students, teacher):
    assert f'href="/classes/{classroom.pk}/today/"' in teacher.get("/classes/").text
    assert f'primary" href="/classes/{classroom.pk}/sessions/new/"' in page(teacher, "today", classroom.pk)


def test_childrens_screens_follow_the_steps_and_a_second_press_changes_nothing(classroom, plan, students, teacher):
    lesson, ada = row(classroom, "adding-like"), cast.client_for(students[0])

    def step(name):
        for _press in range(2):
            press(teacher, "step", lesson.pk, step=name)
        return page(ada, "play")

    shown = step("opening")
    assert "two eighths and three eighths" in shown
    assert "still eighths" not in shown
    press(teacher, "projector", lesson.pk, slide=1)
    assert "still eighths" in page(ada, "play")
    assert "<title>FRAX" in step("game")
    assert "<title>Check-up" in step("ticket")
    assert "<title>Check-up" in step("game")
    assert "<title>My page" in step("done")
    assert list(Assignment.objects.order_by("pk").values_list("game", "status")) == [
        ("frax", "ended"),
        ("check-up", "ended"),
    ]


def test_an_opening_calls_a_child_back_from_practice_and_can_be_put_back(classroom, plan, students, teacher):
    ada, lesson = cast.client_for(students[0]), row(classroom, "cutting-pieces")
    lessons.practise(assignment=lessons.create(classroom=classroom, game="war", kind="practice"), student=students[0])
    units.go_to(lesson=lesson)
    assert "Cut every piece in two" in page(ada, "play")
    assert "Finish it first" in press(teacher, "step", row(classroom, "splitting").pk).text
    press(teacher, "step", lesson.pk, **{"put-back": ""})
    assert units.entry_of(lesson).is_to_come
    assert "Carry on" in page(ada, "play")


def test_a_lesson_that_nobody_finished_is_over_the_next_day(classroom, students, monkeypatch):
    set_day(monkeypatch, 3)
    units.choose(classroom=classroom, unit="grade-3")
    units.go_to(lesson=row(classroom, "first-check-up"))
    set_day(monkeypatch, 4)
    schedule = units.schedule_of(classroom)
    assert (schedule.current, schedule.taught, schedule.next.title) == (None, 1, "Equal parts")


def test_a_cancelled_lobby_is_opened_again(classroom, plan):
    entry = units.go_to(lesson=row(classroom, "cutting-pieces"))
    lessons.cancel(assignment=entry.row.game_session)
    assert units.go_to(lesson=entry.row, step="game").row.game_session.is_under_way


def test_groups_follow_the_exit_ticket(classroom, plan, students, teacher):
    ada, ben, cleo, dev = students
    eve, _absent = cast.make_students(classroom, 2)
    teach(classroom, "adding-like", {ada: RIGHT, ben: ADDS_ACROSS, cleo: ADDS_ACROSS, dev: UNSURE, eve: RIGHT})
    found = tomorrow.tomorrow(classroom).groups
    assert [(each.kind, {one.student for one in each.members}) for each in found] == [
        ("pattern", {ben, cleo}),
        ("teacher", {dev}),
        ("practice", {_absent}),
        ("more", {ada, eve}),
    ]
    assert found[0].pattern.id == "add-across"
    assert [each.activity.options.get("deck") or each.activity.options["page"] for each in found] == [
        *("adding-like", "adding-like", "starter", "easy")
    ]
    html = page(teacher, "today", classroom.pk)
    assert (html.count("5 of 5 right"), html.count("0 of 5 right"), html.count("No answers")) == (2, 3, 1)


def test_groups_start_together_as_the_teacher_moved_them_and_a_ready_child_moves_up(classroom, plan, students, teacher):
    ada, ben, cleo, dev = students
    teach(classroom, "adding-like", {ada: RIGHT, ben: UNSURE, cleo: UNSURE, dev: UNSURE})
    assert "Moved by you" in press(teacher, "set-groups", classroom.pk, **{f"student-{dev.pk}": "practice"}).text
    for _press in range(2):
        press(teacher, "set-groups", classroom.pk, start="")
    working = tomorrow.latest_groups(classroom)
    assert {kind: {each.student for each in one.participants.all()} for kind, one in working.items()} == {
        "teacher": {ben, cleo},
        "practice": {dev},
        "more": {ada},
    }
    assert classroom.assignments.under_way().count() == 3
    play(working["teacher"], {ben: RIGHT, cleo: UNSURE})
    assert page(teacher, "groups", classroom.pk).count("Five right in a row") == 1
    bens = cast.client_for(ben)
    press(teacher, "groups", classroom.pk, student=ben.pk, to="practice")
    assert "<title>FRAX" in page(bens, "play")
    press(teacher, "groups", classroom.pk, action="end")
    assert not classroom.assignments.under_way().exists()
    assert groups(classroom)["teacher"][0] == "Cleo"

    teach(classroom, "splitting", {cleo: RIGHT})
    [moved] = [one for each in tomorrow.tomorrow(classroom).groups for one in each.members if one.is_moved_up]
    assert (moved.student, moved.proposed) == (cleo, "more")


def test_any_lesson_is_followed_by_groups(classroom, students):
    session = lessons.create(classroom=classroom, game="check-up", options={"skills": ["compare"]})
    lessons.start(assignment=session)
    play(session, {students[0]: RIGHT, students[1]: UNSURE})
    lessons.end(assignment=session)
    assert groups(classroom) == {"teacher": ["Ben"], "practice": ["Cleo", "Dev"], "more": ["Ada"]}


def test_an_assigned_learn_page_is_read_beside_its_questions_which_count_as_helped(classroom, students):
    session = lessons.create(classroom=classroom, game="learn-page", options={"page": "number-line"})
    lessons.start(assignment=session)
    assert "The top number counts the steps" in page(cast.client_for(students[0]), "play")
    play(session, {students[0]: RIGHT})
    seen = [entry.observation for _, entry in answers.entries(Answer.objects.all())]
    assert [each.question for each in seen] == list(topics.topics()["number-line"].questions)
    assert all(each.is_helped for each in seen)


@pytest.mark.parametrize("game", catalogue.kits())
def test_children_waiting_for_a_device_are_offered_paper_in_any_session(classroom, students, teacher, game):
    session = lessons.create(classroom=classroom, game=game, students=students[:2], takes_turns=True)
    assert f"/sessions/{session.pk}/on-paper/" in page(teacher, "lesson", session.pk)
    lessons.start(assignment=session)
    assert f"/sessions/{session.pk}/on-paper/" in page(teacher, "lesson", session.pk)
    assert page(teacher, "session-on-paper", session.pk).count("is-paper") >= 5


def test_with_too_few_devices_the_rest_have_this_lesson_on_paper(classroom, plan, students):
    units.set_days(classroom=classroom, takes_turns=True)
    page(cast.client_for(students[0]), "play")
    for step in ("game", "ticket"):
        lesson = units.go_to(lesson=row(classroom, "taking-away"), step=step).row
    assert lesson.ticket_session.participants.get(is_waiting=False).student == students[0]
    sheet = on_paper.for_session(lesson.ticket_session)
    assert (sheet.problems[0].given, [each.kind for each in sheet.ticket]) == (("4/5", "1/5"), ["difference"] * 5)


def test_the_pages_make_as_many_queries_for_35_children_as_for_5(owner, teacher):
    def measure(size):
        classroom = cast.make_class(owner)
        children = cast.make_students(classroom, size)
        units.choose(classroom=classroom, unit="grade-4")
        teach(classroom, "adding-like", {each: (RIGHT, UNSURE)[place % 2] for place, each in enumerate(children[1:])})
        counts = [count(name, classroom.pk) for name in ("today", "plan", "print-plan")]
        tomorrow.start(classroom=classroom)
        for each in children:
            lessons.arrive(student=each)
        return [*counts, count("groups", classroom.pk)]

    def count(name, pk):
        page(teacher, name, pk)
        with CaptureQueriesContext(connection) as queries:
            page(teacher, name, pk)
        return len(queries)

    cast.make_class(owner)  # so that both plans can be copied somewhere
    assert measure(5) == measure(35)
