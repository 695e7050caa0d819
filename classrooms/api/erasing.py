from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from classrooms import jobs, mentions, privacy
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Input, Moment
from classrooms.api.problems import Problem
from classrooms.models import Student
from classrooms.privacy import database_file, installation


class Mention(serializers.Serializer):
    key = serializers.CharField(help_text="It changes when the text does.")
    kind = serializers.CharField(help_text="Whose text it is: `note`, `assignment`, `classroom`, `saveddeck`…")
    before = serializers.CharField()
    words = serializers.CharField(help_text="What would be replaced.")
    after = serializers.CharField()
    is_full_name = serializers.BooleanField(source="is_sure", help_text="And nobody else's in the class.")


class Mentions(serializers.Serializer):
    mentions = Mention(many=True)
    elsewhere = serializers.IntegerField(help_text="In other teachers' text, where only full names change.")


class ErasureInput(Input):
    mentions = serializers.ListField(
        child=serializers.CharField(max_length=64),
        required=False,
        help_text="The keys of those that mean this child. Without it, only full names change.",
    )


class Erasure(serializers.Serializer):
    blotted = serializers.IntegerField(help_text="Mentions that were replaced by `…`.")
    left = serializers.IntegerField(help_text="Possible mentions that stay.")
    is_file_pending = serializers.BooleanField(help_text="SQLite's file may hold traces until it can be rewritten.")
    in_backups_until = Moment(allow_null=True, help_text="When the last automatic backup that holds them will go.")


class Erasing(TeacherEndpoints):
    tag = "students"

    @route("get")
    @operation(gives=Mentions)
    def mentions(self, id: int) -> Any:
        """Find the text that may name a student.

        Notes on classmates, sessions' titles, and the names of decks and classes, under earlier names too.
        """
        found = mentions.find(everyone=[self._student(id)], reader=self.teacher)
        shown = [each for each in found if each.is_shown]
        return {"mentions": shown, "elsewhere": len(found) - len(shown)}

    @route("post")
    @operation(takes=ErasureInput, gives=Erasure)
    def erase(self, id: int, sent: dict[str, Any]) -> Any:
        """Erase a student, and chosen mentions of them.

        The answer says where their name may still be.
        """
        student, confirmed = self._student(id), sent.get("mentions")
        jobs.set_aside(_("Erasing the student"), names_children=False)
        known = {each.key for each in mentions.find(everyone=[student], reader=self.teacher) if each.is_shown}
        if not known.issuperset(confirmed or ()):
            why = _("One of these isn't a mention, or its text has changed. Read the mentions again.")
            raise Problem("no-such-mention", why, field="mentions")
        erased = privacy.erase(student=student, by=self.teacher, confirmed=confirmed)
        return {
            "blotted": erased.blotted,
            "left": erased.left,
            "is_file_pending": not database_file.is_clear(),
            "in_backups_until": installation.backups().held_until,
        }

    def _student(self, id: int) -> Student:
        return get_object_or_404(Student.objects.managed_by(self.teacher), pk=id)
