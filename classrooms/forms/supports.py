from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.models.student import HIGHEST_RUNGS


class SupportsForm(forms.Form):
    has_bars = forms.BooleanField(
        label=_("Bars always on"),
        help_text=_("Fractions are drawn as bars beside each question. Reports count these answers as helped."),
        required=False,
    )
    reads_aloud = forms.BooleanField(
        label=_("Read aloud"),
        help_text=_("Each step is spoken, if the device has a voice. Give them headphones."),
        required=False,
    )
    has_more_time = forms.BooleanField(
        label=_("More time"),
        help_text=_("The table waits twice as long for their answer."),
        required=False,
    )
    highest_rung = forms.TypedChoiceField(
        label=_("Highest rung"),
        help_text=_("Questions that fit the child go no higher than this. A check-up still tries its whole grade."),
        choices=[("", _("No limit")), *HIGHEST_RUNGS.items()],
        coerce=int,
        empty_value=None,
        required=False,
    )
