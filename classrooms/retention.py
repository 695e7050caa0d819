"""Deleting archived classes and former students once the school's retention period has passed.

Nothing goes until thirty days after somebody has really been warned: by mail, or by a page that they opened.
"""

from calendar import monthrange
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from classrooms import classes, locks, mail
from classrooms.address import configured_address
from classrooms.models import Classroom, Enrolment, Expiry, LogEntry, Role, School, Student, Teacher
from classrooms.privacy import finishing, installation
from classrooms.privacy.erasing import erase_records
from classrooms.privacy.watching import Use, watching

WARNING = timedelta(days=30)
SHORTEST_MONTHS, LONGEST_MONTHS = 1, 240


@transaction.atomic
def set_period(*, months: int | None) -> None:
    """None switches it off, and withdraws every warning."""
    locks.school()
    School.change(retention_months=months)
    look_ahead()


def expiring(teacher: Teacher) -> QuerySet[Expiry]:
    """What this teacher should be warned of."""
    every = Expiry.objects.order_by("classroom", "pk")
    return every if teacher.is_administrator else every.filter(classroom__in=Classroom.objects.taught_by(teacher))


def note_warning(expiries: QuerySet[Expiry]) -> None:
    expiries.filter(warned_at=None).update(warned_at=timezone.now())


def goes_at(expiry: Expiry) -> datetime:
    return (expiry.warned_at or timezone.now()) + WARNING


def look_ahead() -> None:
    """Lists what has thirty days left, and strikes off what has been reopened or brought back."""
    due = _due()
    listed = {(each.classroom_id, each.student_id, each.since): each.pk for each in Expiry.objects.all()}
    Expiry.objects.filter(pk__in=[pk for key, pk in listed.items() if key not in due]).delete()
    new = (Expiry(classroom_id=each[0], student_id=each[1], since=each[2]) for each in due - listed.keys())
    Expiry.objects.bulk_create(new, ignore_conflicts=True)


def run() -> None:
    """It also finishes any other deletion that was interrupted."""
    look_ahead()
    _mail_administrators()
    ripe = Expiry.objects.filter(warned_at__lte=timezone.now() - WARNING).order_by("since")
    with watching(Use(LogEntry.Way.AUTOMATIC, who=str, what=lambda: "retention")):
        for pk in list(ripe.values_list("pk", flat=True)):
            if not installation.is_anyone_playing():
                _delete(pk)
    finishing.finish_all()


def _due() -> set[tuple[int, int | None, datetime]]:
    """Each class, or class and child, with when its period began."""
    months = School.current().retention_months
    if months is None:
        return set()
    before = _months_before(timezone.now() + WARNING, months)
    archived = dict(Classroom.objects.filter(archived_at__lte=before).values_list("pk", "archived_at"))
    left = (
        _last_enrolments()
        .filter(left_at__lte=before, classroom__is_being_deleted=False)
        .exclude(classroom__in=list(archived))
    )
    return {*((pk, None, at) for pk, at in archived.items()), *left.values_list("classroom", "student", "left_at")}  # type: ignore[arg-type]


def _last_enrolments() -> QuerySet[Enrolment]:
    own = Enrolment.objects.filter(student=OuterRef("student")).latest_first()
    return Enrolment.objects.filter(pk=Subquery(own.values("pk")[:1]))


def _months_before(moment: datetime, months: int) -> datetime:
    year, month = divmod(12 * moment.year + moment.month - 1 - months, 12)
    return moment.replace(year=year, month=month + 1, day=min(moment.day, monthrange(year, month + 1)[1]))


@transaction.atomic
def _delete(expiry_id: int) -> None:
    locks.school()
    expiry = Expiry.objects.filter(pk=expiry_id).first()
    if expiry is None:
        return
    classroom = expiry.classroom
    last_here = _last_enrolments().filter(classroom=classroom)
    if expiry.student_id:
        last_here = last_here.filter(student=expiry.student_id, left_at=expiry.since)
    elif classroom.archived_at != expiry.since:
        return
    erase_records(everyone=list(Student.objects.filter(pk__in=last_here.values("student"))))
    if not expiry.student_id:
        classes.begin_deleting(classroom=classroom, by=classroom.owner)


def _mail_administrators() -> None:
    unwarned = list(Expiry.objects.filter(warned_at=None).values_list("pk", flat=True))
    if not (unwarned and mail.is_set_up()):
        return
    administrators = Teacher.objects.active().filter(role=Role.ADMINISTRATOR)
    if send_mass_mail([(*_warning_for(each), None, [each.email]) for each in administrators], fail_silently=True):
        note_warning(Expiry.objects.filter(pk__in=unwarned))


def _warning_for(administrator: Teacher) -> tuple[str, str]:
    """Its subject and its body."""
    with translation.override(administrator.language or settings.LANGUAGE_CODE):
        words = _(
            "Some archived classes or former students are near the end of your school's retention period. "
            "They will be deleted for good in %(days)d days. See which, and how to keep them:\n\n%(link)s"
        )
        body = words % {"days": WARNING.days, "link": configured_address() + reverse("privacy:settings")}
        return _("Fraction Table will soon delete old records"), body
