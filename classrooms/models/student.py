import secrets
from functools import cached_property
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms.avatars import Avatar
from classrooms.models.classroom import Classroom
from classrooms.models.language import language_field
from classrooms.models.teacher import Teacher
from classrooms.pictures import new_picture_password

# The rungs of FRAX's fitted step, less the top one, which is no limit.
HIGHEST_RUNGS = {
    1: _("1: counting parts on bars"),
    2: _("2: adding with one denominator"),
    3: _("3: adding related denominators, such as halves and quarters"),
    4: _("4: adding unrelated denominators"),
}


def new_card_key() -> str:
    return secrets.token_urlsafe(16)


class StudentQuerySet(models.QuerySet["Student"]):
    def taught_by(self, teacher: Teacher) -> Self:
        """Everyone who is or was in one of the teacher's classes."""
        enrolments = Enrolment.objects.filter(classroom__in=Classroom.objects.taught_by(teacher))
        return self.filter(pk__in=enrolments.values("student"))

    def in_care_of(self, teacher: Teacher) -> Self:
        """Those whose present class, or else last class, is the teacher's: only they may see the card, or erase."""
        latest = Enrolment.objects.filter(student=models.OuterRef("pk")).latest_first()
        return (
            self.taught_by(teacher)
            .alias(latest_class=models.Subquery(latest.values("classroom")[:1]))
            .filter(latest_class__in=Classroom.objects.taught_by(teacher).values("pk"))
        )

    def managed_by(self, teacher: Teacher) -> Self:
        """Those in their care, which for an administrator is every child in the school."""
        if teacher.is_administrator:
            return self.filter(pk__in=Enrolment.objects.filter(classroom__is_being_deleted=False).values("student"))
        return self.in_care_of(teacher)

    def in_sight(self) -> Self:
        """Without those who are going with a class that is being deleted, or with an import that has been undone."""
        undone = Student.objects.filter(pk=models.OuterRef("pk")).undone()
        return self.exclude(enrolments__classroom__is_being_deleted=True).exclude(models.Exists(undone))

    def undone(self) -> Self:
        """Those whom an import made, and whom its undoing has taken off every roll."""
        return self.filter(imports__made_by__is_undone=True, enrolments=None)

    def in_class(self, classroom: Classroom | int) -> Self:
        """The class as it is today, in register order."""
        return self.filter(enrolments__classroom=classroom, enrolments__left_at=None).order_by("given", "family", "pk")


class Student(models.Model):
    given = models.CharField(_("given name"), max_length=60)
    family = models.CharField(_("family name"), max_length=60, blank=True)
    school_id = models.CharField(_("school's id"), max_length=64, blank=True)
    # What classmates see: the given name, and as much more as tells two children apart.
    display_name = models.CharField(max_length=130)
    # Numbers the children of a class who share their whole name; 0 for everyone else.
    namesake = models.PositiveSmallIntegerField(default=0)
    # Both are printed on the child's card. They aren't hashed, since the teacher must be able to print it again.
    pictures = models.CharField(max_length=60, default=new_picture_password)
    card_key = models.CharField(max_length=32, unique=True, default=new_card_key)
    # The signed-in device's cookie holds this, so changing it signs the child out.
    sign_in_key = models.CharField(max_length=32, blank=True)
    signed_in_until = models.DateTimeField(null=True, blank=True)
    # The teacher whose token made this sign-in, which then ends when their access does.
    signed_in_by = models.ForeignKey(Teacher, models.SET_NULL, null=True, blank=True, related_name="signed_in_students")
    # A secret that this sign-in has in common with the others on its device, if it is shared.
    shared_device = models.CharField(max_length=32, blank=True, db_default="", default="")
    avatar = models.CharField(max_length=12, choices=Avatar, blank=True)
    language = language_field()
    family_language = language_field()
    # Supports, which the teacher sets.
    has_bars = models.BooleanField(default=False)
    reads_aloud = models.BooleanField(default=False)
    has_more_time = models.BooleanField(default=False)
    highest_rung = models.PositiveSmallIntegerField(choices=HIGHEST_RUNGS, null=True, blank=True)

    objects = StudentQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["shared_device"], name="students_by_shared_device")]

    @property
    def full_name(self) -> str:
        """What teachers see."""
        name = f"{self.given} {self.family}".strip()
        return f"{name} ({self.namesake})" if self.namesake else name

    @cached_property
    def class_language(self) -> str:
        """A child who is found by their cookie comes with this, so that a move needs no further query."""
        return self.enrolments.filter(left_at=None).values_list("classroom__language", flat=True).first() or ""

    @property
    def is_signed_in(self) -> bool:
        return self.signed_in_until is not None and self.signed_in_until > timezone.now()


class EnrolmentQuerySet(models.QuerySet["Enrolment"]):
    def latest_first(self) -> Self:
        return self.order_by(models.F("left_at").desc(nulls_first=True), "-pk")


class Enrolment(models.Model):
    """A student's time in a class. A student is in one class at a time."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="enrolments")
    student = models.ForeignKey(Student, models.CASCADE, related_name="enrolments")
    joined_at = models.DateTimeField(auto_now_add=True)
    left_at = models.DateTimeField(null=True, blank=True)

    objects = EnrolmentQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student"], condition=models.Q(left_at=None), name="one_class_at_a_time"),
        ]
