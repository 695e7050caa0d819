"""What a move leads to, or why it is refused."""

from functools import reduce
from math import ceil
from random import Random
from typing import Any

from games.rules.decks.cards import Card
from games.rules.decks.deck import HAND, read_goal
from games.rules.decks.target import target
from games.rules.frax import events, guide, moves
from games.rules.frax.awarding import judged
from games.rules.frax.claims import hear
from games.rules.frax.classroom import hands, working
from games.rules.frax.classroom.fit import Fit
from games.rules.frax.classroom.steps import fitted_step
from games.rules.frax.evolve import evolve
from games.rules.frax.settings import USUAL_ROUNDS, Bonus
from games.rules.frax.state import Stage, State, Task, fair_last_round
from games.rules.game import Actor, Begin, FinishSoon, Role
from games.rules.questions import Answer
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import MOST_DIGITS

_NOT_NOW = {
    Task.WAIT: gettext_noop("Wait a moment for the others."),
    Task.PLAY: gettext_noop("Pick a card first."),
    Task.CALL: gettext_noop("Make your call first: score or fail?"),
    Task.TOTAL: gettext_noop("Now give the total of the cards."),
    Task.JOIN: gettext_noop("Now add the cards, two at a time."),
    Task.QUESTION: gettext_noop("Now answer your question."),
    Task.CHECK: gettext_noop("Now check the working: right or not?"),
    Task.GUIDE: gettext_noop("Now count the parts."),
    Task.NEXT: gettext_noop("That round is over."),
}


def decide(state: State, actor: Actor, move: Any, chance: Random) -> list[Any]:
    if state.stage is Stage.OVER:
        if isinstance(move, FinishSoon | moves.Welcome | moves.BringWinnings) and isinstance(actor, Role):
            return []
        raise Refusal("game-over", gettext_noop("This game is over."))
    if isinstance(actor, Role):
        return _from_outside(state, actor, move, chance)
    _check_seat(state, actor)
    happened = _in_classroom(state, actor, move, chance) if state.settings.is_classroom else []
    happened = happened or _from_seat(state, actor, move)
    after = reduce(evolve, happened, state)
    return happened if after.waiting else happened + _close_stage(after, chance)


def _from_outside(state: State, actor: Role, move: Any, chance: Random) -> list[Any]:
    match move:
        case Begin() if actor is Role.CLOCK and state.round == 0:
            return _open_round(state, chance)
        case moves.Welcome() if actor is Role.CLOCK:
            _check_seat(state, move.seat)
            has_use = state.settings.is_classroom or move.readiness.has_bars
            return [events.Welcomed(move.seat, move.readiness)] if has_use else []
        case moves.BringWinnings() if actor is Role.CLOCK:
            _check_seat(state, move.seat)
            return _bring_winnings(state, move)
        case FinishSoon():
            last = fair_last_round(state.settings, state.size, max(1, state.round))
            return [] if last == state.last_round else [events.LastRoundSet(last, target(state.deck, last))]
        case moves.PickGoal() if actor is Role.TEACHER:
            if state.round == state.last_round:
                raise Refusal("last-round", gettext_noop("This is the last round, so there is no next goal."))
            return [events.GoalPicked(read_goal(move.goal) if move.goal else None)]
        case moves.ShowBars() if actor is Role.TEACHER:
            _check_seat(state, move.seat)
            return [events.BarsSet(move.seat, move.on)]
    raise Refusal("not-yours", gettext_noop("That move isn't yours to make now."))


def _bring_winnings(state: State, move: moves.BringWinnings) -> list[Any]:
    """Scored cards stay with a seat. No score falls under the Classroom rules, so BONUS cards make up what is short."""
    settings, cards = state.settings, move.bonus
    if settings.is_classroom:
        cards += max(0, ceil((move.won - state.players[move.seat].won) / settings.bonus_value))
    return [events.BonusBrought(move.seat, cards)] if cards and settings.bonus is not Bonus.OFF else []


def _check_seat(state: State, seat: int) -> None:
    if not 0 <= seat < state.size:
        raise Refusal("no-such-seat", gettext_noop("There is no such seat at this table."), field="seat")


def _in_classroom(state: State, seat: int, move: Any, chance: Random) -> list[Any]:
    """The moves that the Classroom rules add or change. For any other, no events."""
    player, answer = state.players[seat], state.answer(seat)
    match player.task, move:
        case Task.CALL, moves.Call() | moves.NotSure():
            step = fitted_step(player.fit or Fit(), state.deck, state.cards, state.goal, seat, chance)
            return [*_from_seat(state, seat, move), events.StepAsked(seat, step)]
        case Task.CALL, moves.MakeClaim():
            return [events.Passed(seat) if player.is_child else events.ClaimMade(seat, move.call, move.total)]
        case Task.QUESTION, Answer() if answer.step:
            given = answer.step.question.read(move.answer)
            return [events.StepAnswered(seat, given, answer.helped or answer.step.has_bars)]
        case Task.QUESTION, moves.NotSure():
            return [events.NotSureSaid(seat)]
        case Task.CHECK, moves.Check():
            return [events.WorkingChecked(seat, move.is_right)]
        case Task.QUESTION | Task.CHECK, moves.Pass():
            return [events.Passed(seat)]
    return []


def _from_seat(state: State, seat: int, move: Any) -> list[Any]:
    player, helped = state.players[seat], state.answer(seat).helped
    match player.task, move:
        case Task.PLAY, moves.PlayCard():
            if not 0 <= move.card < len(player.hand):
                raise Refusal("no-such-card", gettext_noop("Pick one of the cards in your hand."), field="card")
            return [events.CardPlayed(seat, move.card, player.hand[move.card])]
        case Task.CALL, moves.Call():
            return [events.Called(seat, move.call, helped)]
        case Task.TOTAL, moves.GiveTotal():
            return [events.Totalled(seat, move.total, joined=False, helped=helped)]
        case Task.JOIN, moves.ReadPicture():
            if not 0 <= move.pile < state.size or state.answer(seat).values[move.pile]:
                raise Refusal("nothing-to-read", gettext_noop("Pick a picture that has no number yet."))
            return [events.PictureRead(seat, state.cards[move.pile], move.reading, helped)]
        case Task.JOIN, moves.Join():
            return _join(state, seat, move)
        case Task.CALL | Task.TOTAL | Task.JOIN, moves.NotSure():
            return [events.NotSureSaid(seat)]
        case Task.GUIDE, moves.CountParts():
            if not 0 <= move.parts < 10**MOST_DIGITS:
                raise Refusal("not-a-count", gettext_noop("Count the coloured parts, and type that number."))
            card = guide.questions(state.cards)[len(state.answer(seat).counts or ())]
            return [events.PartsCounted(seat, card, guide.common_parts(state.cards), move.parts)]
        case (Task.GUIDE, moves.Next()) | (Task.CALL | Task.TOTAL | Task.JOIN | Task.GUIDE, moves.Pass()):
            return [events.Passed(seat)]
        case Task.NEXT, moves.Next():
            return [events.Readied(seat)]
    raise Refusal("not-now", _NOT_NOW[player.task])


def _join(state: State, seat: int, move: moves.Join) -> list[Any]:
    answer = state.answer(seat)
    piles = set(answer.piles)
    if move.first == move.second or not {move.first, move.second} <= piles:
        raise Refusal("pick-two", gettext_noop("Pick two cards to add."))
    first, second = answer.values[move.first], answer.values[move.second]
    if not first or not second:
        raise Refusal("read-first", gettext_noop("First write the picture as a fraction."))
    joined = events.Joined(seat, (move.first, move.second), first, second, move.total, answer.helped)
    if len(piles) > 2:
        return [joined]
    return [joined, events.Totalled(seat, move.total, joined=True, helped=answer.helped)]


def _close_stage(state: State, chance: Random) -> list[Any]:
    if state.stage is Stage.PLAY:
        return [events.CardsShown(state.goal, state.cards), *_show_working(state, chance)]
    if state.stage is Stage.ANSWER and state.settings.is_classroom:
        return [judged(state, chance)]
    if state.stage is Stage.ANSWER:
        records = [player.record for player in state.players]
        after = hear(state.settings.bonus, records, state.claims, state.total, state.goal.value)
        return [events.RoundJudged(state.total, state.scores, after)]
    return [events.Finished()] if state.round == state.last_round else _open_round(state, chance)


def _show_working(state: State, chance: Random) -> list[Any]:
    """Every second round. If the cards gave no opening then, it is made up in the next."""
    holders = [
        (seat, pattern)
        for seat, (pattern, player) in enumerate(zip(state.settings.mistakes, state.players, strict=False))
        if pattern and not player.is_child
    ]
    if not holders or state.workings_shown >= state.round // working.EVERY:
        return []
    seat, pattern = holders[state.workings_shown % len(holders)]
    shown = working.working_of(seat, pattern, state.cards, not state.workings_shown, chance)
    return [events.WorkingShown(shown)] if shown else []


def _open_round(state: State, chance: Random) -> list[Any]:
    deck = state.deck
    piles = state.piles.with_played(deck, state.cards, scored=state.scores)
    drawn = []
    for player in state.players:
        cards: list[Card] = []
        for _ in range(HAND - len(player.hand)):
            if state.settings.is_classroom:
                cards.append(piles.next_wanted(deck, hands.wanted_in([*player.hand, *cards], deck), chance))
            else:
                cards.append(piles.next_card(deck, chance))
            piles = piles.without(deck, cards[-1])
        drawn.append(tuple(cards))
    number = state.round + 1
    # A timed game's target is that of a usual game, until the table has played longer.
    length = state.last_round or fair_last_round(state.settings, state.size, max(number, USUAL_ROUNDS))
    goal = state.next_goal or piles.next_goal(deck, chance)
    return [events.Dealt(tuple(drawn)), events.RoundOpened(number, goal, target(deck, length), bool(state.next_goal))]
