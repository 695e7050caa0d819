"""What one seat may know: the two cards in the middle, and only its own answer."""

from dataclasses import dataclass

from games.rules.decks.cards import Card
from games.rules.warm_ups.steps import leaders
from games.rules.warm_ups.war.state import Feats, Larger, Stage, State


@dataclass(frozen=True, slots=True)
class Own:
    is_asked: bool
    answer: Larger | None
    has_help: bool
    feats: Feats


@dataclass(frozen=True, slots=True)
class View:
    stage: Stage
    round: int
    cards: tuple[Card, ...]  # by seat
    pot: int
    larger: Larger | None  # these two once both have answered
    taker: int | None
    won: tuple[int, ...]
    winners: tuple[int, ...]
    own: Own | None


def view(state: State, seat: int | None) -> View:
    won = tuple(player.won for player in state.players)
    is_settled = state.stage is Stage.RESULT
    player = None if seat is None else state.players[seat]
    return View(
        stage=state.stage,
        round=state.round,
        cards=state.cards,
        pot=state.pot,
        larger=state.larger if is_settled else None,
        taker=state.taker if is_settled else None,
        won=won,
        winners=leaders(won) if state.stage is Stage.OVER else (),
        own=None if player is None else Own(player.is_asked, player.answer, player.has_help, player.feats),
    )
