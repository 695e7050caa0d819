from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classrooms import tries
from classrooms.forms.languages import language_choice
from classrooms.known_devices import PasswordTry
from classrooms.models import Teacher


class EmailField(forms.EmailField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Email address"), max_length=254, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


def password_field(label: Any, *, is_new: bool) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=500,
        help_text=_("At least 10 characters. A few words together work well.") if is_new else "",
        validators=[password_validation.validate_password] if is_new else [],
        widget=forms.PasswordInput({"autocomplete": "new-password" if is_new else "current-password"}),
    )


def _too_many(seconds: int) -> str:
    return ngettext(
        "Too many wrong tries. Wait %(seconds)d second.", "Too many wrong tries. Wait %(seconds)d seconds.", seconds
    ) % {"seconds": seconds}


class SignInForm(AuthenticationForm):
    username = EmailField(widget=forms.EmailInput({"autofocus": True, "autocomplete": "username"}))
    error_messages = {"invalid_login": _("That email address and password don't match.")}

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        attempt = PasswordTry(self.request or HttpRequest(), self.cleaned_data["username"])
        if seconds := attempt.take_turn():
            why = ngettext(
                "Too many wrong tries. Wait %(seconds)d second, or use a device where you have signed in before.",
                "Too many wrong tries. Wait %(seconds)d seconds, or use a device where you have signed in before.",
                seconds,
            )
            raise ValidationError(_too_many(seconds) if attempt.device else why % {"seconds": seconds})
        answers = super().clean()
        attempt.was_right()
        return answers


class NewPasswordForm(forms.Form):
    password = password_field(_("New password"), is_new=True)
    again = forms.CharField(
        label=_("The same password again"), strip=False, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )

    def __init__(self, *args: Any, user: Teacher | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.teacher, self.hashed = user, ""

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if self.cleaned_data.get("password", again) != again:
            raise ValidationError(_("The two passwords differ."))
        return again

    def hash_password(self) -> str:
        self.hashed = self.hashed or make_password(self.cleaned_data["password"])
        return self.hashed

    def save(self) -> Teacher:
        assert self.teacher
        self.teacher.password = self.hash_password()
        self.teacher.save(update_fields=["password"])
        tries.PASSWORDS.forgive(self.teacher.email)
        tries.PASSWORDS_FROM_ANYWHERE.forgive(self.teacher.email)
        tries.RESET_MAIL.forgive(self.teacher.pk)
        return self.teacher


class ChangePasswordForm(NewPasswordForm):
    current = password_field(_("Current password"), is_new=False)
    field_order = ["current"]

    def clean_current(self) -> None:
        assert self.teacher
        if seconds := tries.PASSWORDS.take_turn(self.teacher.email):
            raise ValidationError(_too_many(seconds))
        if not self.teacher.check_password(self.cleaned_data["current"]):
            raise ValidationError(_("That isn't your current password."))
        tries.PASSWORDS.forgive(self.teacher.email)


class WelcomeForm(NewPasswordForm):
    name = forms.CharField(label=_("Your name"), max_length=80, widget=forms.TextInput({"autocomplete": "name"}))
    email = EmailField(help_text=_("You sign in with this."), widget=forms.EmailInput({"autocomplete": "username"}))
    password = password_field(_("Password"), is_new=True)
    field_order = ["name", "email"]


class NameForm(forms.ModelForm):
    class Meta:
        model = Teacher
        fields = ["name"]
        labels = {"name": _("Your name")}


class AccountForm(NameForm):
    language = language_choice(_("Language"), unset=_("This browser's"), help_text=_("For your own pages and mail."))

    class Meta(NameForm.Meta):
        fields = ["name", "language"]


class EmailForm(forms.Form):
    email = EmailField()
