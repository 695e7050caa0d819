"""A few questions that confirm or clear a pattern that some children's answers look like."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext_noop

from analytics.diagnosis.patterns import PATTERNS
from analytics.judgement import check_patterns
from classrooms.models import Classroom, Student, Teacher
from games import lessons
from games.models import Assignment
from games.rules.refusal import Refusal

GAME = "check-up"
RECENT = 40


def assign(
    *, classroom: Classroom, pattern: str, students: Sequence[Student], teacher: Teacher, key: str = ""
) -> Assignment:
    """The children find it on their home pages at once. The same `key` gives the same session."""
    check_patterns([pattern])
    if not PATTERNS[pattern].rule:
        raise Refusal("no-check", gettext_noop("Only a game of Capture can show this pattern."), field="pattern")
    if not students:
        raise Refusal("no-students", gettext_noop("None of those children is in the class now."), field="students")
    return lessons.create(
        classroom=classroom,
        kind=Assignment.Kind.PRACTICE,
        title=PATTERNS[pattern].name,
        game=GAME,
        options={"pattern": pattern},
        students=students,
        teacher=teacher,
        key=key,
    )


def still_to_take(classroom: Classroom) -> set[tuple[str, int]]:
    """A pattern and a student's id, for each short check that is set and not yet done."""
    practice = classroom.assignments.unfinished().filter(game=GAME, kind=Assignment.Kind.PRACTICE, is_trial=False)
    now = timezone.now()
    checks = [
        each for each in practice.order_by("-pk")[:RECENT] if each.options.get("pattern") and each.is_open_at(now)
    ]
    progress = lessons.progress(checks)
    return {
        (each.options["pattern"], own.student.pk)
        for each in checks
        for own in progress[each.pk]
        if own.status != lessons.Status.DONE
    }
