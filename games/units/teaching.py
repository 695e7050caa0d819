"""Stepping a class through a lesson: its opening, its game and its exit ticket."""

import re

from django.db.models import Q
from django.utils.translation import gettext_noop

from classrooms.models import Classroom, Student
from games import lessons
from games.lessons import participants, sequels
from games.lessons.planning import check_within
from games.models import Assignment, PlannedLesson
from games.rules.refusal import Refusal
from games.units.content import CHECK_UP
from games.units.planning import changing, refuse_if_teaching
from games.units.schedule import Entry, Step, entry_of, schedule_of

_SEQUEL = re.compile(r"(?:next|swap)-(\d+)")


def go_to(*, lesson: PlannedLesson, step: str = "") -> Entry:
    """Starts the lesson, or takes it on to a later step. A step that it has already reached changes nothing."""
    classroom = lesson.plan.classroom
    with changing(classroom):
        entry = entry_of(lesson)
        row, step = entry.row, step or entry.steps[0]
        if step not in entry.steps:
            raise Refusal(
                "bad-choice", gettext_noop("Choose one of: %(all)s."), all=", ".join(entry.steps), field="step"
            )
        if entry.has_reached(step):
            return entry
        if not entry.step:
            refuse_if_teaching(schedule_of(classroom))
            if step == entry.steps[0]:
                for other in classroom.assignments.under_way().filter(is_trial=False):
                    lessons.end(assignment=other)
                _call_back(classroom)
        if step == Step.OPENING:
            _open_lobby(entry)
        elif step == Step.GAME:
            lessons.start(assignment=_open_lobby(entry))
        elif step == Step.TICKET:
            _start_ticket(entry)
        else:
            _stop(sessions_of(row))
            _call_back(classroom)
        row.step, row.taught_on, row.is_skipped = step, entry.today, False
        row.save()
        return entry_of(lesson)


def show_slide(*, lesson: PlannedLesson, slide: int) -> None:
    """On the projector and on every child's screen. The first is 0."""
    with changing(lesson.plan.classroom):
        entry = _at_opening(lesson)
        check_within("slide", slide, range(entry.slides))
        participants.refresh_homes(_open_lobby(entry))
        entry.row.slide, entry.row.taught_on = slide, entry.today
        entry.row.save()


def put_back(*, lesson: PlannedLesson) -> None:
    """A lesson that got no further than its opening is next again."""
    with changing(lesson.plan.classroom):
        if entry_of(lesson).step:
            row = _at_opening(lesson).row
            _stop(sessions_of(row))
            row.step, row.slide, row.taught_on, row.game_session = "", 0, None, None
            row.save()


def sessions_of(lesson: PlannedLesson) -> list[Assignment]:
    """Its game and its exit ticket, each followed by the sessions that took over from it."""
    return [*with_sequels(lesson.game_session), *with_sequels(lesson.ticket_session)]


def with_sequels(session: Assignment | None) -> list[Assignment]:
    return [session, *with_sequels(sequels.following(session))] if session else []


def first_of(session: Assignment) -> Assignment:
    """The session that this one took over from, by a next activity or a swap, however long ago."""
    found = _SEQUEL.fullmatch(session.key)
    earlier = found and Assignment.objects.filter(classroom=session.classroom_id, pk=int(found[1])).first()
    return first_of(earlier) if earlier else session


def lesson_with(session: Assignment) -> Entry | None:
    first = first_of(session)
    rows = PlannedLesson.objects.filter(Q(game_session=first) | Q(ticket_session=first))
    row = rows.select_related("plan__classroom").first()
    return entry_of(row) if row else None


def _at_opening(lesson: PlannedLesson) -> Entry:
    entry = entry_of(lesson)
    if entry.step != Step.OPENING:
        raise Refusal("not-at-opening", gettext_noop("This lesson isn't at its opening."))
    return entry


def _open_lobby(entry: Entry) -> Assignment:
    """The game's session is made with the opening, so that tables can be arranged while the class talks."""
    row, activity = entry.row, entry.activity
    if row.game_session is None or row.game_session.status == Assignment.Status.CANCELLED:
        row.game_session = lessons.create(
            classroom=row.plan.classroom,
            game=activity.game,
            options=activity.options,
            table_size=activity.table_size,
            takes_turns=row.plan.takes_turns,
        )
    return row.game_session


def _start_ticket(entry: Entry) -> None:
    """For whoever has the devices. The rest wait for one, and are offered it on paper."""
    row, games = entry.row, with_sequels(entry.row.game_session)
    holding = participants.chosen(games[-1]) if games else None
    _stop(games)
    row.ticket_session = lessons.create(
        classroom=row.plan.classroom,
        game=CHECK_UP,
        options={"grade": entry.unit.grade, "skills": list(entry.skills), "ceiling": entry.ceiling},
        students=holding or None,
        takes_turns=row.plan.takes_turns or bool(holding),
        shares_devices=bool(games) and games[-1].shares_devices,
    )
    lessons.start(assignment=row.ticket_session)


def _stop(sessions: list[Assignment]) -> None:
    for each in sessions:
        if each.status == Assignment.Status.READY:
            lessons.cancel(assignment=each)
        elif not each.is_over:
            lessons.end(assignment=each)


def _call_back(classroom: Classroom) -> None:
    """From end screens and from games of their own, which are kept for later."""
    for student in Student.objects.in_class(classroom).filter(occupancies__is_shown=True):
        lessons.go_home(student=student)
