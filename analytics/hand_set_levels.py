"""A teacher's own level for a child in a standard. It stands, whatever the child answers, until it is cleared."""

from django.utils import timezone
from django.utils.translation import gettext_noop

from analytics.diagnosis.rating import Level
from analytics.models import HandSetLevel
from analytics.models.judgement import LONGEST_REASON
from classrooms import merging
from classrooms.hooks import register_free_text, register_student_data
from classrooms.models import Classroom, Student, Teacher
from games.rules.refusal import Refusal
from games.rules.standards import STANDARDS, Standard


def register() -> None:
    register_student_data("levels_set_by_teachers", export=_export)
    register_free_text(HandSetLevel, "reason")
    merging.register_rule(HandSetLevel, _keep_the_later)


def set_level(*, classroom: Classroom, student: Student, author: Teacher, code: str, level: str, reason: str) -> None:
    standard, reason = standard_of(classroom, code), " ".join(reason.replace("\0", "").split())
    if level not in list(Level):
        raise Refusal("no-such-level", gettext_noop("Choose a level."), field="level")
    if not reason:
        raise Refusal("no-reason", gettext_noop("Say why, in a few words."), field="reason")
    if len(reason) > LONGEST_REASON:
        problem = gettext_noop("A reason can have up to %(most)s characters.")
        raise Refusal("long-reason", problem, most=LONGEST_REASON, field="reason")
    said = {"level": level, "reason": reason, "author": author, "set_at": timezone.now()}
    HandSetLevel.objects.update_or_create(classroom=classroom, student=student, standard=standard.code, defaults=said)


def clear_level(*, classroom: Classroom, student: Student, code: str) -> None:
    classroom.hand_set_levels.filter(student=student, standard=standard_of(classroom, code).code).delete()


def standard_of(classroom: Classroom, code: str) -> Standard:
    for each in STANDARDS[classroom.curriculum]:
        if each.code == code:
            return each
    raise Refusal("no-such-standard", gettext_noop("This class's curriculum has no such standard."), field="standard")


def _export(student: Student) -> object:
    return list(student.hand_set_levels.order_by("pk").values("standard", "level", "reason", "set_at"))


def _keep_the_later(kept: HandSetLevel, other: HandSetLevel) -> None:
    (other if other.set_at <= kept.set_at else kept).delete()
