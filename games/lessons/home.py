"""A child's page while they are at no table: what is happening in class, and what practice is next."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.template.loader import render_to_string
from django.utils import timezone

from classrooms.models import Student
from games import catalogue
from games.lessons.progress import Progress, Status, progress
from games.models import Assignment, Participant, PlannedLesson

_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Task:
    assignment: Assignment
    kit: catalogue.Kit
    progress: Progress
    is_open: bool

    @property
    def is_done(self) -> bool:
        return self.progress.status == Status.DONE

    @property
    def steps(self) -> list[bool]:
        """Whether each game asked for has been played."""
        return [game < self.progress.games_done for game in range(self.assignment.games)]

    @property
    def steps_done(self) -> int:
        return sum(self.steps)


def render_home(student: Student) -> str:
    sessions = list(Assignment.objects.set_for(student).select_related("classroom").order_by("pk"))
    lessons = [each for each in sessions if each.is_live]
    places = Participant.objects.filter(student=student, assignment__in=lessons)
    waiting = {each.assignment_id for each in places if each.is_waiting}
    lesson = max(lessons, key=lambda each: (each.pk not in waiting, each.is_under_way, each.pk), default=None)
    if lesson and not lesson.started_at and (opening := _opening_before(lesson)):
        return render_to_string("games/units/childs_opening.html", {"lesson": opening})
    is_in_lesson = lesson is not None and lesson.is_under_way and lesson.pk not in waiting
    context = {
        "student": student,
        "lesson": lesson,
        "kit": lesson and catalogue.kit(lesson.game),
        "is_in_lesson": is_in_lesson,
        "is_waiting": lesson is not None and lesson.pk in waiting,
        "tasks": [] if is_in_lesson else tasks(student, [each for each in sessions if not each.is_live]),
    }
    with timezone.override(sessions[0].classroom.zone if sessions else None):
        return render_to_string("games/lessons/home.html", context)


def _opening_before(game: Assignment) -> PlannedLesson | None:
    today = timezone.localdate(timezone=game.classroom.zone)
    rows = PlannedLesson.objects.filter(game_session=game, step=PlannedLesson.Step.OPENING, taught_on=today)
    return rows.select_related("plan").first()


def tasks(student: Student, practice: list[Assignment]) -> list[Task]:
    """What can be played comes first, soonest due first."""
    if not practice:
        return []
    now, standing = timezone.now(), progress(practice, student=student)
    found = [
        Task(each, catalogue.kit(each.game), own, each.is_open_at(now))
        for each in practice
        for own in standing[each.pk]
        if (each.due_at or now) >= now
    ]
    return sorted(found, key=lambda each: (not each.is_open, each.is_done, each.assignment.due_at or _NEVER))
