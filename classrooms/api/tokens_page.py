"""The page where a teacher makes and revokes tokens."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from classrooms.access import TeacherRequest, account_required
from classrooms.address import class_address
from classrooms.api import tokens as api_tokens
from classrooms.models import ApiToken


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("What it is for"),
        help_text=_("Such as “Gradebook”."),
        max_length=80,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    access = forms.ChoiceField(
        label=_("It may"),
        initial="read",
        widget=forms.RadioSelect,
        choices=[
            ("read", _("Only read your classes, games and reports")),
            ("write", _("Also change and erase them, and sign your students in")),
        ],
    )
    days = forms.TypedChoiceField(
        label=_("It ends after"),
        initial=365,
        coerce=int,
        empty_value=None,
        required=False,
        choices=[(1, _("A day")), (30, _("30 days")), (90, _("90 days")), (365, _("A year")), ("", _("Never"))],
    )


@require_http_methods(["GET", "POST"])
@account_required
def tokens(request: TeacherRequest) -> HttpResponse:
    form, made = TokenForm(request.POST or None), ""
    if form.is_valid():
        name = form.cleaned_data["name"]
        can_write = form.cleaned_data["access"] == "write" and request.teacher.can_teach
        lasts = timedelta(days) if (days := form.cleaned_data["days"]) else None
        try:
            # Shown in this reply, since a redirect would have to keep it somewhere.
            made = api_tokens.create_token(teacher=request.teacher, name=name, can_write=can_write, lasts=lasts)
            form = TokenForm()
        except ValidationError as error:
            form.add_error("name", error.messages)
    if not request.teacher.can_teach:
        form.fields["access"].choices = [("read", _("Only read the school's reports"))]  # type: ignore[attr-defined]
    own = ApiToken.objects.owned_by(request.teacher).select_related("secret").order_by("-pk")
    context = {"form": form, "made": made, "tokens": own, "address": class_address(request), "now": timezone.now()}
    return render(request, "classrooms/tokens.html", context)


@require_POST
@account_required
def revoke(request: TeacherRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(ApiToken.objects.owned_by(request.teacher), pk=token_id)
    api_tokens.revoke(token=token)
    messages.success(request, gettext("“%(name)s” no longer works.") % {"name": token.name})
    return redirect("api-tokens")
