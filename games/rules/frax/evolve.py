"""How each event changes the game."""

from typing import Any

from games.rules.frax import events, guide
from games.rules.frax.claims import Record, right_call
from games.rules.frax.classroom.awards import Award
from games.rules.frax.classroom.fit import Fit
from games.rules.frax.state import Answer, Feats, Player, Slip, Stage, State, Task
from games.rules.frozen import replace
from games.rules.written import Written


def evolve(state: State, event: Any) -> State:
    match event:
        case events.Dealt():
            return _dealt(state, event)
        case events.RoundOpened():
            return _round_opened(state, event)
        case events.CardPlayed():
            return _card_played(state, event)
        case events.CardsShown():
            players = (replace(p, task=Task.CALL, moves=0, answer=Answer(helped=p.sees_bars)) for p in state.players)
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
        case events.Welcomed():
            return _welcomed(state, event)
        case events.BonusBrought(seat=seat):
            # They weren't won in this round, so a result that is showing has them in its "before" too.
            record = Record(event.cards)
            return state.with_player(seat, record=record, record_before=state.players[seat].record_before and record)
        case events.StepAsked(seat=seat):
            return state.with_player(seat, task=Task.QUESTION, answer=replace(state.answer(seat), step=event.step))
        case events.StepAnswered(seat=seat):
            return _answered(state, seat, _after_own_work(state, seat), given=event.answer)
        case events.ClaimMade(seat=seat):
            state = state.with_player(seat, is_computer=True)
            return _answered(state, seat, Task.WAIT, call=event.call, total=event.total)
        case events.WorkingShown():
            return replace(state, working=event.working, workings_shown=state.workings_shown + 1)
        case events.WorkingChecked(seat=seat):
            return _answered(state, seat, Task.WAIT, verdict=event.said_right)
        case events.NotSureSaid(seat=seat) if state.settings.is_classroom and not state.answer(seat).step:
            return _answered(state, seat, Task.QUESTION)
        case events.NotSureSaid(seat=seat):
            return _answered(state, seat, Task.GUIDE, counts=(), piles=(), values=())
        case events.PartsCounted(seat=seat):
            counts = (*(state.answer(seat).counts or ()), event.parts)
            return _answered(state, seat, Task.GUIDE if event.card else _after_own_work(state, seat), counts=counts)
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
    return replace(state, stage=Stage.DEAL, players=tuple(players), piles=piles, claimants=(), working=None)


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


def _welcomed(state: State, event: events.Welcomed) -> State:
    fit = Fit.of(event.readiness) if state.settings.is_classroom else None
    has_bars = event.readiness.has_bars
    state = _seen_bars(state, event.seat) if has_bars else state
    return state.with_player(event.seat, fit=fit, always_has_bars=has_bars, is_child=True, is_computer=False)


def _after_own_work(state: State, seat: int) -> Task:
    """An opponent's working comes last, so that it gives away neither the call nor the answer."""
    return Task.CHECK if state.working and state.working.seat != seat else Task.WAIT


def _called(state: State, event: events.Called) -> State:
    if state.settings.is_classroom:
        return _answered(state, event.seat, Task.QUESTION, call=event.call)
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
    judged = tuple(
        replace(
            _having_learnt(state, player, event.awards[seat]) if event.awards else player,
            task=Task.NEXT,
            moves=0,
            won=player.won + card.value if event.scores else player.won,
            record=record,
            record_before=player.record,
            feats=_feats(state, event, seat),
        )
        for seat, (player, card, record) in enumerate(zip(state.players, state.cards, event.records, strict=True))
    )
    if event.scores:
        state = replace(state, unused=state.unused + state.goal.value - event.total)
    else:
        state = replace(state, lost=state.lost + state.goal.value)
    return replace(state, stage=Stage.RESULT, players=judged)


def _having_learnt(state: State, player: Player, awards: tuple[Award, ...]) -> Player:
    """Running out of time is no miss."""
    answer, fit = player.answer or Answer(), player.fit
    if answer.step and (answer.given is not None or answer.counts is not None):
        fit = (fit or Fit()).after(answer.step, answer.given, state.deck)
        is_miscalled = answer.call not in (None, right_call(state.total, state.goal.value))
        if is_miscalled and answer.given and Award.ANSWER in awards and answer.step.is_total_of(state.size):
            fit = fit.after_wrong_call(Written.as_typed(answer.given), state.goal)
    return replace(player, fit=fit, answer=replace(answer, awards=awards))


def _feats(state: State, event: events.RoundJudged, seat: int) -> Feats:
    answer, feats = state.answer(seat), state.players[seat].feats
    called_right = answer.call is right_call(event.total, state.goal.value)
    awards = event.awards[seat] if event.awards else ()
    is_good_call = called_right and (Award.ANSWER in awards or not state.settings.is_classroom)
    return replace(
        feats,
        calls=feats.calls + is_good_call,
        fails_called=feats.fails_called + (is_good_call and not event.scores),
        wrong_calls=feats.wrong_calls + bool(answer.call and not called_right),
        answers=feats.answers + (Award.ANSWER in awards),
        fair_shares=feats.fair_shares + (Award.FAIR_SHARE in awards),
        catches=feats.catches + (Award.CHECK in awards and not answer.verdict),
        totals=feats.totals + bool(answer.total and answer.total.value == event.total),
        guided=feats.guided + bool(answer.counts and len(answer.counts) == len(guide.questions(state.cards))),
        exact=feats.exact + (is_good_call and event.total == state.goal.value),
    )


def _bars_set(state: State, event: events.BarsSet) -> State:
    return (_seen_bars(state, event.seat) if event.on else state).with_player(event.seat, bars=event.on)


def _seen_bars(state: State, seat: int) -> State:
    """Bars that have been seen help for the rest of the round, even if they are taken away."""
    if state.stage is Stage.ANSWER and state.players[seat].task is not Task.WAIT:
        return state.with_player(seat, answer=replace(state.answer(seat), helped=True))
    return state
