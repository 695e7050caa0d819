"""How each event changes the game."""

from dataclasses import replace
from typing import Any

from games.rules.frax import events, guide
from games.rules.frax.claims import right_call
from games.rules.frax.state import Answer, Feats, Slip, Stage, State, Task


def evolve(state: State, event: Any) -> State:
    match event:
        case events.Dealt():
            return _dealt(state, event)
        case events.RoundOpened():
            return _round_opened(state, event)
        case events.CardPlayed():
            return _card_played(state, event)
        case events.CardsShown():
            players = (replace(p, task=Task.CALL, moves=0, answer=Answer(helped=p.bars)) for p in state.players)
            return replace(state, stage=Stage.ANSWER, players=tuple(players))
        case events.Called():
            return _called(state, event)
        case events.PictureRead():
            return _picture_read(state, event)
        case events.Joined():
            return _joined(state, event)
        case events.Totalled(seat=seat):
            state = _answered(state, seat, Task.WAIT, total=event.total, piles=(), values=())
            return replace(state, claimants=(*state.claimants, seat))
        case events.NotSureSaid(seat=seat):
            return _answered(state, seat, Task.GUIDE, counts=(), piles=(), values=())
        case events.PartsCounted(seat=seat):
            counts = (*(state.answer(seat).counts or ()), event.parts)
            return _answered(state, seat, Task.GUIDE if event.card else Task.WAIT, counts=counts)
        case events.Passed(seat=seat):
            return _answered(state, seat, Task.WAIT, piles=(), values=())
        case events.RoundJudged():
            return _round_judged(state, event)
        case events.Readied(seat=seat):
            return state.with_player(seat, task=Task.WAIT, moves=1)
        case events.GoalPicked():
            return replace(state, next_goal=event.goal)
        case events.BarsSet():
            return _bars_set(state, event)
        case events.LastRoundSet():
            return replace(state, last_round=event.round, target=event.target)
        case events.Finished():
            return replace(state, stage=Stage.OVER)
    raise TypeError(f"{event!r} is not an event of FRAX")


def _dealt(state: State, event: events.Dealt) -> State:
    piles = state.piles.with_played(state.deck, state.cards, scored=state.scores)
    players = []
    for player, cards in zip(state.players, event.cards, strict=True):
        for card in cards:
            piles = piles.without(state.deck, card)
        players.append(replace(player, hand=player.hand + cards, played=None, answer=None, record_before=None))
    return replace(state, stage=Stage.DEAL, players=tuple(players), piles=piles, claimants=())


def _round_opened(state: State, event: events.RoundOpened) -> State:
    piles = state.piles if event.picked else state.piles.without_goal(state.deck, event.goal)
    state = replace(state, round=event.round, goal=event.goal, target=event.target, next_goal=None, piles=piles)
    players = (
        replace(
            player, moves=0, task=Task.WAIT if state.settings.turn_based and seat != state.first_seat else Task.PLAY
        )
        for seat, player in enumerate(state.players)
    )
    return replace(state, stage=Stage.PLAY, players=tuple(players))


def _card_played(state: State, event: events.CardPlayed) -> State:
    hand = state.players[event.seat].hand
    rest = hand[: event.place] + hand[event.place + 1 :]
    state = state.with_player(event.seat, hand=rest, played=event.card, task=Task.WAIT, moves=1)
    following = (event.seat + 1) % state.size
    if state.settings.turn_based and not state.players[following].played:
        return state.with_player(following, task=Task.PLAY)
    return state


def _answered(state: State, seat: int, task: Task, **changes: Any) -> State:
    answer = replace(state.answer(seat), **changes)
    return state.with_player(seat, task=task, answer=answer, moves=state.players[seat].moves + 1)


def _called(state: State, event: events.Called) -> State:
    if not (state.asks_total and state.settings.joining):
        return _answered(state, event.seat, Task.TOTAL if state.asks_total else Task.WAIT, call=event.call)
    values = tuple(None if card.is_picture else card.face for card in state.cards)
    return _answered(state, event.seat, Task.JOIN, call=event.call, piles=tuple(range(state.size)), values=values)


def _picture_read(state: State, event: events.PictureRead) -> State:
    answer = state.answer(event.seat)
    pairs = zip(state.cards, answer.values, strict=True)
    values = tuple(event.reading if card == event.card else value for card, value in pairs)
    is_right = event.reading.value == event.card.value
    slip = answer.slip or (None if is_right else Slip(event.reading, card=event.card))
    feats = state.players[event.seat].feats
    state = state.with_player(event.seat, feats=replace(feats, pictures=feats.pictures + is_right))
    return _answered(state, event.seat, Task.JOIN, values=values, slip=slip)


def _joined(state: State, event: events.Joined) -> State:
    answer = state.answer(event.seat)
    kept, emptied = sorted(event.piles)
    piles = tuple(kept if pile == emptied else pile for pile in answer.piles)
    values = (*answer.values[:kept], event.total, *answer.values[kept + 1 :])
    is_right = event.total.value == event.first.value + event.second.value
    slip = answer.slip or (None if is_right else Slip(event.total, addends=event.addends))
    feats = state.players[event.seat].feats
    state = state.with_player(event.seat, feats=replace(feats, joins=feats.joins + is_right))
    return _answered(state, event.seat, Task.JOIN, piles=piles, values=values, slip=slip)


def _round_judged(state: State, event: events.RoundJudged) -> State:
    players = (
        replace(
            player,
            task=Task.NEXT,
            moves=0,
            won=player.won + card.value if event.scores else player.won,
            record=record,
            record_before=player.record,
            feats=_feats(state, event, seat),
        )
        for seat, (player, card, record) in enumerate(zip(state.players, state.cards, event.records, strict=True))
    )
    return replace(state, stage=Stage.RESULT, players=tuple(players))


def _feats(state: State, event: events.RoundJudged, seat: int) -> Feats:
    answer, feats = state.answer(seat), state.players[seat].feats
    called_right = answer.call is right_call(event.total, state.goal.value)
    return replace(
        feats,
        calls=feats.calls + called_right,
        totals=feats.totals + bool(answer.total and answer.total.value == event.total),
        guided=feats.guided + bool(answer.counts and len(answer.counts) == len(guide.questions(state.cards))),
        exact=feats.exact + (called_right and event.total == state.goal.value),
    )


def _bars_set(state: State, event: events.BarsSet) -> State:
    """Bars that have been seen help for the rest of the round, even if they are taken away."""
    player = state.players[event.seat]
    if event.on and state.stage is Stage.ANSWER and player.task is not Task.WAIT:
        state = state.with_player(event.seat, answer=replace(state.answer(event.seat), helped=True))
    return state.with_player(event.seat, bars=event.on)
