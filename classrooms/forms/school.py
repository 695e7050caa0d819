from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.forms.teachers import EmailField, EmailForm
from classrooms.models import Classroom, Role, School


class RoleForm(forms.Form):
    role = forms.ChoiceField(
        label=_("Role"),
        initial=Role.TEACHER,
        widget=forms.RadioSelect,
        choices=[
            (Role.TEACHER, _("Teacher: has classes of their own")),
            (Role.COORDINATOR, _("Coordinator: reads every report, changes nothing")),
            (Role.ADMINISTRATOR, _("Administrator: runs the school, and may teach")),
        ],
    )


class InviteForm(RoleForm, EmailForm):
    pass


class InvitingForm(forms.ModelForm):
    class Meta:
        model = School
        fields = ["teachers_may_invite"]
        labels = {"teachers_may_invite": _("Teachers may invite new colleagues too")}


class HandOverForm(forms.Form):
    classes = forms.TypedMultipleChoiceField(
        label=_("Classes"),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": _("Tick the classes to hand over."),
            "invalid_choice": _("One of those classes is no longer theirs."),
        },
    )
    email = EmailField(
        help_text=_("Of the teacher who takes over. Someone new gets an invitation."),
        widget=forms.EmailInput({"list": "colleagues", "autocomplete": "off"}),
    )

    def __init__(self, *args: Any, classes: list[Classroom]) -> None:
        super().__init__(*args)
        self.fields["classes"].choices = [(each.pk, _label(each)) for each in classes]  # type: ignore[attr-defined]
        self.initial["classes"] = [each.pk for each in classes]


def _label(classroom: Classroom) -> str:
    return _("%(name)s (archived)") % {"name": classroom.name} if classroom.archived_at else classroom.name
