from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models
from django.utils.translation import gettext_lazy as _


class Teachers(BaseUserManager["Teacher"]):
    def get_by_natural_key(self, username: str | None) -> "Teacher":
        return self.get(email__iexact=username)

    def real(self) -> models.QuerySet["Teacher"]:
        """Without the placeholder who holds the sample class until someone signs up."""
        return self.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)

    def create_teacher(self, *, email: str, name: str, password: str | None) -> "Teacher":
        teacher = self.model(email=email.strip().lower(), name=name)
        teacher.set_password(password)
        teacher.save()
        return teacher


class Teacher(AbstractBaseUser):
    email = models.EmailField(_("email address"), unique=True)
    name = models.CharField(_("name"), max_length=80)

    objects = Teachers()

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]
