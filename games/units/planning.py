"""Choosing a unit and its days, and changing its lessons."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_noop

from classrooms import languages, students
from classrooms.models import Classroom, Teacher
from games import catalogue
from games.lessons import options as game_options
from games.lessons.forms import YEARS
from games.lessons.planning import check_within
from games.models import Assignment, Plan, PlannedLesson
from games.rules.check_up.blueprint import TICKET_SKILLS
from games.rules.refusal import Refusal
from games.units.content import Activity
from games.units.ready import UNITS
from games.units.schedule import Entry, Schedule, entry_of, schedule_of

SCHOOL_DAYS = (1, 2, 3, 4, 5)
MOST_LESSONS, MOST_DAYS_OFF = 60, 200
# What goes with a lesson that is repeated or copied.
_CHANGES = ("lesson", "title", "aim", "discussion", "game", "options", "table_size", "ticket_skills")


@contextmanager
def changing(classroom: Classroom) -> Iterator[None]:
    with transaction.atomic():
        students.lock(classroom)
        if classroom.archived_at:
            raise Refusal("archived", gettext_noop("This class is archived. Reopen it to change its plan."))
        yield


def choose(
    *,
    classroom: Classroom,
    unit: str,
    starts_on: date | None = None,
    weekdays: Iterable[int] = SCHOOL_DAYS,
    days_off: Iterable[date] = (),
    takes_turns: bool = False,
) -> Plan:
    """In place of the class's last plan. The sessions that were played stay."""
    if unit not in UNITS:
        raise Refusal("bad-choice", gettext_noop("Choose one of: %(all)s."), all=", ".join(UNITS), field="unit")
    with changing(classroom):
        remove(classroom=classroom)
        today = timezone.localdate(timezone=classroom.zone)
        plan = Plan.objects.create(classroom=classroom, unit=unit, starts_on=today, weekdays=list(SCHOOL_DAYS))
        set_days(
            classroom=classroom, starts_on=starts_on, weekdays=weekdays, days_off=days_off, takes_turns=takes_turns
        )
        PlannedLesson.objects.bulk_create(
            PlannedLesson(plan=plan, lesson=each.slug, position=place) for place, each in enumerate(UNITS[unit].lessons)
        )
        plan.refresh_from_db()
        return plan


def remove(*, classroom: Classroom) -> None:
    with changing(classroom):
        if schedule := schedule_of(classroom):
            refuse_if_teaching(schedule)
            schedule.plan.delete()


def set_days(
    *,
    classroom: Classroom,
    starts_on: date | None = None,
    weekdays: Iterable[int] | None = None,
    days_off: Iterable[date] | None = None,
    takes_turns: bool | None = None,
) -> None:
    """What is left out stays as it is."""
    with changing(classroom):
        plan = required_schedule(classroom).plan
        plan.starts_on = starts_on or plan.starts_on
        if plan.starts_on.year not in YEARS:
            raise Refusal("bad-day", gettext_noop("Check the year."), field="starts_on")
        if weekdays is not None:
            plan.weekdays = sorted(set(weekdays))
            if not plan.weekdays or not set(plan.weekdays) <= set(range(1, 8)):
                raise Refusal("no-days", gettext_noop("Choose at least one day of the week."), field="weekdays")
        if days_off is not None:
            plan.days_off = sorted({day.isoformat() for day in days_off})
            if len(plan.days_off) > MOST_DAYS_OFF:
                problem = gettext_noop("A plan can have %(most)s days off at most.")
                raise Refusal("too-many", problem, most=MOST_DAYS_OFF, field="days_off")
        if takes_turns is not None:
            plan.takes_turns = takes_turns
        plan.save()


def move(*, lesson: PlannedLesson, place: int) -> None:
    """`place` counts every lesson of the plan, from 1."""
    with changing(lesson.plan.classroom):
        row = _not_begun(lesson).row
        others = list(row.plan.lessons.exclude(pk=row.pk).order_by("position", "pk"))
        check_within("place", place, range(1, len(others) + 2))
        _put_in_order([*others[: place - 1], row, *others[place - 1 :]])


def skip(*, lesson: PlannedLesson, is_skipped: bool = True) -> None:
    with changing(lesson.plan.classroom):
        row = _not_begun(lesson).row
        row.is_skipped = is_skipped
        row.save(update_fields=["is_skipped"])


def repeat(*, lesson: PlannedLesson) -> PlannedLesson:
    """Once more, straight after it, or next if it has been taught. A repeat that is already there is given again."""
    with changing(lesson.plan.classroom):
        entry, entries = entry_of(lesson), required_schedule(lesson.plan.classroom).entries
        place = max(each.number for each in entries if each.step) if entry.step else entry.number
        if any(each.is_to_come and each.row.lesson == lesson.lesson for each in entries[place : place + 1]):
            return entries[place].row
        if len(entries) >= MOST_LESSONS:
            raise Refusal("too-many", gettext_noop("A plan can have %(most)s lessons at most."), most=MOST_LESSONS)
        again = _like(entry.row, plan=entry.row.plan, notes=entry.row.notes)
        again.save()
        rows = [each.row for each in entries]
        _put_in_order([*rows[:place], again, *rows[place:]])
        return again


def edit(
    *,
    lesson: PlannedLesson,
    teacher: Teacher | None = None,
    title: str | None = None,
    aim: str | None = None,
    discussion: Sequence[str] | None = None,
    notes: str | None = None,
    activity: Activity | None = None,
    ticket_skills: Sequence[str] | None = None,
) -> None:
    """What is left out stays as it is, and empty words go back to the unit's. Its game is fixed once it has begun."""
    with changing(lesson.plan.classroom):
        entry = _not_begun(lesson) if activity or ticket_skills is not None else entry_of(lesson)
        row, ready = entry.row, entry.ready
        # The unit's own words are never stored, so that they follow the reader's language.
        if title is not None:
            row.title = "" if _is_the_units([title], [ready.title]) else title
        if aim is not None:
            row.aim = "" if _is_the_units([aim], [ready.aim]) else aim
        if discussion is not None:
            row.discussion = "" if _is_the_units(discussion, ready.discussion) else "\n".join(discussion)
        if notes is not None:
            row.notes = notes
        if activity:
            _set_activity(row, activity, teacher)
        if ticket_skills is not None:
            if not set(ticket_skills) <= set(TICKET_SKILLS):
                problem = gettext_noop("Choose one of: %(all)s.")
                raise Refusal("bad-choice", problem, all=", ".join(TICKET_SKILLS), field="ticket_skills")
            row.ticket_skills = [each for each in TICKET_SKILLS if each in ticket_skills]
        row.save()


def copy(*, classroom: Classroom, to: Classroom) -> Plan:
    """The order, the changes and the days, with nothing taught yet. Notes may name children, so they stay behind."""
    with changing(to):
        source, theirs = required_schedule(classroom), schedule_of(to)
        if to == classroom or (theirs and theirs.taught and theirs.next):
            problem = gettext_noop("%(name)s is partway through a unit. Remove its plan first.")
            raise Refusal("has-plan", problem, name=to.name, field="class_id")
        plan = choose(
            classroom=to,
            unit=source.unit.slug,
            starts_on=source.plan.starts_on,
            weekdays=source.plan.weekdays,
            days_off=source.days_off,
            takes_turns=source.plan.takes_turns,
        )
        plan.lessons.all().delete()
        rows = (_like(each.row, plan=plan, is_skipped=each.row.is_skipped) for each in source.entries)
        PlannedLesson.objects.bulk_create(rows)
        return plan


def partway(
    *, classroom: Classroom, unit: str, taught: Sequence[tuple[date, Assignment | None, Assignment | None]]
) -> Plan:
    """A plan whose first lessons were taught already: each one's day, its game's session and its exit ticket's."""
    plan = choose(classroom=classroom, unit=unit, starts_on=taught[0][0] if taught else None)
    for row, (day, game, ticket) in zip(plan.lessons.order_by("position"), taught, strict=False):
        row.step, row.taught_on, row.game_session, row.ticket_session = PlannedLesson.Step.DONE, day, game, ticket
        row.save()
    return plan


def required_schedule(classroom: Classroom) -> Schedule:
    if schedule := schedule_of(classroom):
        return schedule
    raise Refusal("no-plan", gettext_noop("This class has no unit yet. Choose one first."))


def refuse_if_teaching(schedule: Schedule | None) -> None:
    if schedule and schedule.current:
        problem = gettext_noop("“%(title)s” is being taught. Finish it first.")
        raise Refusal("lesson-under-way", problem, title=schedule.current.title)


def _not_begun(lesson: PlannedLesson) -> Entry:
    entry = entry_of(lesson)
    if entry.step:
        raise Refusal("begun", gettext_noop("That lesson has already been started. You can repeat it."))
    return entry


def _set_activity(row: PlannedLesson, activity: Activity, teacher: Teacher | None) -> None:
    if activity.game not in catalogue.kits():
        problem = gettext_noop("There is no game called “%(game)s”.")
        raise Refusal("no-such-game", problem, game=activity.game, field="game")
    kit = catalogue.kit(activity.game)
    size = kit.table_size if activity.table_size is None else activity.table_size
    check_within("table_size", size, kit.rules.sizes)
    row.game, row.table_size = kit.slug, size
    row.options = game_options.checked(kit, activity.options, size, teacher)


def _like(row: PlannedLesson, **own: object) -> PlannedLesson:
    return PlannedLesson(position=row.position, **{name: getattr(row, name) for name in _CHANGES}, **own)


def _put_in_order(rows: list[PlannedLesson]) -> None:
    for position, row in enumerate(rows):
        row.position = position
    PlannedLesson.objects.bulk_update(rows, ["position"])


def _is_the_units(sent: Sequence[str], own: Sequence[str]) -> bool:
    """In any language, since the teacher's may have changed while the form was open."""
    for language in languages.CODES:
        with translation.override(language):
            if list(sent) == [*map(gettext, own)]:
                return True
    return False
