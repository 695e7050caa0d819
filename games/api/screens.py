"""A table as one seat sees it, or as anyone may: the page's own `Screen`, as JSON."""

from typing import Any

from django.templatetags.static import static
from rest_framework import serializers

from classrooms.api.fields import FractionText
from games import play, screen
from games.api import shapes
from games.api.games import played_field
from games.rules import codec


class Screen(serializers.Serializer):
    match_id = serializers.IntegerField()
    game = played_field()
    version = serializers.IntegerField(help_text="Rises with every change to the match.")
    seat = serializers.IntegerField(allow_null=True, help_text="Whose view this is. Null for the public one.")
    names = serializers.ListField(child=serializers.CharField(), help_text="By seat.")
    faces = serializers.ListField(
        child=serializers.CharField(), help_text="By seat, the address of the child's avatar or the robot's face."
    )
    scores = serializers.ListField(child=FractionText(), help_text="By seat.")
    round = serializers.IntegerField()
    rounds = serializers.IntegerField(allow_null=True, help_text="Null when the game has no set length.")
    rounds_played = serializers.ListField(
        child=serializers.IntegerField(), help_text="Once the game is over, the rounds in which this student moved."
    )
    phase = serializers.CharField(help_text="Names the question before this seat. Send it back with the move.")
    next_moves = serializers.ListField(
        child=serializers.CharField(), help_text="The kinds of move that answer it. Empty while the seat must wait."
    )
    view = shapes.field_for("AnyView")
    is_over = serializers.BooleanField(help_text="Played to its end.")
    is_stopped = serializers.BooleanField(help_text="Stopped before its end.")
    is_paused = serializers.BooleanField()
    is_finishing = serializers.BooleanField(help_text="It ends at its next fair moment.")
    has_stand_in = serializers.BooleanField(help_text="The computer plays this seat until the student comes back.")
    offered_help = serializers.BooleanField(help_text="The table is waiting, and will soon go on without an answer.")
    game_seconds = serializers.IntegerField(allow_null=True, help_text="Left in a timed game.")
    turn_seconds = serializers.IntegerField(allow_null=True, help_text="Left for a timed move.")


class Played(Screen):
    is_repeat = serializers.BooleanField(help_text="A move with this id was played before, so nothing changed.")


def screen_of(table: play.Table, seat: int | None) -> dict[str, Any]:
    shown = screen.Screen.of(table, seat)
    return {
        **screen.status(table, seat),
        **{name: getattr(shown, name) for name in shown.__slots__},
        "faces": [static(each) for each in shown.faces],
        "view": codec.encode(shown.view),
        "scores": table.standing.scores,
        "next_moves": _next_moves(table, seat),
    }


def played(outcome: play.Outcome) -> dict[str, Any]:
    return screen_of(outcome.table, outcome.seat) | {"is_repeat": outcome.is_repeat}


def _next_moves(table: play.Table, seat: int | None) -> list[str]:
    """Kinds only, in a fixed order: the rules' own list of moves holds the right answers."""
    if seat is None or seat not in table.waiting or table.is_paused:
        return []
    offered = set(map(type, table.rules.moves(table.state, seat)))
    return [codec.kind_of(each) for each in table.rules.seat_moves if each in offered]
