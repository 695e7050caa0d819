import pytest

from games import units
from games.models import Plan
from games.rules.refusal import Refusal
from games.units.content import Activity
from tests import cast
from tests.games.units.scenes import page, press, row, set_day


def days(classroom):
    return [each.day and each.day.day for each in units.schedule_of(classroom).entries[:4]]


def order(classroom):
    return [each.row.lesson for each in units.schedule_of(classroom).entries[:4]]


def test_lessons_fall_on_the_chosen_days_and_a_missed_day_moves_the_rest(classroom, students, owner, monkeypatch):
    set_day(monkeypatch, 3)
    teacher = cast.client_for(owner)
    press(teacher, "choose-unit", classroom.pk, unit="grade-4", starts_on="2031-03-03", weekdays=[1, 3, 5])
    assert days(classroom) == [3, 5, 7, 10]
    units.go_to(lesson=row(classroom, "first-check-up"))
    assert days(classroom) == [3, 5, 7, 10]
    set_day(monkeypatch, 6)
    assert days(classroom) == [3, 7, 10, 12]
    press(teacher, "day-off", classroom.pk, day="2031-03-10")
    assert days(classroom) == [3, 7, 12, 14]
    press(teacher, "arrange-lesson", row(classroom, "cutting-pieces").pk, skip=1)
    assert days(classroom) == [3, None, 7, 12]
    press(teacher, "day-off", classroom.pk, day="2031-03-10", undo="")
    assert days(classroom) == [3, None, 7, 10]


def test_moving_and_repeating_twice_is_the_same_as_once(classroom, plan, teacher):
    for _press in range(2):
        press(teacher, "arrange-lesson", row(classroom, "joining-pieces").pk, place=2)
    for _press in range(2):
        press(teacher, "arrange-lesson", row(classroom, "joining-pieces").pk, repeat="")
    assert order(classroom) == ["first-check-up", "joining-pieces", "joining-pieces", "cutting-pieces"]
    assert plan.lessons.count() == 13
    assert "Choose a number from 1 to 13" in press(teacher, "arrange-lesson", plan.lessons.first().pk, place="x").text


def test_a_taught_lesson_stays_put_and_is_repeated_next(classroom, plan):
    for slug in ("first-check-up", "cutting-pieces"):
        units.go_to(lesson=row(classroom, slug), step="done")
    with pytest.raises(Refusal, match="already been started"):
        units.skip(lesson=row(classroom, "cutting-pieces"))
    units.repeat(lesson=row(classroom, "first-check-up"))
    assert order(classroom) == ["first-check-up", "cutting-pieces", "first-check-up", "joining-pieces"]


def test_an_edited_lesson_is_taught_as_edited_and_stores_only_what_differs(classroom, plan, teacher):
    lesson = row(classroom, "cutting-pieces")
    before = units.entry_of(lesson)
    assert before.aim.split("'")[0] in page(teacher, "edit-lesson", lesson.pk)
    typed = {"title": "<b>Mine</b>", "aim": before.aim, "discussion": "Why?\r\n\r\nHow?", "ticket_skills": "compare"}
    game = {"game": "war", "options_for": "war", "table_size": 2, "option-level": "hard", "option-battles": 7}
    assert "&lt;b&gt;Mine" in press(teacher, "edit-lesson", lesson.pk, **typed, **game).text
    played = units.go_to(lesson=lesson, step="game").row.game_session
    assert (played.game, played.options["level"], played.options["battles"]) == ("war", "hard", 7)
    entry = units.go_to(lesson=lesson, step="ticket")
    assert (entry.row.aim, entry.discussion) == ("", ["Why?", "How?"])
    assert entry.row.ticket_session.options["skills"] == ["compare"]


def test_a_copy_has_the_changes_but_not_the_progress_or_the_notes(classroom, plan, owner, outsider, teacher):
    other, strangers = cast.make_class(owner, "Herons"), cast.make_class(outsider)
    units.edit(lesson=row(classroom, "splitting"), title="Mine", notes="Sit with Ada", activity=Activity("war"))
    units.move(lesson=row(classroom, "splitting"), place=2)
    units.go_to(lesson=row(classroom, "first-check-up"), step="done")
    for each in (other, strangers):
        press(teacher, "copy-plan", classroom.pk, to=each.pk)
    first, second, *_rest = units.schedule_of(other).entries
    assert (first.step, second.title, second.activity.game, second.row.notes) == ("", "Mine", "war", "")
    assert not Plan.objects.filter(classroom=strangers).exists()
    with pytest.raises(Refusal, match="partway"):
        units.copy(classroom=other, to=classroom)


def test_a_plan_needs_a_day_of_the_week(classroom, plan, teacher):
    assert "at least one day" in press(teacher, "plan", classroom.pk, starts_on="2031-03-03").text
    with pytest.raises(Refusal, match="at least one day"):
        units.choose(classroom=classroom, unit="grade-5", weekdays=[])
    assert units.schedule_of(classroom).unit.slug == "grade-4"


def test_the_session_form_follows_the_grade_and_cites_the_curriculum(classroom, students, teacher):
    def form(game):
        return teacher.get(f"/classes/{classroom.pk}/sessions/new/?game={game}").text

    assert '<option value="easy" selected>' in form("frax")
    teacher.post(f"/classes/{classroom.pk}/settings/", {"name": "5A", "grade": 5, "time_zone": "UTC"})
    assert "selected>Medium: thirds and sixths too, with pizzas (Grade 5: 5.NF.A.1, 5.NF.A.2)" in form("frax")
    england = {"name": "5A", "grade": 4, "time_zone": "UTC", "curriculum": "england"}
    teacher.post(f"/classes/{classroom.pk}/settings/", england)
    assert "selected>Medium: up to sixths, and eighths (Year 5: Y5.1)" in form("war")
    assert "Year 4 – Year 6" in form("war")


@pytest.mark.parametrize("unit", units.UNITS)
def test_a_whole_unit_prints(classroom, teacher, unit):
    units.choose(classroom=classroom, unit=unit)
    assert page(teacher, "print-plan", classroom.pk).count('class="sheet ') == 11
    # A page of problems for each of twelve, ten exit tickets, and the answers.
    assert teacher.get(f"/classes/{classroom.pk}/plan/print/?paper=1").text.count('class="sheet ') == 23
