from django.utils.translation import gettext_lazy as _

from games.catalogue import Guided, Kit
from games.kits.capture import options, replay
from games.rules.capture import CAPTURE
from games.rules.capture.judge import judge

KIT = Kit(
    rules=CAPTURE,
    title=_("Fraction Capture"),
    blurb=_("Roll a fraction, colour exactly that much, and capture squares. Equivalent fractions and splitting."),
    order=20,
    table_size=2,
    form=options.CaptureForm,
    settings=options.settings,
    minutes=options.minutes,
    styles=("games/capture-board.css", "games/capture-table.css", "games/capture-review.css", "games/confetti.css"),
    scripts=("games/capture-table.js",),
    judge=judge,
    has_open_board=True,
    is_routine=replay.is_routine,
    is_mistake=replay.is_mistake,
    guided=Guided(seed=6),
)
