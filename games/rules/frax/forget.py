"""When a seat changes hands, what was its last sitter's own goes with them."""

from dataclasses import replace

from games.rules.frax.claims import Record
from games.rules.frax.state import Answer, Player, Stage, State, Task


def forget(state: State, seat: int) -> State:
    """The hand, the card played and the cards won stay. A half-given answer starts again, and a whole one goes."""
    last = state.players[seat]
    starts_again = state.stage is Stage.ANSWER and last.task is not Task.WAIT
    player = Player(
        task=Task.CALL if starts_again else last.task,
        moves=last.moves + 1,
        hand=last.hand,
        played=last.played,
        answer=last.answer and Answer(),
        won=last.won,
        record_before=last.record_before and Record(),
    )
    return replace(
        state,
        players=(*state.players[:seat], player, *state.players[seat + 1 :]),
        claimants=tuple(each for each in state.claimants if each != seat),
    )
