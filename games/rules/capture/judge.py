"""The verdict on one move at a paper table, by playing it at a table of ours."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from games.rules.capture import events
from games.rules.capture.board import CUTS, Board, Square, first_free, outcome
from games.rules.capture.dice import FACES, Dice
from games.rules.capture.moves import CannotMove, Colour
from games.rules.capture.review import review_move
from games.rules.capture.solver import Play, best_play
from games.rules.capture.state import SIZES, Player, Settings, State
from games.rules.capture.turn import decide
from games.rules.cases import read_case
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

MOST_SQUARES = 100
EXAMPLES = {
    "board": '[{"parts": 6, "claimed": [0, 1]}]',
    "parts": "6",
    "claimed": "[0, 1]",
    "seat": "0",
    "roll": "[5, 6]",
    "fraction": '"5/6" or null',
    "move": "[[0, 3], [1, 2]]",
}


@dataclass(frozen=True, slots=True)
class PaperSquare:
    parts: int
    claimed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Case:
    board: tuple[PaperSquare, ...]
    seat: int
    roll: Dice
    fraction: Written | None
    move: tuple[tuple[int, int], ...] | None = None


def judge(data: Mapping[str, Any]) -> dict[str, Any]:
    case = read_case(Case, data, EXAMPLES)
    board = _board(case)
    _check_turn(case)
    best = best_play(board, case.seat, case.roll)
    event = _played(case, board)
    verdict: dict[str, Any] = {
        "legal": isinstance(event, events.Coloured | events.Passed),
        "can_move": best is not None,
        "best_captures": outcome(board, case.seat, best.sections).captures if best else 0,
    }
    if isinstance(event, events.Coloured):
        review = review_move(board, case.seat, Play(event.fraction, event.sections))
        verdict |= {
            "captures": review.outcome.captures,
            "blocks": review.outcome.blocks,
            "waste": str(review.outcome.waste),
            "avoidable_waste": str(review.avoidable_waste),
        }
    return verdict


def _played(case: Case, board: Board) -> object:
    """The move's event, or None if a table would not take the move at all."""
    wanted: Counter[int] = Counter()
    for square, count in case.move or ():
        wanted[square] += count
    sections = first_free(board, wanted)
    if len(sections) < wanted.total() or (sections and case.fraction is None):
        return None
    players = (Player(),) * len(case.board[0].claimed)
    state = State(Settings(), board, players, round=1, turn=1, seat=case.seat, dice=case.roll)
    move = CannotMove() if case.fraction is None else Colour(case.fraction, sections)
    try:
        return decide(state, case.seat, move, Random(0))[0]
    except Refusal:
        return None


def _board(case: Case) -> Board:
    if not 0 < len(case.board) <= MOST_SQUARES:
        raise Refusal("bad-board", gettext_noop("“board” needs 1 to %(most)s squares."), most=MOST_SQUARES)
    for index, square in enumerate(case.board):
        if square.parts not in CUTS:
            message = gettext_noop("Square %(index)s: “parts” must be from 2 to 6.")
        elif len(square.claimed) not in SIZES or len(square.claimed) != len(case.board[0].claimed):
            message = gettext_noop("Square %(index)s: “claimed” needs one number for each of the 2 or 3 seats.")
        elif min(square.claimed) < 0 or sum(square.claimed) > square.parts:
            message = gettext_noop("Square %(index)s: “claimed” can't be negative, or add up to more than “parts”.")
        else:
            continue
        raise Refusal("bad-square", message, index=index)
    return tuple(Square.holding(square.parts, square.claimed) for square in case.board)


def _check_turn(case: Case) -> None:
    if case.seat not in range(seats := len(case.board[0].claimed)):
        raise Refusal("bad-seat", gettext_noop("“seat” must be from 0 to %(last)s."), last=seats - 1)
    if any(face not in FACES for face in case.roll):
        raise Refusal("bad-roll", gettext_noop("“roll” needs two numbers from 1 to 6."))
    if case.roll[0] == case.roll[1]:
        raise Refusal("doubles", gettext_noop("“roll” is a double, and doubles are rolled again."))
    for square, count in case.move or ():
        if square not in range(len(case.board)):
            raise Refusal("bad-move", gettext_noop("“move” names square %(index)s, which isn't there."), index=square)
        if count < 0:
            raise Refusal("bad-move", gettext_noop("“move” can't colour a negative number of sections."))
