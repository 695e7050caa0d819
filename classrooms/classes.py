"""A class's life: made, shared, given away, archived, deleted."""

from functools import cache
from types import EllipsisType
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms import languages, locks, student_session
from classrooms.models import Classroom, Enrolment, Erasure, ImportedStudent, Invitation, Student, Teacher
from classrooms.models.classroom import new_class_code
from classrooms.names import tidy
from classrooms.privacy import finishing, log
from classrooms.refusals import NotAllowed
from classrooms.signals import class_closed


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def create_class(
    *,
    owner: Teacher,
    name: str,
    time_zone: str = "UTC",
    grade: int | None = None,
    curriculum: str = "",
    language: str = "",
) -> Classroom:
    classroom = Classroom(owner=owner, code=_free_code(), grade=grade, language=language)
    update_class(classroom=classroom, name=name, time_zone=time_zone, curriculum=curriculum)
    return classroom


def update_class(
    *,
    classroom: Classroom,
    name: str,
    time_zone: str,
    grade: int | EllipsisType | None = ...,
    curriculum: str = "",
    language: str | None = None,
) -> None:
    """Without `grade`, `curriculum` or `language`, the class keeps the one it has."""
    if grade is not ...:
        classroom.grade = grade
    classroom.curriculum = curriculum or classroom.curriculum
    describe(classroom, name=name, time_zone=time_zone)
    classroom.save(update_fields=["name", "time_zone", "grade", "curriculum"] if classroom.pk else None)
    if language is not None:
        languages.choose_for_class(classroom=classroom, language=language)


def describe(classroom: Classroom, *, name: str, time_zone: str) -> None:
    """Checks the whole class, and saves nothing."""
    if time_zone not in time_zones():
        raise ValidationError(_("%(zone)s isn't a time zone. Use a name like Europe/London.") % {"zone": time_zone})
    if not tidy(name):
        raise ValidationError(_("A class needs a name."))
    classroom.name, classroom.time_zone = tidy(name), time_zone
    classroom.clean_fields()


def change_code(*, classroom: Classroom) -> None:
    """For a code that has got out. QR cards and sign-ins go on working."""
    classroom.code = _free_code()
    classroom.save(update_fields=["code"])


@transaction.atomic
def add_co_teacher(*, classroom: Classroom, teacher: Teacher) -> None:
    locks.roster(classroom)
    if teacher != classroom.owner:
        classroom.co_teachers.add(teacher)


@transaction.atomic
def remove_co_teacher(*, classroom: Classroom, teacher: Teacher) -> list[str]:
    """Ends whatever could let them back in. Gives the addresses whose invitations that cancelled."""
    locks.roster(classroom)
    classroom.co_teachers.remove(teacher)
    if teacher.is_administrator:
        return []  # they still manage the class
    student_session.sign_out_all(Student.objects.in_class(classroom), by=teacher)
    seen = classroom.invitations.filter(Q(invited_by=teacher) | Q(delivery=Invitation.Delivery.SHOWN_TO_ALL))
    addresses = sorted({invitation.email for invitation in seen})
    seen.delete()
    return addresses


@transaction.atomic
def change_owner(*, classroom: Classroom, to: Teacher) -> None:
    """The old owner no longer teaches the class."""
    locks.roster(classroom)
    classroom.invitations.filter(makes_owner=True).delete()
    if (old := classroom.owner) == to:
        return
    _make_owner(classroom, to)
    remove_co_teacher(classroom=classroom, teacher=old)


@transaction.atomic
def give_away(*, classroom: Classroom, by: Teacher, to: Teacher) -> None:
    """To one of its co-teachers. The old owner stays on as one."""
    locks.roster(classroom)
    _owner_only(classroom, by)
    if not classroom.co_teachers.filter(pk=to.pk).exists():
        raise ValidationError(_("Add them as a co-teacher first."))
    if not to.can_teach:
        raise ValidationError(_("%(name)s's account is disabled.") % {"name": to.name})
    _make_owner(classroom, to)
    classroom.co_teachers.add(by)


def _make_owner(classroom: Classroom, teacher: Teacher) -> None:
    classroom.owner = teacher
    classroom.save(update_fields=["owner"])
    classroom.co_teachers.remove(teacher)


@transaction.atomic
def archive(*, classroom: Classroom) -> None:
    """Nobody can sign in any more. Reports stay, and the students can move on."""
    locks.roster(classroom)
    if classroom.archived_at:
        return
    classroom.archived_at = timezone.now()
    classroom.save(update_fields=["archived_at"])
    class_closed.send(Classroom, classroom=classroom)
    student_session.sign_out_all(Student.objects.in_class(classroom))


@transaction.atomic
def reopen(*, classroom: Classroom) -> None:
    locks.roster(classroom)
    classroom.archived_at = None
    classroom.save(update_fields=["archived_at"])


def delete_class(*, classroom: Classroom, by: Teacher) -> None:
    """Deletes its sessions and games, and erases the children who were never in another class."""
    begin_deleting(classroom=classroom, by=by)
    finishing.finish(Classroom.even_if_deleted.filter(pk=classroom.pk))


@transaction.atomic
def begin_deleting(*, classroom: Classroom, by: Teacher) -> None:
    """The class and those children go out of sight, for good. `privacy.finishing` does the rest."""
    locks.roster(classroom)
    _owner_only(classroom, by)
    archive(classroom=classroom)
    elsewhere = Enrolment.objects.exclude(classroom=classroom).values("student")
    classroom.enrolments.filter(student__in=elsewhere).delete()
    if going := list(Student.objects.filter(enrolments__classroom=classroom)):
        log.note_erasure(going)
        Erasure.objects.create()
    ImportedStudent.objects.filter(student__enrolments__classroom=classroom).delete()
    for listed in (classroom.invitations, classroom.expiries, classroom.school_imports):
        listed.all().delete()
    classroom.is_being_deleted = True
    classroom.save(update_fields=["is_being_deleted"])


def _owner_only(classroom: Classroom, teacher: Teacher) -> None:
    if classroom.owner_id != teacher.pk:
        raise NotAllowed(_("Only the class's owner can do this."))


def _free_code() -> str:
    while Classroom.even_if_deleted.filter(code=(code := new_class_code())).exists():
        pass
    return code
