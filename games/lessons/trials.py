"""Trying a session as a student. The teacher gets a student who is in no class, and all of it is deleted afterwards."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from classrooms import student_session, students
from classrooms.models import Student, Teacher
from games.lessons import planning, practice
from games.models import Assignment
from games.rules.refusal import Refusal

LONGEST_TRIAL = timedelta(hours=2)


@transaction.atomic
def begin_trial(*, assignment: Assignment, teacher: Teacher) -> str:
    """Deals the session's game against computer players, and gives the cookie for `student_session.remember`."""
    classroom, key = assignment.classroom, f"trial-{teacher.pk}-{assignment.pk}"
    settings = {name: getattr(assignment, name) for name in planning.SETTINGS}
    students.lock(classroom)
    if classroom.archived_at:
        raise Refusal("archived", gettext_noop("This class is archived. Reopen it to set a session."))
    classroom.assignments.filter(is_trial=True, key=key).delete()
    trial = Assignment.objects.create(
        classroom=classroom,
        **(settings | {"kind": Assignment.Kind.PRACTICE, "games": 1}),
        is_trial=True,
        key=key,
        due_at=timezone.now() + LONGEST_TRIAL,
    )
    name = teacher.name[:60]
    student = Student.objects.create(given=name, display_name=name, language=classroom.language or teacher.language)
    trial.participants.create(student=student)
    cookie = student_session.sign_in(student=student, classroom=classroom, by=teacher)
    practice.practise(assignment=trial, student=student)
    return cookie


def trial_of(student: Student) -> Assignment | None:
    return Assignment.objects.filter(is_trial=True, participants__student=student).first()


def end_trial(*, student: Student) -> int | None:
    """Gives the id of the session that was tried, or None if this is a real child."""
    trial = trial_of(student)
    if trial is None:
        return None
    tried = int(trial.key.rpartition("-")[2])
    delete(trial)
    return tried


@transaction.atomic
def delete(trial: Assignment) -> None:
    students.lock(trial.classroom)
    Assignment.objects.filter(pk=trial.pk).delete()
