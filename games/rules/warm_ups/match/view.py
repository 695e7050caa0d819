"""What one seat may know: the cards that are face up, and only its own answers."""

from dataclasses import dataclass

from games.rules.decks.cards import Card
from games.rules.warm_ups.match.state import State, Task
from games.rules.warm_ups.steps import leaders
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Place:
    card: Card | None  # None while it is face down
    owner: int | None
    is_picked: bool


@dataclass(frozen=True, slots=True)
class Own:
    task: Task | None  # None in the other player's turn
    tries: int
    reading: Written | None
    says_equal: bool | None
    was_right: bool | None
    read_first_time: int
    right_judgements: int
    renamed_pairs: int
    has_help: bool = False


@dataclass(frozen=True, slots=True)
class View:
    round: int
    face_down: bool
    turn: int
    places: tuple[Place, ...]
    picked: tuple[Card, ...]
    is_kept: bool | None
    # The last few cards that everyone saw turned up. The page leaves them out; they are the computer's memory.
    seen: tuple[tuple[int, Card], ...]
    pairs: tuple[int, ...]
    is_over: bool
    winners: tuple[int, ...]
    own: Own | None


def view(state: State, seat: int | None) -> View:
    turn, face_down = state.turn, state.settings.face_down
    pairs = tuple(player.pairs for player in state.players)
    return View(
        round=state.round,
        face_down=face_down,
        turn=turn.seat,
        places=tuple(
            Place(None if face_down and owner is None and at not in turn.picked else card, owner, at in turn.picked)
            for at, (card, owner) in enumerate(zip(state.cards, state.owners, strict=True))
        ),
        picked=state.picked_cards,
        is_kept=turn.is_kept,
        seen=tuple((place, state.cards[place]) for place in state.seen),
        pairs=pairs,
        is_over=state.is_over,
        winners=leaders(pairs) if state.is_over else (),
        own=None if seat is None else _own(state, seat),
    )


def _own(state: State, seat: int) -> Own:
    player, turn = state.players[seat], state.turn
    feats = (player.read_first_time, player.right_judgements, player.renamed_pairs)
    if seat not in state.waiting:
        return Own(None, 0, None, None, None, *feats)
    was_right = None if turn.says_equal is None else turn.says_equal == state.are_equal
    return Own(state.task, turn.tries, turn.reading, turn.says_equal, was_right, *feats, state.has_help)
