"""Matches as their teacher may see them: the public view while they last, and every event afterwards."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import FractionText, Id, Input, Moment
from classrooms.api.listing import DaysQuery, PageQuery, matching, on_days
from classrooms.api.problems import Problem
from games import history, models, play
from games.api import screens, shapes
from games.api.games import played_field
from games.api.refusals import check_played
from games.rules import codec


class Sitting(serializers.Serializer):
    """Who had a seat between two events. With neither a student nor a computer, it was a child since erased."""

    seat = serializers.IntegerField()
    student_id = serializers.IntegerField(allow_null=True)
    computer = serializers.CharField(help_text="A computer player's strength, or empty.")
    first_event = serializers.IntegerField()
    last_event = serializers.IntegerField(allow_null=True, help_text="Null unless they left.")


class Match(serializers.Serializer):
    id = serializers.IntegerField()
    class_id = serializers.IntegerField()
    session_id = serializers.IntegerField(source="assignment_id")
    table = serializers.IntegerField()
    game = played_field()
    players = Sitting(many=True)
    scores = serializers.ListField(child=FractionText(), help_text="By seat.")
    round = serializers.IntegerField()
    is_over = serializers.BooleanField(help_text="Played to its end. A match that was stopped is finished, not over.")
    started_at = Moment()
    finished_at = Moment(allow_null=True)


class Event(serializers.Serializer):
    number = serializers.IntegerField()
    at = Moment()
    by = serializers.ChoiceField(models.Event.By.values)
    seat = serializers.IntegerField(allow_null=True, help_text="The seat whose move caused it.")
    student_id = serializers.IntegerField(allow_null=True, help_text="Set only when the child made the move.")
    event = shapes.field_for("AnyEvent")


class MatchQuery(PageQuery, DaysQuery):
    class_id = Id(required=False)
    session_id = Id(required=False)
    student_id = Id(required=False)
    game = played_field(required=False)
    is_finished = serializers.BooleanField(required=False, allow_null=True)


class Retryable(Input):
    id = serializers.CharField(help_text="Up to 48 letters, digits, `-` and `_`. New for each move, same for a retry.")


class TeacherMoveInput(Retryable):
    move = shapes.field_for("AnyTeacherMove")


class Matches(TeacherEndpoints):
    tag = "matches"

    @operation(query=MatchQuery, gives=Match(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List matches.

        A match's day is when it started.
        """
        found = self._matches().filter(
            matching(asked, class_id="assignment__classroom", session_id="assignment", game="game"),
            on_days(asked, self.teacher, moment="started_at", classroom="assignment__classroom"),
        )
        if "student_id" in asked:
            found = found.filter(pk__in=models.Occupancy.objects.filter(student=asked["student_id"]).values("match"))
        if asked.get("is_finished") is not None:
            found = found.filter(finished_at__isnull=not asked["is_finished"])
        return _described(self.page_of(found.order_by("pk").values_list("pk", flat=True)))

    @operation(gives=Match)
    def retrieve(self, id: int) -> Any:
        """Read a match."""
        return _described([self._match(id).pk])[0]

    @route("get")
    @operation(gives=screens.Screen)
    def watch(self, id: int) -> Any:
        """Watch a table.

        The public view, with no hands or private answers, so it is safe to put on a projector.
        """
        return screens.screen_of(play.load(self._match(id).pk), None)

    @route("get")
    @operation(query=PageQuery, gives=Event(many=True))
    def events(self, id: int, asked: dict[str, Any]) -> Any:
        """List a finished match's events.

        They hold the shuffles and every hand, so an unfinished match gives 409.
        """
        match = self._match(id)
        if match.finished_at is None:
            raise Problem("unfinished", _("A match's events can be read once it has finished."))
        rules, sittings = history.rules_of(match), [*match.occupancies.all()]
        return [
            vars(each)
            | {"student_id": _mover(each, sittings), "event": codec.encode_tagged(history.read_event(rules, each))}
            for each in self.page_of(match.events.order_by("number"))
        ]

    @route("post")
    @operation(takes=TeacherMoveInput, gives=screens.Played)
    def moves(self, id: int, sent: dict[str, Any]) -> Any:
        """Make a teacher's move, such as picking FRAX's next goal."""
        outcome = play.submit_as_teacher(match_id=self._match(id).pk, move_id=sent["id"], move=sent["move"])
        check_played(outcome)
        return screens.played(outcome)

    def _matches(self) -> QuerySet[models.Match]:
        return models.Match.objects.taught_by(self.teacher).filter(assignment__is_trial=False)

    def _match(self, id: int) -> models.Match:
        return get_object_or_404(self._matches().only("game", "finished_at"), pk=id)


def _described(match_ids: Sequence[int]) -> list[dict[str, Any]]:
    sittings = defaultdict(list)
    for each in models.Occupancy.objects.filter(match__in=match_ids).order_by("seat", "pk"):
        sittings[each.match_id].append(each)
    matches = models.Match.objects.filter(pk__in=match_ids).select_related("assignment").defer("settings")
    return [
        vars(match)
        | {name: getattr(standing, name) for name in ("scores", "round", "is_over")}
        | {"class_id": match.assignment.classroom_id, "players": sittings[match.pk]}
        for match in matches.order_by("pk")
        for standing in [play.standing_of(match)]
    ]


def _mover(event: models.Event, sittings: Sequence[models.Occupancy]) -> int | None:
    if event.by != models.Event.By.STUDENT or event.seat is None:
        return None
    sitting = history.occupant(sittings, event.seat, event.number)
    return sitting.student_id if sitting else None
