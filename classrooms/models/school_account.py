from django.db import models

from classrooms.models.student import Student
from classrooms.models.teacher import Teacher


class SchoolAccount(models.Model):
    """An account at the school's OpenID Connect provider, and the one teacher or child whom it signs in."""

    issuer = models.CharField(max_length=255)
    # A digest, since some providers use the email address as the subject, and no child's is stored.
    subject = models.CharField(max_length=64)
    teacher = models.ForeignKey(Teacher, models.CASCADE, null=True, blank=True, related_name="school_accounts")
    student = models.ForeignKey(Student, models.CASCADE, null=True, blank=True, related_name="school_accounts")
    linked_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_person_to_a_school_account"),
            models.CheckConstraint(
                condition=models.Q(teacher=None, student__isnull=False) | models.Q(teacher__isnull=False, student=None),
                name="a_school_account_is_a_teachers_or_a_childs",
            ),
        ]
