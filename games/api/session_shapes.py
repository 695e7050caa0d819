"""A session as the API takes it and gives it."""

from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from classrooms.api.fields import Id, Input, Moment
from classrooms.api.listing import DaysQuery, PageQuery
from classrooms.api.students import StudentName
from games import catalogue, lessons
from games.api import options, shapes
from games.api.games import game_field, played_field
from games.lessons import controls, planning
from games.models import Assignment
from games.rules.game import Strength

STRENGTHS = [each.value for each in Strength]


def within(allowed: range, **arguments: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=allowed[0], max_value=allowed[-1], **arguments)


class ActivityInput(Input):
    game = game_field()
    options = shapes.field_for("AnyOptions", required=False, help_text="Those left out take their usual value.")
    table_size = serializers.IntegerField(min_value=1, required=False, help_text="The game's usual one if left out.")
    computer_strength = serializers.ChoiceField(STRENGTHS, required=False)
    patience = within(planning.PATIENCE, required=False, help_text="Seconds before a slow child is offered help.")
    ends_at = Moment(required=False, allow_null=True, help_text="A lesson: when its tables are told to finish.")


class SessionSettings(ActivityInput):
    kind = serializers.ChoiceField(Assignment.Kind.values, required=False, help_text="`live` if left out.")
    title = serializers.CharField(max_length=120, required=False, allow_blank=True, help_text="Children never see it.")
    student_ids = serializers.ListField(
        child=Id(), required=False, allow_null=True, max_length=2000, help_text="The whole class if left out or null."
    )
    takes_turns = serializers.BooleanField(required=False, help_text="The rest of the class waits for a device.")
    shares_devices = serializers.BooleanField(
        required=False, help_text="A lesson: two or three children may sign in on one device."
    )
    seating = serializers.ChoiceField(Assignment.Seating.values, required=False)
    opens_at = Moment(required=False, allow_null=True, help_text="Practice only.")
    due_at = Moment(required=False, allow_null=True, help_text="Practice only.")
    games = within(planning.GAMES, required=False, help_text="Practice: how many games make it done.")


@extend_schema_serializer(
    examples=[
        OpenApiExample("A lesson", {"class_id": 1, "game": "frax", "options": {"deck": "medium"}}, request_only=True),
        OpenApiExample("Practice", {"class_id": 1, "game": "war", "kind": "practice", "games": 3}, request_only=True),
    ]
)
class SessionInput(SessionSettings):
    class_id = Id()
    key = serializers.CharField(
        max_length=48, required=False, help_text="Any text of yours. Sent again, it gives the session that it made."
    )


class MoreTime(Input):
    minutes = within(controls.MORE_MINUTES, default=5)


class SessionQuery(PageQuery, DaysQuery):
    class_id = Id(required=False)
    student_id = Id(required=False, help_text="Those set for this student.")
    game = played_field(required=False)
    kind = serializers.ChoiceField(Assignment.Kind.values, required=False)
    status = serializers.ChoiceField(Assignment.Status.values, required=False)


class Progress(serializers.Serializer):
    student = StudentName()
    status = serializers.ChoiceField(lessons.Status.values)
    table = serializers.IntegerField(allow_null=True)
    games_done = serializers.IntegerField()
    match_id = serializers.IntegerField(allow_null=True, help_text="Their latest match.")


class TableOptions(serializers.Serializer):
    table = serializers.IntegerField()
    options = shapes.field_for("AnyOptions", help_text="Only those that differ from the session's.")


class Session(serializers.Serializer):
    id = serializers.IntegerField()
    class_id = serializers.IntegerField(source="classroom_id")
    kind = serializers.ChoiceField(Assignment.Kind.values)
    status = serializers.ChoiceField(Assignment.Status.values)
    title = serializers.CharField()
    game = played_field()
    options = shapes.field_for("AnyOptions")
    table_options = TableOptions(many=True)
    table_size = serializers.IntegerField()
    seating = serializers.ChoiceField(Assignment.Seating.values)
    computer_strength = serializers.ChoiceField(STRENGTHS)
    patience = serializers.IntegerField()
    games = serializers.IntegerField()
    is_for_whole_class = serializers.BooleanField()
    takes_turns = serializers.BooleanField()
    shares_devices = serializers.BooleanField()
    opens_at = Moment(allow_null=True)
    due_at = Moment(allow_null=True)
    ends_at = Moment(allow_null=True)
    finishing_at = Moment(allow_null=True, help_text="When its tables were told to finish.")
    created_at = Moment()
    started_at = Moment(allow_null=True)
    ended_at = Moment(allow_null=True)
    progress = Progress(many=True, help_text="Everyone it is set for.")


def described(sessions: Sequence[Assignment]) -> list[dict[str, Any]]:
    progress = lessons.progress(sessions)
    return [vars(each) | _options(each) | {"progress": progress[each.pk]} for each in sessions]


def _options(session: Assignment) -> dict[str, Any]:
    kit = catalogue.kit(session.game)
    by_table = sorted((int(table), own) for table, own in session.table_options.items())
    return {
        "options": options.shown(kit, kit.full_options(session.options)),
        "table_options": [{"table": table, "options": options.shown(kit, own)} for table, own in by_table],
    }
