from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from classrooms.models.language import language_field
from classrooms.prepared import prepared

PLACEHOLDER_EMAIL = "sample@fraction-table.invalid"


class Role(models.TextChoices):
    TEACHER = "teacher", _("Teacher")
    COORDINATOR = "coordinator", _("Coordinator")
    ADMINISTRATOR = "administrator", _("Administrator")


class Teachers(BaseUserManager["Teacher"]):
    def get_by_natural_key(self, username: str | None) -> "Teacher":
        return self.get(email__iexact=username)

    def get(self, *conditions: Any, **fields: Any) -> "Teacher":
        """Django asks for the signed-in teacher by id at every request, and so at every refresh of a board."""
        if not conditions and fields.keys() == {"pk"} and self is Teacher.objects:
            for teacher in _with_id(fields["pk"]):
                return teacher
        return super().get(*conditions, **fields)

    def real(self) -> models.QuerySet["Teacher"]:
        """Without the placeholder who holds the sample class until someone signs up."""
        return self.exclude(email=PLACEHOLDER_EMAIL, password__startswith=UNUSABLE_PASSWORD_PREFIX)

    def active(self) -> models.QuerySet["Teacher"]:
        return self.real().filter(disabled_at=None)

    def who_can_teach(self) -> models.QuerySet["Teacher"]:
        return self.active().exclude(role=Role.COORDINATOR)

    def create_teacher(self, *, email: str, name: str, password: str | None, role: str = Role.TEACHER) -> "Teacher":
        teacher = self.model(email=email.strip().lower(), name=name, role=role)
        teacher.set_password(password)
        teacher.save()
        return teacher


class Teacher(AbstractBaseUser):
    """Any adult with an account, whatever their role."""

    email = models.EmailField(_("email address"), unique=True)
    name = models.CharField(_("name"), max_length=80)
    role = models.CharField(_("role"), max_length=16, choices=Role, default=Role.TEACHER)
    language = language_field()
    # Whoever opens an invitation gets its address, so until this is set the address says nothing of who they are.
    address_proved_at = models.DateTimeField(null=True, blank=True)
    disabled_at = models.DateTimeField(null=True, blank=True)
    # Adding one ends every sign-in for good, even if the account is enabled again.
    sign_in_series = models.PositiveIntegerField(default=0)

    objects = Teachers()

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return self.disabled_at is None

    @property
    def is_administrator(self) -> bool:
        return self.is_active and self.role == Role.ADMINISTRATOR

    @property
    def can_teach(self) -> bool:
        return self.is_active and self.role != Role.COORDINATOR

    @property
    def reads_every_report(self) -> bool:
        return self.is_active and self.role != Role.TEACHER

    def get_session_auth_hash(self) -> str:
        usual = super().get_session_auth_hash()
        if not self.sign_in_series:
            return usual
        return salted_hmac("sign-in series", f"{usual}{self.sign_in_series}", algorithm="sha256").hexdigest()


@prepared
def _with_id(teacher_id: int) -> models.QuerySet[Teacher]:
    return Teacher.objects.filter(pk=teacher_id)
