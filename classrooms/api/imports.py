"""A whole school's import, undoing an import, and merging two records."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser

from classrooms import merging, models
from classrooms.api import rosters
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id, Input
from classrooms.api.parsing import StorableJsonParser
from classrooms.api.problems import Problem, blaming
from classrooms.api.students import StudentName
from classrooms.rosters import bundles, school_import, school_list, school_plan
from classrooms.rosters.school_teachers import Standing


class SchoolImportInput(rosters.ImportOptions):
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="CSV.")
    file = rosters.Upload(required=False, help_text="CSV, Excel, or a OneRoster or SDS zip. Multipart only.")
    new_year = serializers.BooleanField(
        required=False, allow_null=True, help_text="Whether to archive the old classes. Left out, the list decides."
    )
    time_zone = serializers.CharField(default="", help_text="Of new classes. Left out, the one that most classes have.")


class ImportedTeacher(serializers.Serializer):
    email = serializers.CharField()
    standing = serializers.ChoiceField(Standing.values, help_text="`refused` is disabled, or a coordinator.")


class ImportedClass(serializers.Serializer):
    class_id = serializers.IntegerField(allow_null=True, help_text="Null for a new class in a dry run.")
    name = serializers.CharField()
    teachers = ImportedTeacher(many=True)
    students = rosters.ImportedStudent(many=True)


class SchoolImport(rosters.ImportReply):
    classes = ImportedClass(many=True, help_text="In the order sent.")
    is_new_year = serializers.BooleanField()
    archived_class_ids = serializers.ListField(child=serializers.IntegerField())
    unmailed = serializers.ListField(child=serializers.CharField(), help_text="Invited, with links to be passed on.")


class MergeInput(Input):
    other_id = Id(help_text="The record that is merged into this one, and deleted.")


class SchoolImports(TeacherEndpoints):
    tag = "school"
    roles = [models.Role.ADMINISTRATOR]

    @route("post", "import", detail=False, parser_classes=[StorableJsonParser, MultiPartParser])
    @operation(takes=SchoolImportInput, gives=SchoolImport)
    def import_school(self, sent: dict[str, Any]) -> Any:
        """Import the whole school.

        Send `text` or `file`. Next year's list starts a new year: children keep their history by id, and the old
        classes are archived. It is refused while any row has a question.
        """
        if ("text" in sent) == ("file" in sent):
            raise Problem("one-source", _("Send exactly one of text and file."), field="file")
        with rosters.explaining("file" if "file" in sent else "text"):
            if file := sent.get("file"):
                data, encoding = file.read(bundles.LARGEST_ZIP + 1), sent.get("encoding", "")
            else:
                data, encoding = sent["text"].encode(errors="replace"), "utf-8"
            everyone = school_list.everyone_in_file(data, encoding=encoding)
            roster = school_list.for_a_school(everyone, sent.get("from_classes", ()), sent.get("keep_rows", ()))
            asked: dict[str, Any] = {
                "roster": roster,
                "answers": rosters.answers_in(sent),
                "is_new_year": sent.get("new_year"),
            }
            if sent["dry_run"]:
                done = school_import.Result(school_plan.plan(**asked), [], [])
            else:
                done = school_import.carry_out(by=self.teacher, time_zone=sent["time_zone"], **asked)
        return {
            "classes": [_as_reply(each) for each in done.plan.classes],
            "is_new_year": done.plan.is_new_year,
            "archived_class_ids": [each.pk for each in done.plan.archived],
            "unmailed": done.unmailed,
            **rosters.reply(roster, done.plan.unlisted, done.plan.saved_as),
        }

    @route("post", detail=False)
    @operation(takes=rosters.UndoInput, gives=rosters.Undone)
    def undo_import(self, sent: dict[str, Any]) -> Any:
        """Undo the last import of the whole school."""
        return rosters.undo(None, sent["import_id"])


class Merging(TeacherEndpoints):
    tag = "students"

    @route("post")
    @operation(takes=MergeInput, gives=StudentName)
    def merge(self, id: int, sent: dict[str, Any]) -> models.Student:
        """Merge another record of the same child into this one.

        This record keeps its name and card, and holds both histories. It can't be undone.
        """
        within_reach = models.Student.objects.managed_by(self.teacher)
        keep, other = get_object_or_404(within_reach, pk=id), within_reach.filter(pk=sent["other_id"]).first()
        if other is None:
            raise Problem("no-such-student", _("You have no student with that id."), field="other_id")
        with blaming("other_id"):
            merging.merge(keep=keep, other=other, by=self.teacher)
        return keep


def _as_reply(planned: school_plan.ClassPlan) -> dict[str, Any]:
    return {
        "class_id": planned.classroom and planned.classroom.pk,
        "name": planned.listed.name,
        "teachers": planned.offers,
        "students": [rosters.as_reply(change) for change in planned.changes],
    }
