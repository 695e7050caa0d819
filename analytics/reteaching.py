"""A session for the children who share a pattern, with the game and deck that draw it out."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext_noop

from analytics.diagnosis.patterns import PATTERNS
from analytics.judgement import check_patterns
from analytics.models import Reteach
from classrooms.models import Classroom, Student, Teacher
from games import catalogue, lessons
from games.models import Assignment
from games.rules.patterns.pattern import PLAYERS, Drill
from games.rules.refusal import Refusal

__all__ = ["DRILLS", "PLAYERS", "Drill", "assign"]

DRILLS = {pattern.id: pattern.drill for pattern in PATTERNS.values() if pattern.drill}


@transaction.atomic
def assign(
    *, classroom: Classroom, pattern: str, students: Sequence[Student], teacher: Teacher, key: str = ""
) -> Assignment:
    """Practice that the children find on their home pages at once. The same `key` gives the same session."""
    check_patterns([pattern])
    if not students:
        raise Refusal("no-students", gettext_noop("None of those children is in the class now."), field="students")
    drill = DRILLS[pattern]
    name = {"deck_name": drill.description} if "recipe" in drill.options else {}
    assignment = lessons.create(
        classroom=classroom,
        kind=Assignment.Kind.PRACTICE,
        title=PATTERNS[pattern].name,
        game=drill.game,
        options={**drill.options, **name},
        students=students,
        table_size=min(PLAYERS, catalogue.kit(drill.game).rules.sizes[-1]),
        games=drill.games,
        teacher=teacher,
        key=key,
    )
    Reteach.objects.get_or_create(assignment=assignment, defaults={"pattern": pattern})
    return assignment
