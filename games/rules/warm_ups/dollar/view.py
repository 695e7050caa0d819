"""What one seat may know: bids once both are in, and only its own call."""

from dataclasses import dataclass

from games.rules.frax.moves import Word
from games.rules.warm_ups.dollar.state import DOLLAR, Stage, State
from games.rules.warm_ups.steps import leaders


@dataclass(frozen=True, slots=True)
class Own:
    seat: int
    is_asked: bool
    call: Word | None
    has_help: bool
    was_right: bool | None  # once the round is settled, if they called
    right_calls: int


@dataclass(frozen=True, slots=True)
class View:
    stage: Stage
    round: int
    in_fractions: bool
    bids: tuple[int | None, ...]  # in cents, by seat, where face up to this viewer
    scores: bool | None  # once the round is settled
    cents: tuple[int, ...]
    past: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    own: Own | None

    @property
    def total(self) -> int:
        return sum(bid or 0 for bid in self.bids)

    @property
    def deals(self) -> int:
        """Rounds in which both players kept their bids."""
        return sum(sum(bids) <= DOLLAR for bids in self.past)

    @property
    def exact_dollars(self) -> int:
        return sum(sum(bids) == DOLLAR for bids in self.past)


def view(state: State, seat: int | None) -> View:
    cents = tuple(player.cents for player in state.players)
    is_secret = state.stage is Stage.BID
    return View(
        stage=state.stage,
        round=state.round,
        in_fractions=state.settings.in_fractions,
        bids=tuple(None if is_secret and at != seat else player.bid for at, player in enumerate(state.players)),
        scores=state.right_call is Word.SCORE if state.stage is Stage.RESULT else None,
        cents=cents,
        past=state.past,
        winners=leaders(cents) if state.stage is Stage.OVER else (),
        own=None if seat is None else _own(state, seat),
    )


def _own(state: State, seat: int) -> Own:
    player = state.players[seat]
    was_right = player.call is state.right_call if player.call and state.stage is Stage.RESULT else None
    return Own(seat, player.is_asked, player.call, player.has_help, was_right, player.right_calls)
