"""A class's plan as it stands today: each lesson with the teacher's changes, its step and its day."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

from django.utils import timezone
from django.utils.translation import gettext

from classrooms.models import Classroom
from games import catalogue
from games.lessons.summary import in_words
from games.models import Plan, PlannedLesson
from games.rules.skills import SKILLS, Skill
from games.rules.standards import Standard
from games.units.content import Activity, Lesson, Talk, Unit
from games.units.ready import UNITS

Step = PlannedLesson.Step


def describe(activity: Activity, classroom: Classroom | None = None) -> str:
    """The game, and its level or page."""
    kit = catalogue.kit(activity.game)
    options = kit.full_options(activity.options)
    if options.get("deck") == "recipe":
        return gettext("%(game)s, with a deck made for this lesson") % {"game": kit.title}
    return " · ".join([str(kit.title), *in_words(kit, options, kit.form.telling_fields(options), classroom)[:1]])


@dataclass(frozen=True, slots=True)
class Entry:
    row: PlannedLesson
    unit: Unit
    today: date
    number: int = 0  # its place in the plan, from 1
    day: date | None = None  # when it was taught, or will be. A skipped lesson has none.

    @property
    def ready(self) -> Lesson:
        return self.unit.lesson(self.row.lesson)

    @property
    def title(self) -> str:
        return self.row.title or gettext(self.ready.title)

    @property
    def aim(self) -> str:
        return self.row.aim or gettext(self.ready.aim)

    @property
    def discussion(self) -> list[str]:
        own = [line for line in map(str.strip, self.row.discussion.splitlines()) if line]
        return own or [gettext(each) for each in self.ready.discussion]

    @property
    def activity(self) -> Activity:
        row = self.row
        return Activity(row.game, row.options, row.table_size) if row.game else self.ready.activity

    @property
    def activity_in_words(self) -> str:
        activity = self.activity
        if self.ready.is_check_up and activity == self.ready.activity:
            return f"{catalogue.kit(activity.game).title} · {self.row.plan.classroom.grade_name(self.unit.grade)}"
        return describe(activity, self.row.plan.classroom)

    @property
    def skills(self) -> tuple[str, ...]:
        """Of the exit ticket. With none there is no ticket."""
        return self.ready.skills if self.row.ticket_skills is None else tuple(self.row.ticket_skills)

    @property
    def ceiling(self) -> int:
        """Skills that the teacher chose are asked in full."""
        return self.ready.ceiling if set(self.skills) == set(self.ready.skills) else 0

    @property
    def ticket(self) -> list[Skill]:
        return [SKILLS[each] for each in self.skills]

    @property
    def standards(self) -> list[Standard]:
        curriculum = self.row.plan.classroom.curriculum
        return self.unit.standards(curriculum, (*self.ready.skills, *self.skills), self.ready.also)

    @property
    def steps(self) -> list[PlannedLesson.Step]:
        has = {Step.OPENING: bool(self.ready.opening), Step.TICKET: bool(self.skills or self.row.ticket_session_id)}
        return [each for each in Step if has.get(each, True)]

    @property
    def step(self) -> str:
        """Empty until it is begun. Its game can also be started from the lobby, and nobody need press Finish."""
        row = self.row
        step = Step.GAME if row.step == Step.OPENING and row.game_session and row.game_session.started_at else row.step
        is_past = row.taught_on is not None and row.taught_on < self.today
        return Step.DONE if is_past and step in (Step.GAME, Step.TICKET) else step

    @property
    def next_step(self) -> str:
        return next((each for each in self.steps if not self.has_reached(each)), "")

    def has_reached(self, step: str) -> bool:
        return bool(self.step) and Step.values.index(step) <= Step.values.index(self.step)

    @property
    def is_under_way(self) -> bool:
        return self.step not in ("", Step.DONE)

    @property
    def is_to_come(self) -> bool:
        return not (self.step or self.row.is_skipped)

    @property
    def slides(self) -> int:
        return 2 * len(self.ready.opening)

    @property
    def talk(self) -> Talk:
        return self.ready.opening[self.row.slide // 2]

    @property
    def is_answer_shown(self) -> bool:
        return self.row.slide % 2 == 1


@dataclass(frozen=True, slots=True)
class Schedule:
    plan: Plan
    unit: Unit
    today: date
    entries: list[Entry]

    @property
    def current(self) -> Entry | None:
        return next((each for each in self.entries if each.is_under_way), None)

    @property
    def next(self) -> Entry | None:
        return next((each for each in self.entries if each.is_to_come), None)

    @property
    def taught(self) -> int:
        return sum(each.step == Step.DONE for each in self.entries)

    @property
    def length(self) -> int:
        return sum(not each.row.is_skipped for each in self.entries)

    @property
    def days_off(self) -> list[date]:
        """Those still to come."""
        return [day for day in map(date.fromisoformat, self.plan.days_off) if day >= self.today]

    @property
    def standards(self) -> list[Standard]:
        return self.unit.taught(self.plan.classroom.curriculum)

    @property
    def left_out(self) -> list[Standard]:
        return self.unit.left_out(self.plan.classroom.curriculum)


def schedule_of(classroom: Classroom) -> Schedule | None:
    plan = Plan.objects.filter(classroom=classroom).first()
    if plan is None:
        return None
    plan.classroom, unit, today = classroom, UNITS[plan.unit], timezone.localdate(timezone=classroom.zone)
    rows = list(plan.lessons.select_related("game_session", "ticket_session").order_by("position", "pk"))
    is_today_used = any(row.taught_on == today for row in rows)
    days = _days(plan, max(plan.starts_on, today + timedelta(days=is_today_used)))
    entries = [Entry(row, unit, today, number, row.taught_on) for number, row in enumerate(rows, 1)]
    return Schedule(plan, unit, today, [replace(each, day=next(days)) if each.is_to_come else each for each in entries])


def entry_of(lesson: PlannedLesson) -> Entry:
    """Read afresh."""
    schedule = schedule_of(lesson.plan.classroom)
    for each in schedule.entries if schedule else ():
        if each.row.pk == lesson.pk:
            return each
    raise PlannedLesson.DoesNotExist


def _days(plan: Plan, first: date) -> Iterator[date]:
    days = (first + timedelta(days=each) for each in count())
    return (day for day in days if day.isoweekday() in plan.weekdays and day.isoformat() not in plan.days_off)
