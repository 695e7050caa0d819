"""Computer players under the Classroom rules make claims, right or wrong by their strength."""

from random import Random

from games.rules.frax.claims import right_call
from games.rules.frax.classroom.joins import total_of
from games.rules.frax.moves import MakeClaim, Word
from games.rules.frax.view import View
from games.rules.game import Strength
from games.rules.written import Written

# How often the total is right, and how often the call is.
ACCURACY = {Strength.GENTLE: (0.55, 0.7), Strength.STEADY: (0.7, 0.8), Strength.SHARP: (0.85, 0.9)}


def claim(view: View, strength: Strength, chance: Random) -> MakeClaim:
    adds_right, calls_right = (chance.random() < rate for rate in ACCURACY[strength])
    total = total_of([card for card in view.cards if card])
    call = right_call(total.value, view.goal.value)
    if not calls_right:
        call = Word.FAIL if call is Word.SCORE else Word.SCORE
    return MakeClaim(call, total if adds_right else Written(total.top + chance.choice((-1, 1)), total.bottom))
