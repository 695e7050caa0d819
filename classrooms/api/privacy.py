from typing import Any

from rest_framework import serializers

from classrooms import models, retention
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id, Input, Moment
from classrooms.api.listing import PageQuery
from classrooms.privacy import installation, log


class AccessLogEntry(serializers.Serializer):
    id = serializers.IntegerField()
    at = Moment()
    teacher_id = serializers.IntegerField(allow_null=True)
    who = serializers.CharField(help_text="An email address, or the system account that ran a command.")
    action = serializers.ChoiceField(models.LogEntry.Action.values)
    way = serializers.ChoiceField(models.LogEntry.Way.values)
    what = serializers.CharField(help_text="The address or the command.")
    class_id = serializers.IntegerField(source="class_number", allow_null=True)
    student_id = serializers.IntegerField(source="student_number", allow_null=True, help_text="They may be erased.")


class AccessLogQuery(PageQuery):
    action = serializers.ChoiceField(models.LogEntry.Action.values, required=False)
    teacher_id = Id(required=False)
    class_id = Id(required=False)
    student_id = Id(required=False, help_text="With the entries about their whole class.")


class Expiring(serializers.Serializer):
    class_id = serializers.IntegerField()
    student_id = serializers.IntegerField(allow_null=True, help_text="Null where the whole class goes.")
    deleted_from = Moment()


class BackupStatus(serializers.Serializer):
    last_worked = Moment(allow_null=True)
    failure = serializers.CharField(help_text="Why the latest try failed, or empty.")
    is_overdue = serializers.BooleanField()
    kept = serializers.IntegerField()
    most_kept = serializers.IntegerField()


class PrivacyInput(Input):
    retention_months = serializers.IntegerField(
        min_value=retention.SHORTEST_MONTHS,
        max_value=retention.LONGEST_MONTHS,
        allow_null=True,
        required=False,
        help_text="Null keeps everything.",
    )
    name = serializers.CharField(max_length=120, allow_blank=True, required=False, help_text="The school's.")
    privacy_contact = serializers.CharField(max_length=200, allow_blank=True, required=False)


class PrivacyState(serializers.Serializer):
    retention_months = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    privacy_contact = serializers.CharField()
    expiring = Expiring(many=True, help_text="Until a person has been warned, by a page or by mail, the day moves on.")
    backups = BackupStatus()


class Privacy(TeacherEndpoints):
    tag = "school"
    roles = [models.Role.ADMINISTRATOR]

    @route("get", "privacy", detail=False)
    @operation(gives=PrivacyState)
    def state(self) -> Any:
        """Read the retention period, what it will soon delete, and how backups are going."""
        return self._state()

    @route("post", "privacy/settings", detail=False)
    @operation(takes=PrivacyInput, gives=PrivacyState)
    def change(self, sent: dict[str, Any]) -> Any:
        """Set the retention period, or the school's part of the notice for families."""
        models.School.change(**sent)
        retention.look_ahead()
        return self._state()

    @route("get", detail=False)
    @operation(query=AccessLogQuery, gives=AccessLogEntry(many=True))
    def access_log(self, asked: dict[str, Any]) -> Any:
        """List who viewed, exported, changed or erased children's data, newest first."""
        return self.page_of(log.entries(**{name: each for name, each in asked.items() if "page" not in name}))

    def _state(self) -> dict[str, Any]:
        expiring = [
            {"class_id": each.classroom_id, "student_id": each.student_id, "deleted_from": retention.goes_at(each)}
            for each in retention.expiring(self.teacher)
        ]
        return vars(models.School.current()) | {"expiring": expiring, "backups": installation.backups()}
