"""What an administrator does to accounts."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms import classes, invitations, locks, sharing, student_session
from classrooms.models import ApiToken, Classroom, Invitation, Role, Student, Teacher
from classrooms.refusals import NotAllowed


def classes_of(teacher: Teacher) -> QuerySet[Classroom]:
    """Those that name them as a teacher, even if they are disabled."""
    named = Q(owner=teacher) | Q(pk__in=teacher.shared_classrooms.values("pk"))
    return Classroom.objects.filter(named, is_sample=False)


@transaction.atomic
def change_role(*, by: Teacher, teacher: Teacher, role: str) -> None:
    if role == teacher.role:
        return
    _check_is_another(by, teacher, _("Ask another administrator to change your own role."))
    if role != Role.TEACHER and not teacher.address_proved_at:
        raise ValidationError(_("That role reads every class's reports, so confirm their address first."))
    if role == Role.COORDINATOR and classes_of(teacher).exists():
        raise ValidationError(_("A coordinator teaches no class. Hand their classes over first."))
    teacher.role = role
    teacher.save(update_fields=["role"])
    if role != Role.ADMINISTRATOR:
        taught = Classroom.objects.taught_by(teacher)
        beyond = ~Q(role=Role.TEACHER) | Q(makes_owner=True) | (Q(classroom__isnull=False) & ~Q(classroom__in=taught))
        teacher.invitations.filter(beyond if teacher.can_teach else Q()).delete()
        student_session.sign_out_all(teacher.signed_in_students.all())
    invitations.share_samples()


@transaction.atomic
def disable(*, by: Teacher, teacher: Teacher) -> None:
    """Their classes go on, and children's own sign-ins with them."""
    _check_is_another(by, teacher, _("You can't disable your own account."))
    if teacher.is_active:
        teacher.disabled_at = timezone.now()
        teacher.save(update_fields=["disabled_at"])
    shut_out(teacher=teacher)
    Invitation.objects.filter(email=teacher.email).delete()
    invitations.share_samples()


@transaction.atomic
def enable(*, teacher: Teacher) -> None:
    locks.school()
    teacher.disabled_at = None
    teacher.save(update_fields=["disabled_at"])
    invitations.share_samples()


@transaction.atomic
def shut_out(*, teacher: Teacher) -> None:
    """Ends every sign-in, token and link that whoever has held the account may still have."""
    locks.school()
    Teacher.objects.filter(pk=teacher.pk).update(sign_in_series=F("sign_in_series") + 1)
    teacher.refresh_from_db(fields=["sign_in_series"])
    teacher.auth_token_set.all().delete()  # type: ignore[attr-defined]
    theirs = classes_of(teacher)
    shown = Q(classroom__in=theirs, delivery=Invitation.Delivery.SHOWN_TO_ALL)
    Invitation.objects.filter(Q(invited_by=teacher) | shown).delete()
    reached = Q(signed_in_by=teacher) | Q(pk__in=theirs.values("enrolments__student"))
    student_session.sign_out_all(Student.objects.filter(reached), by=teacher)


@transaction.atomic
def reclaim(*, teacher: Teacher) -> bool:
    """The address's real owner has come in without the password, which someone else may have chosen.

    That someone is shut out before any class arrives. True if it cost the account a token or an invitation.
    """
    locks.school()
    has_lost_some = False
    if not teacher.address_proved_at:
        has_lost_some = ApiToken.objects.owned_by(teacher).exists() or teacher.invitations.exists()
        teacher.set_unusable_password()
        teacher.save(update_fields=["password"])
        shut_out(teacher=teacher)
    invitations.prove_address(teacher=teacher)
    return has_lost_some


@transaction.atomic
def hand_over(*, by: Teacher, teacher: Teacher, classrooms: Sequence[Classroom], email: str) -> list[Invitation]:
    """Puts that address in the teacher's place. Gives the invitations that must be accepted first, if any."""
    if email.strip().lower() == teacher.email:
        raise ValidationError(_("Those are their classes already. Give another teacher's address."))
    waiting = []
    for classroom in classrooms:
        locks.roster(classroom)
        is_owner = classroom.owner_id == teacher.pk
        if invitation := sharing.offer(by=by, email=email, classroom=classroom, as_owner=is_owner):
            waiting.append(invitation)
        if not is_owner:
            classes.remove_co_teacher(classroom=classroom, teacher=teacher)
    return waiting


def _check_is_another(by: Teacher, teacher: Teacher, refusal: str) -> None:
    """So the school always keeps an administrator, even if two remove each other at once."""
    if by == teacher:
        raise ValidationError(refusal)
    locks.school()
    both = Teacher.objects.select_for_update(no_key=True).filter(pk__in=[by.pk, teacher.pk]).order_by("pk")
    if not any(each == by and each.is_administrator for each in list(both)):
        raise NotAllowed(_("Only an administrator can do this."))
