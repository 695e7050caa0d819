"""A unit as it is really taught: false starts, stale pages, and tickets that keep to the day's lesson."""

from fractions import Fraction

import pytest

from analytics.aggregation import answers
from analytics.models import Answer
from games import lessons, units
from games.units import on_paper, tomorrow
from tests import cast
from tests.games.units.scenes import RIGHT, UNSURE, page, play, press, row, teach


def bottoms(question):
    return [each.bottom for each in question.numbers]


def is_within_one(question):
    return sum(map(Fraction, question.given)) <= 1


@pytest.mark.parametrize(
    ("unit", "slug", "was_taught"),
    [
        ("grade-3", "steps-on-a-line", lambda each: each.wholes == 1),
        ("grade-3", "same-size-pieces", lambda each: len(set(bottoms(each))) == 1),
        ("grade-4", "cutting-pieces", lambda each: each.bottom > bottoms(each)[0]),
        ("grade-4", "adding-like", is_within_one),
        ("grade-4", "taking-away", lambda each: " " not in each.given[0]),
        ("grade-5", "renaming-one", lambda each: max(bottoms(each)) % min(bottoms(each)) == 0),
    ],
)
def test_a_ticket_leaves_out_what_a_later_lesson_teaches(classroom, students, unit, slug, was_taught):
    units.choose(classroom=classroom, unit=unit)
    teach(classroom, slug, {students[0]: RIGHT})
    asked = [entry.observation.question for _, entry in answers.entries(Answer.objects.all())]
    printed = on_paper.for_lesson(units.entry_of(row(classroom, slug))).ticket
    assert [was_taught(each) for each in (*asked, *printed)] == [True] * 10


def test_every_lessons_paper_ticket_has_five_questions(classroom):
    for unit in units.UNITS:
        units.choose(classroom=classroom, unit=unit)
        assert [len(on_paper.for_lesson(each).ticket) for each in units.schedule_of(classroom).entries[1:-1]] == [
            5
        ] * 10


def test_groups_started_by_mistake_can_be_started_again_with_the_teachers_moves(classroom, plan, students, teacher):
    ada, ben, cleo, dev = students
    teach(classroom, "adding-like", {ada: RIGHT, ben: UNSURE, cleo: UNSURE, dev: UNSURE})
    press(teacher, "set-groups", classroom.pk, start="", **{f"student-{dev.pk}": "more"})
    assert "Moved by you" in press(teacher, "groups", classroom.pk, action="end").text
    press(teacher, "set-groups", classroom.pk, start="")
    working = tomorrow.latest_groups(classroom).values()
    assert [(each.is_under_way, {one.student for one in each.participants.all()}) for each in working] == [
        (True, {ben, cleo}),
        (True, {ada, dev}),
    ]


def test_starting_the_check_up_stops_the_games_as_today_says(classroom, plan, students, teacher):
    game = lessons.create(classroom=classroom, game="war", students=students[:2])
    lessons.start(assignment=game)
    lessons.arrive(student=students[0])
    assert "Stop the games that are being played" in page(teacher, "today", classroom.pk)
    press(teacher, "step", row(classroom, "first-check-up").pk)
    assert [each.game for each in classroom.assignments.under_way()] == ["check-up"]
    assert "<title>Check-up" in page(cast.client_for(students[0]), "play")


def test_a_change_of_game_that_comes_too_late_is_not_dropped_in_silence(classroom, plan, teacher):
    lesson = row(classroom, "adding-like")
    units.go_to(lesson=lesson)
    assert "its game and exit ticket are fixed" in page(teacher, "edit-lesson", lesson.pk)
    html = press(teacher, "edit-lesson", lesson.pk, title="Eighths", game="war").text
    assert "Eighths" in html
    assert "stay as they were" in html
    assert "stay as they were" not in press(teacher, "edit-lesson", lesson.pk, title="Eighths").text


def test_a_check_ups_board_and_replay_speak_of_questions(classroom, plan, students, teacher):
    session = units.go_to(lesson=row(classroom, "adding-like"), step="ticket").row.ticket_session
    assert "Finish after this question" in page(teacher, "lesson", session.pk)
    play(session, {students[0]: RIGHT})
    replay = page(teacher, "replay", session.matches.get().pk)
    assert "Go to question" in replay
    assert "Round " not in replay


def test_a_games_card_gives_its_grades_and_a_unit_says_that_it_is_untried(classroom, students, teacher):
    form = page(teacher, "new-session", classroom.pk)
    assert ">Grade 3 – Grade 5</b>" in form
    assert "4.NF.B.3" in form.partition('id="game-options"')[2]
    assert ".NF." not in form.partition('id="game-options"')[0]
    assert "have not been taught to a class" in page(teacher, "choose-unit", classroom.pk)


def test_an_english_classs_check_up_is_named_by_its_year(classroom, plan, teacher):
    classroom.curriculum = "england"
    classroom.save()
    html = page(teacher, "plan", classroom.pk)
    assert "Check-up · Year 5" in html
    assert "Grade 4" not in html
