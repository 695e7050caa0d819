from django import forms
from django.conf import settings
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


def language_choice(label: Promise, *, unset: Promise, help_text: Promise | str = "") -> forms.ChoiceField:
    choices = [("", unset), *settings.LANGUAGES]
    return forms.ChoiceField(label=label, help_text=help_text, choices=choices, required=False)  # type: ignore[arg-type]


class ChildsLanguagesForm(forms.Form):
    language = language_choice(_("Their screens and their card"), unset=_("The same as the class"))
    family_language = language_choice(_("Their family's page"), unset=_("The same as the child"))
