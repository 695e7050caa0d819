"""The teacher has the last word. Each of these may be sent twice, and each can be undone."""

from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext_noop

from analytics.aggregation import summaries
from analytics.diagnosis.patterns import PATTERNS
from analytics.models import Dismissal, LeftOut, Note
from analytics.models.judgement import LONGEST_NOTE
from classrooms import locks
from classrooms.models import Classroom, Student, Teacher
from games.models import Assignment
from games.rules.refusal import Refusal


def leave_out(*, student: Student, assignment: Assignment, is_left_out: bool = True) -> None:
    """The answers are kept, and count for nothing until the session is put back."""
    with transaction.atomic():
        locks.school()
        summaries.invalidate(student.pk)
        if is_left_out:
            LeftOut.objects.get_or_create(student=student, assignment=assignment)
        else:
            LeftOut.objects.filter(student=student, assignment=assignment).delete()
    summaries.refold(student.pk)


def dismiss(*, student: Student, patterns: Collection[str], is_dismissed: bool = True) -> None:
    check_patterns(patterns)
    if is_dismissed:
        Dismissal.objects.bulk_create([Dismissal(student=student, pattern=p) for p in patterns], ignore_conflicts=True)
    else:
        Dismissal.objects.filter(student=student, pattern__in=patterns).delete()


def add_note(*, classroom: Classroom, student: Student, author: Teacher, text: str) -> Note:
    """For the class's teachers. It is never on a page for the child or their parents."""
    text = text.replace("\0", "").replace("\r\n", "\n").strip()
    if not text:
        raise Refusal("empty-note", gettext_noop("Write the note first."), field="text")
    if len(text) > LONGEST_NOTE:
        problem = gettext_noop("A note can have up to %(most)s characters.")
        raise Refusal("long-note", problem, most=LONGEST_NOTE, field="text")
    latest = classroom.notes.filter(student=student).order_by("pk").last()
    if latest and (latest.author_id, latest.text) == (author.pk, text):
        return latest
    return Note.objects.create(classroom=classroom, student=student, author=author, text=text)


def check_patterns(patterns: Collection[str]) -> None:
    if not patterns or any(each not in PATTERNS for each in patterns):
        raise Refusal("no-such-pattern", gettext_noop("That isn't one of the patterns."), field="pattern")
