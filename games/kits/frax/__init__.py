"""FRAX, with its part of the session form."""

from django.utils.translation import gettext_lazy as _

from games.catalogue import Aid, Guided, Kit
from games.kits.frax import replay
from games.kits.frax.options import FraxOptions, minutes, settings
from games.rules.frax.events import BarsSet
from games.rules.frax.game import FRAX
from games.rules.frax.judge import judge
from games.rules.frax.moves import BringWinnings, ShowBars, Welcome
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written

TO_TRY = tuple(
    Question(QuestionKind.ESTIMATE, cards, goal=Written.parse(goal))
    for cards, goal in (
        (("1/4", "2 slices, 1 left"), "1"),
        (("3 dots, 2 filled", "1/2"), "1"),
        (("4 slices, 3 left", "2 dots, 1 filled", "1/4"), "1 1/2"),
    )
)

KIT = Kit(
    rules=FRAX,
    title=_("FRAX"),
    blurb=_("Everyone plays a card. Do they add up to the goal or less? Adding, estimating and comparing."),
    order=10,
    table_size=4,
    form=FraxOptions,
    settings=settings,
    minutes=minutes,
    styles=(
        "games/cards.css",
        "games/frax.css",
        "games/questions.css",
        "games/frax-answers.css",
        "games/frax-classroom.css",
        "games/confetti.css",
    ),
    scripts=("games/frax.js", "games/questions.js"),
    judge=judge,
    aid=Aid(ShowBars, BarsSet),
    welcome=Welcome,
    bring=lambda left, old, new: BringWinnings(new, left.players[old].record.bonus, left.players[old].won),
    is_routine=replay.is_routine,
    is_mistake=replay.is_mistake,
    guided=Guided({"deck": "starter", "rules": "classroom"}, questions=TO_TRY),
)
