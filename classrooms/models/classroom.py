import secrets
from typing import Self
from zoneinfo import ZoneInfo

from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models.language import language_field
from classrooms.models.teacher import Teacher

# No vowels, so no words; nothing that is misread from the back of a room.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
# US grade numbers, as in the standards that reports cite.
GRADES = {grade: str(grade) for grade in range(2, 8)}


def new_class_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(6))


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def taught_by(self, teacher: Teacher) -> Self:
        """The classes in which they may do anything."""
        if not teacher.can_teach:
            return self.none()
        return self.filter(models.Q(owner=teacher) | models.Q(pk__in=teacher.shared_classrooms.values("pk")))

    def readable_by(self, teacher: Teacher) -> Self:
        """The classes whose reports they may read."""
        return self.all() if teacher.reads_every_report else self.taught_by(teacher)

    def managed_by(self, teacher: Teacher) -> Self:
        """The classes whose teachers and children they may change."""
        return self.all() if teacher.is_administrator else self.taught_by(teacher)


class InSight(models.Manager["Classroom"]):
    def get_queryset(self) -> models.QuerySet["Classroom"]:
        return super().get_queryset().filter(is_being_deleted=False)


ClassesInSight = InSight.from_queryset(ClassroomQuerySet)


class Curriculum(models.TextChoices):
    COMMON_CORE = "common-core", _("Common Core")
    ENGLAND = "england", _("England's national curriculum")


class Classroom(models.Model):
    name = models.CharField(_("class name"), max_length=80)
    code = models.CharField(max_length=6, unique=True, default=new_class_code)
    owner = models.ForeignKey(Teacher, models.PROTECT, related_name="own_classrooms")
    co_teachers = models.ManyToManyField(Teacher, related_name="shared_classrooms", blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    grade = models.PositiveSmallIntegerField(_("grade"), choices=GRADES, null=True, blank=True)
    curriculum = models.CharField(_("curriculum"), max_length=20, choices=Curriculum, default=Curriculum.COMMON_CORE)
    # Of its children's pages. Each teacher has their own.
    language = language_field()
    # Whether its children may play their path when no lesson is on.
    is_path_open = models.BooleanField(default=True)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, blank=True)
    # Nothing shows it any more. Its games, and the children still on its roll, are on their way out.
    is_being_deleted = models.BooleanField(default=False, db_default=False)

    objects = ClassesInSight()
    even_if_deleted = ClassroomQuerySet.as_manager()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def grade_name(self, grade: int) -> str:
        """What this class's school calls a US grade."""
        if self.curriculum == Curriculum.ENGLAND:
            return _("Year %(year)d") % {"year": grade + 1}
        return _("Grade %(grade)d") % {"grade": grade}
