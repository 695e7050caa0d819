"""Positions drawn as text: "AA. B..." is thirds, two of them the first seat's, and quarters, one the second's."""

from dataclasses import replace
from random import Random

from games.rules.capture import CAPTURE
from games.rules.capture.board import first_free, read_board
from games.rules.capture.moves import Colour
from games.rules.capture.review import review_move
from games.rules.capture.solver import Play
from games.rules.capture.state import Settings
from games.rules.written import Written

A, B, C = range(3)


class LoadedDice(Random):
    def __init__(self, *faces):
        super().__init__(0)
        self.faces = iter(faces)

    def choice(self, options):
        return next(self.faces)


def position(board, dice=None, *, seat=A, size=2, **settings):
    state = CAPTURE.start(Settings(**settings), size)
    return replace(state, board=read_board(board), dice=dice, seat=seat, turn=1, round=1)


def after(state, move, *faces):
    """The player whose turn it is makes `move`."""
    return CAPTURE.after(state, CAPTURE.decide(state, state.seat, move, LoadedDice(*faces)))


def events_of(state, move):
    return CAPTURE.decide(state, state.seat, move, Random(0))


def colour(state, fraction, wanted):
    return Colour(Written.parse(fraction), first_free(state.board, wanted))


def review(board, seat, fraction, wanted):
    squares = read_board(board)
    return review_move(squares, seat, Play(Written.parse(fraction), first_free(squares, wanted)))
