"""Match, with its part of the session form."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.catalogue import Guided, Kit, Options, OptionsForm
from games.rules import codec
from games.rules.warm_ups.match.game import MATCH
from games.rules.warm_ups.match.state import Judged, Picked, PictureRead, ReadingSkipped, Settings, TurnBegun
from games.rules.warm_ups.steps import Level, Readied, Welcome
from games.step import Step

USUAL = Settings()
SECONDS_A_PAIR = 30


class MatchOptions(OptionsForm):
    main_fields = ("level", "face_down")
    table_fields = ("level", "face_down")

    level = forms.ChoiceField(
        label=_("Pairs"),
        choices=[
            (Level.EASY.value, _("Easy: one fraction, shown two ways")),
            (Level.MEDIUM.value, _("Medium: half are equivalent fractions")),
            (Level.HARD.value, _("Hard: all are equivalent fractions")),
        ],
        initial=USUAL.level.value,
    )
    face_down = forms.BooleanField(label=_("Face down, as a memory game"), initial=USUAL.face_down, required=False)
    pairs = forms.TypedChoiceField(
        label=_("Pairs on a board"), choices=[(n, str(n)) for n in (4, 6, 8)], coerce=int, initial=USUAL.pairs
    )
    boards = forms.IntegerField(label=_("Boards"), min_value=1, max_value=6, initial=USUAL.boards)


def settings(options: Options, size: int) -> Settings:
    return codec.decode(Settings, dict(options))


def minutes(options: Options, size: int) -> int:
    chosen = settings(options, size)
    return -(-chosen.boards * chosen.pairs * SECONDS_A_PAIR * (2 if chosen.face_down else 1) // 60)


def is_routine(step: Step) -> bool:
    """A reading or a verdict is shown with the cards that were picked."""
    return isinstance(step.event, TurnBegun | Picked | ReadingSkipped | Readied)


def is_mistake(step: Step) -> bool:
    if isinstance(step.event, PictureRead):
        return step.event.reading.value != step.event.card.value
    return isinstance(step.event, Judged) and step.event.equal != step.after.are_equal


KIT = Kit(
    rules=MATCH,
    title=_("Match"),
    blurb=_("Warm-up. Pair the cards that are worth the same. Reading pictures, and equivalent fractions."),
    order=50,
    table_size=2,
    form=MatchOptions,
    settings=settings,
    minutes=minutes,
    styles=("games/cards.css", "games/warm-ups.css"),
    guided=Guided({"level": "easy", "pairs": 4}),
    welcome=Welcome,
    has_open_board=True,
    is_routine=is_routine,
    is_mistake=is_mistake,
)
