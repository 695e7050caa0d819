"""A simulated child at the warm-ups."""

from random import Random

from analytics.simulation import arithmetic
from analytics.simulation.child import Child
from games.rules.frax.moves import Call, Word
from games.rules.game import Strength
from games.rules.warm_ups.dollar import game as dollar
from games.rules.warm_ups.dollar.state import Stage as DollarStage
from games.rules.warm_ups.dollar.state import State as DollarState
from games.rules.warm_ups.match import game as match
from games.rules.warm_ups.match.state import State as MatchState
from games.rules.warm_ups.match.state import Task
from games.rules.warm_ups.steps import Next, NotSure
from games.rules.warm_ups.war.game import Compare
from games.rules.warm_ups.war.state import Larger
from games.rules.warm_ups.war.state import Stage as WarStage
from games.rules.warm_ups.war.state import State as WarState
from games.rules.written import Written


def at_war(child: Child, state: WarState, seat: int, chance: Random) -> object:
    if state.stage is WarStage.RESULT:
        return Next()
    if not state.players[seat].has_help and chance.random() < child.unsure:
        return NotSure()
    first, second = state.cards
    return Compare(Larger(arithmetic.larger(child, first.face, second.face, chance)))


def at_match(child: Child, state: MatchState, seat: int, chance: Random) -> object:
    tries = state.turn.tries
    if state.task in (Task.PICK, Task.NEXT):
        return match.bot(match.MATCH.view(state, seat), Strength.SHARP, chance)
    if not tries and chance.random() < child.unsure:
        return NotSure()
    if state.task is Task.READ:
        face = state.picked_cards[-1].face
        # By the third try the hint has given both counts.
        return match.ReadPicture(face if tries > 1 else arithmetic.read(child, face, chance))
    if chance.random() < child.guesses:
        return match.Judge(chance.random() < 0.5)
    return match.Judge(state.are_equal != (chance.random() < child.slips))


def at_dollar(child: Child, state: DollarState, seat: int, chance: Random) -> object:
    if state.stage is not DollarStage.CALL:
        return dollar.bot(dollar.DIVIDE_THE_DOLLAR.view(state, seat), Strength.GENTLE, chance)
    if not state.players[seat].has_help and chance.random() < child.unsure:
        return NotSure()
    total = arithmetic.exact_total([state.settings.face(cents) for cents in state.bids])
    return Call(Word.SCORE if arithmetic.is_within(child, total, Written.whole_number(1), chance) else Word.FAIL)
