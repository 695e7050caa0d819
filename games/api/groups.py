"""Tomorrow's groups: proposed, started, and watched."""

from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework import serializers

from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id, Input
from classrooms.api.students import StudentName
from classrooms.models import Classroom, Student
from games.api.units import UnitActivity
from games.hooks import GroupKind
from games.units import tomorrow
from games.units.groups_board import groups_board

KINDS = [each.value for each in GroupKind]


class ProposedMember(serializers.Serializer):
    student = StudentName()
    right = serializers.IntegerField()
    asked = serializers.IntegerField(help_text="In the exit ticket if they took one, and otherwise in the game.")
    is_moved = serializers.BooleanField(help_text="By the teacher.")
    is_moved_up = serializers.BooleanField(help_text="Since the class's last groups.")


class ProposedGroup(serializers.Serializer):
    group = serializers.ChoiceField(KINDS, source="kind")
    name = serializers.CharField()
    reason = serializers.CharField()
    skill = serializers.CharField(source="skill.id")
    pattern = serializers.CharField(source="pattern.id", allow_null=True)
    activity = UnitActivity()
    members = ProposedMember(many=True)


class Tomorrow(serializers.Serializer):
    after_session_id = serializers.IntegerField(source="after.pk", allow_null=True)
    groups = ProposedGroup(many=True, help_text="Lowest first. None until a lesson with answers has ended.")


class WorkingChild(serializers.Serializer):
    student = StudentName()
    is_ready = serializers.BooleanField(help_text="Their last five answers were right.")


class WorkingGroup(serializers.Serializer):
    group = serializers.ChoiceField(KINDS, source="kind")
    name = serializers.CharField()
    session_id = serializers.IntegerField(source="session.pk")
    is_working = serializers.BooleanField(source="session.is_under_way")
    children = WorkingChild(many=True)


class StartedGroups(serializers.Serializer):
    groups = WorkingGroup(many=True)


class GroupMove(Input):
    student_id = Id()
    group = serializers.ChoiceField(KINDS)


class GroupsControl(Input):
    action = serializers.ChoiceField(list(tomorrow.CONTROLS))


class Groups(TeacherEndpoints):
    tag = "plans"

    @route("get", "tomorrow")
    @operation(gives=Tomorrow)
    def proposed(self, id: int) -> Any:
        """Read tomorrow's groups."""
        return tomorrow.tomorrow(self.classroom(id)) or {"after": None, "groups": []}

    @route("post", "tomorrow/move")
    @operation(takes=GroupMove, gives=Tomorrow)
    def move(self, id: int, sent: dict[str, Any]) -> Any:
        """Move a child to another of tomorrow's groups."""
        return tomorrow.move(classroom=self.classroom(id), groups={sent["student_id"]: sent["group"]})

    @route("post", "tomorrow/start")
    @operation(gives=StartedGroups)
    def start(self, id: int) -> Any:
        """Start all the groups.

        Each is a live session. Groups that are already working carry on.
        """
        tomorrow.start(classroom=(classroom := self.classroom(id)))
        return _started(classroom)

    @route("get", "groups")
    @operation(gives=StartedGroups)
    def started(self, id: int) -> Any:
        """Read the groups that were started last."""
        return _started(self.classroom(id))

    @route("post", "groups/move-up")
    @operation(takes=GroupMove, gives=StartedGroups)
    def move_up(self, id: int, sent: dict[str, Any]) -> Any:
        """Move a child up to a higher group that is working."""
        classroom = self.classroom(id)
        student = get_object_or_404(Student.objects.in_class(classroom), pk=sent["student_id"])
        tomorrow.move_up(classroom=classroom, student=student, to=sent["group"])
        return _started(classroom)

    @route("post", "groups/control")
    @operation(takes=GroupsControl, gives=StartedGroups)
    def control(self, id: int, sent: dict[str, Any]) -> Any:
        """Pause, resume or end all the groups."""
        tomorrow.control(classroom=(classroom := self.classroom(id)), **sent)
        return _started(classroom)


def _started(classroom: Classroom) -> dict[str, Any]:
    return {"groups": groups_board(classroom)}
