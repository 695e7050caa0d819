"""The computer players: eight robots, each with a face, a manner and a strength, the weakest first."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.game import Strength

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Character:
    id: str
    strength: Strength
    # The pattern that its wrong sums follow on the path, if it holds one.
    mistake: str = ""
    # Its manner: how it greets a child, and what it says when it has lost and when it hasn't.
    hello: "StrOrPromise"
    beaten: "StrOrPromise"
    rematch: "StrOrPromise"

    @property
    def short_name(self) -> str:
        return self.id.capitalize()

    @property
    def name(self) -> str:
        return gettext("Robot %(name)s") % {"name": self.short_name}

    @property
    def picture(self) -> str:
        return f"games/characters/{self.id}.svg"


PIP = Character(
    id="pip",
    strength=Strength.GENTLE,
    hello=_("Hello! I'm new too. Shall we share a pizza?"),
    beaten=_("Hooray for you! Have the biggest slice."),
    rematch=_("That was fun. Can we play again?"),
)
DOT = Character(
    id="dot",
    strength=Strength.GENTLE,
    hello=_("Hee hee! Some fractions are twins in disguise."),
    beaten=_("You saw through every disguise!"),
    rematch=_("Hee hee! Catch me next time."),
)
BOLT = Character(
    id="bolt",
    strength=Strength.GENTLE,
    mistake="add-across",
    hello=_("I add everything I see! Check my sums."),
    beaten=_("Zap! You got me. I must stop adding the bottoms."),
    rematch=_("Again, again! Keep an eye on my sums."),
)
GIZMO = Character(
    id="gizmo",
    strength=Strength.STEADY,
    hello=_("My new invention finds the bigger fraction. Can you?"),
    beaten=_("Amazing! Your brain beats my invention."),
    rematch=_("Interesting! Let's run that experiment again."),
)
ZIP = Character(
    id="zip",
    strength=Strength.STEADY,
    hello=_("I zoom right past one whole. Follow me!"),
    beaten=_("Whoosh! You passed me on the last bend."),
    rematch=_("Good race! Meet me at the start line."),
)
NOVA = Character(
    id="nova",
    strength=Strength.STEADY,
    mistake="numerators-not-converted",
    hello=_("I daydream while I add. Do I forget something?"),
    beaten=_("You shine! I forgot that the tops change too."),
    rematch=_("What a lovely game. One more, under the stars?"),
)
COG = Character(
    id="cog",
    strength=Strength.SHARP,
    mistake="keep-larger-denominator",
    hello=_("Harrumph. I am never wrong. Well, hardly ever."),
    beaten=_("Well I never! The bigger bottom doesn't always do."),
    rematch=_("A fine effort. I shall expect you again."),
)
ECHO = Character(
    id="echo",
    strength=Strength.SHARP,
    hello=_("Welcome to the top, top, top! Show me all you know."),
    beaten=_("The crown is yours, yours, yours!"),
    rematch=_("Climb up and try again, again, again!"),
)

CHARACTERS = {each.id: each for each in (PIP, DOT, BOLT, GIZMO, ZIP, NOVA, COG, ECHO)}


def of_seat(seat: int) -> Character:
    """Who plays at a seat that names no character."""
    return list(CHARACTERS.values())[seat]


def cast(seat: int, strength: Strength, taken: Collection[str]) -> Character:
    """A robot of this strength that isn't at the table yet. At a big table, others play at that strength too."""
    free = [each for each in (of_seat(seat), *CHARACTERS.values()) if each.id not in taken]
    return next((each for each in free if each.strength is strength), free[0])
