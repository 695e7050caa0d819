"""The end of a round under the Classroom rules: who wins BONUS cards, and why."""

from random import Random

from games.rules.frax import events
from games.rules.frax.claims import Record, right_call
from games.rules.frax.classroom.awards import CALLS_FOR_A_CARD, Award, chance_of_luck, is_fair_share
from games.rules.frax.state import State


def judged(state: State, chance: Random) -> events.RoundJudged:
    awards = tuple(_awards(state, seat, chance) for seat in range(state.size))
    records = (
        Record(player.record.bonus + sum(award.cards for award in won))
        for player, won in zip(state.players, awards, strict=True)
    )
    return events.RoundJudged(state.total, state.scores, tuple(records), awards)


def answered_right(state: State, seat: int) -> bool:
    answer, working = state.answer(seat), state.working
    if answer.step:
        return answer.given is not None and answer.step.question.is_right(answer.given)
    if answer.total and working and working.seat == seat:
        return working.question.is_right(working.answer)
    return answer.total is not None and answer.total.value == state.total


def checked_right(state: State, seat: int) -> bool:
    working, verdict = state.working, state.answer(seat).verdict
    return working is not None and verdict == working.question.is_right(working.answer)


def _awards(state: State, seat: int, chance: Random) -> tuple[Award, ...]:
    answer, scores = state.answer(seat), state.scores
    is_right = answered_right(state, seat)
    is_proved = is_right and answer.call is right_call(state.total, state.goal.value)
    # A card that a stand-in or the clock picked, in a round that the child never came to, wins nothing.
    took_part = bool(answer.step or answer.total)
    earned = {
        Award.ANSWER: is_right,
        Award.LUCKY: is_right and chance.random() < chance_of_luck(state.deck),
        Award.CALLS: is_proved and (state.players[seat].feats.calls + 1) % CALLS_FOR_A_CARD == 0,
        Award.FAIR_SHARE: took_part and not scores and is_fair_share(state.cards[seat], state.goal, state.size),
        Award.CHECK: checked_right(state, seat),
    }
    return tuple(award for award, is_won in earned.items() if is_won)
