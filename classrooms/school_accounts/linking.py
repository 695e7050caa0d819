"""Whom a school account signs in. An address only makes the first link; after that, issuer and subject decide."""

from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from classrooms import invitations, locks
from classrooms.models import SchoolAccount, Student, Teacher
from classrooms.names import tidy
from classrooms.school import staff
from classrooms.school_accounts.provider import Identity


@dataclass(frozen=True, slots=True)
class Arrival:
    teacher: Teacher
    # Its password, tokens and invitations have ended, since someone else might have made them.
    is_reclaimed: bool = False


@transaction.atomic
def teacher_for(identity: Identity, *, signed_in: object = None) -> Arrival:
    """There is no open sign-up, since children may have addresses in the same domain."""
    _check(identity, settings.OIDC["TEACHER_DOMAINS"])
    link = _link_of(identity)
    teacher = link.teacher if link else Teacher.objects.real().filter(email=identity.email).first()
    if teacher is None:
        invitation = None if link else invitations.still_open().filter(email=identity.email).first()
        if invitation is None:
            raise ValidationError(_("%(email)s has no teacher's account here, and no invitation.") % _named(identity))
        name = tidy(identity.name)[:80] or identity.email.partition("@")[0][:80]
        teacher = signed_in = invitations.accept(invitation=invitation, name=name, email="", password=None)
    if not teacher.is_active:
        raise ValidationError(_("This account is disabled. Ask your school's administrator."))
    if link:
        return Arrival(teacher)
    locks.school()
    if not _link(identity.issuer, identity.subject, teacher=teacher):
        why = _("%(email)s is linked to an earlier school account. An administrator can unlink it.")
        raise ValidationError(why % _named(identity))
    if teacher.address_proved_at or teacher == signed_in:
        invitations.prove_address(teacher=teacher)
        return Arrival(teacher)
    staff.reclaim(teacher=teacher)
    return Arrival(teacher, is_reclaimed=True)


def student_for(identity: Identity) -> Student | None:
    """None if the child must show their card first."""
    _check(identity, settings.OIDC["STUDENT_DOMAINS"])
    if link := _link_of(identity):
        if link.student is None:
            raise ValidationError(_("That is a teacher's account."))
        return link.student
    if not identity.school_id:
        return None
    # An id is unique only within a class, so two children with it are left to their cards.
    on_a_roster = Student.objects.filter(
        school_id__iexact=tidy(identity.school_id),
        enrolments__left_at=None,
        enrolments__classroom__archived_at=None,
        enrolments__classroom__is_sample=False,
    )
    match list(on_a_roster[:2]):
        case [student] if link_student(issuer=identity.issuer, subject=identity.subject, student=student):
            return student
    return None


def link_student(*, issuer: str, subject: str, student: Student) -> bool:
    """False if either is already linked to another."""
    return _link(issuer, subject, student=student)


@transaction.atomic
def _link(issuer: str, subject: str, **whom: Teacher | Student) -> bool:
    [(field, person)] = whom.items()
    type(person).objects.select_for_update(no_key=True).get(pk=person.pk)
    if person.school_accounts.filter(issuer=issuer).exclude(subject=subject).exists():
        return False
    link, _is_new = SchoolAccount.objects.get_or_create(issuer=issuer, subject=subject, defaults=whom)
    return bool(getattr(link, field) == person)


def _link_of(identity: Identity) -> SchoolAccount | None:
    return SchoolAccount.objects.filter(issuer=identity.issuer, subject=identity.subject).first()


def _check(identity: Identity, domains: list[str]) -> None:
    if not identity.email:
        raise ValidationError(_("The school's sign-in didn't confirm that account's address."))
    if identity.domain not in domains:
        raise ValidationError(_("%(email)s isn't one of the school's addresses for this sign-in.") % _named(identity))


def _named(identity: Identity) -> dict[str, str]:
    return {"email": identity.email}
