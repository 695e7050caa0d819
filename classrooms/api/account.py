from typing import Any

from rest_framework import serializers

from classrooms import languages
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Input, Language
from classrooms.models import Teacher


class OwnLanguage(serializers.Serializer):
    language = Language(help_text="Of your pages and mail. Empty for the browser's.")


class OwnLanguageInput(Input, OwnLanguage):
    pass


class Account(TeacherEndpoints):
    tag = "account"

    @route("get", "language", detail=False)
    @operation(gives=OwnLanguage)
    def language(self) -> Teacher:
        """Read your language."""
        return self.teacher

    @language.mapping.put  # type: ignore[attr-defined]
    @operation(takes=OwnLanguageInput, gives=OwnLanguage)
    def change_language(self, sent: dict[str, Any]) -> Teacher:
        """Choose your language.

        It doesn't change the API's own text, which follows each request's `Accept-Language`.
        """
        languages.choose_for_teacher(teacher=self.teacher, **sent)
        return self.teacher
