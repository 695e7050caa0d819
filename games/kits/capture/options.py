"""What a teacher may choose about a game of Fraction Capture."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.catalogue import Options, OptionsForm
from games.rules import codec
from games.rules.capture.state import SIZES, BoardSize, Settings
from games.rules.refusal import Refusal, gettext_noop

USUAL = Settings()
# About 40 seconds a turn.
EXPECTED_MINUTES = {BoardSize.SHORT: 10, BoardSize.STANDARD: 20}


class CaptureForm(OptionsForm):
    main_fields = ("board", "minutes")
    table_fields = ("board", "running_total")

    board = forms.ChoiceField(
        label=_("Board"),
        choices=[
            (BoardSize.SHORT.value, _("Short: 10 squares")),
            (BoardSize.STANDARD.value, _("Standard: 20 squares")),
        ],
        initial=USUAL.board.value,
    )
    minutes = forms.IntegerField(
        label=_("Time limit, in minutes"),
        help_text=_("When time is up the round is finished. Leave it empty to play until every square is decided."),
        min_value=1,
        max_value=90,
        required=False,
    )
    turn_seconds = forms.IntegerField(
        label=_("Seconds for a move"),
        help_text=_("Only with a time limit, so that the leader can't stall."),
        min_value=20,
        max_value=600,
        initial=USUAL.turn_seconds,
    )
    miss_next_turn = forms.BooleanField(
        label=_("A player with no move misses their next turn as well"), initial=USUAL.miss_next_turn, required=False
    )
    running_total = forms.BooleanField(
        label=_("Show a running total while colouring"),
        help_text=_("It does the adding for the child, so reports count these moves for less."),
        initial=USUAL.running_total,
        required=False,
    )


def settings(options: Options, size: int) -> Settings:
    if size not in SIZES:
        raise Refusal("table-size", gettext_noop("Fraction Capture is for 2 or 3 players."))
    return codec.decode(Settings, dict(options))


def minutes(options: Options, size: int) -> int:
    chosen = settings(options, SIZES[0])
    return min(EXPECTED_MINUTES[chosen.board], chosen.minutes or EXPECTED_MINUTES[chosen.board])
