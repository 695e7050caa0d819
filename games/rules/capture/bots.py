"""The computer players. None wastes a section that it could have saved, so all set a good example."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from games.rules.capture.board import WHOLE, Board, Square, first_free
from games.rules.capture.dice import Dice, fractions_of
from games.rules.capture.moves import CannotMove, Colour, Roll
from games.rules.capture.review import tidied
from games.rules.capture.solver import Play, placements, sixtieths
from games.rules.capture.view import View
from games.rules.game import Strength

# What a square is worth to a seat, were it left like this.
Worth = Callable[[Square, int], float]
# How often a steady player looks for the best move. Otherwise it plays as a gentle one does.
STEADY_CARE = 0.5


def bot(view: View, strength: Strength, chance: Random) -> Roll | Colour | CannotMove:
    if view.dice is None or view.seat is None:
        return Roll()
    if strength is Strength.SHARP or (strength is Strength.STEADY and chance.random() < STEADY_CARE):
        play = richest_play(view.board, view.seat, view.dice, prospects)
    else:
        play = _gentle_play(view.board, view.seat, view.dice, chance)
    if play is None:
        return CannotMove()
    return Colour(play.fraction, tidied(view.board, view.seat, play).sections)


def _gentle_play(board: Board, seat: int, dice: Dice, chance: Random) -> Play | None:
    """Either fraction, and content with one square."""
    ways = [way for way in placements(board, seat, dice) if way.results]
    if not ways:
        return None
    way = chance.choice(ways)
    return way.play(min(way.results, key=lambda result: (abs(result.captures - 1), result.waste)))


def richest_play(board: Board, seat: int, dice: Dice, worth: Worth) -> Play | None:
    """The move that leaves the squares worth most in all: a knapsack over the squares."""
    fractions = fractions_of(dice)
    most = sixtieths(fractions[-1])
    # For each amount, the greatest gain and the (square, count) pairs that give it.
    best: dict[int, tuple[float, tuple[tuple[int, int], ...]]] = {0: (0, ())}
    for index, square in enumerate(board):
        earlier = list(best.items())
        for count in range(1, square.free + 1):
            size = count * WHOLE // square.parts
            gain = worth(square.with_more(seat, count), seat) - worth(square, seat)
            for amount, (gained, taken) in earlier:
                if (reach := amount + size) <= most and (reach not in best or gained + gain > best[reach][0]):
                    best[reach] = gained + gain, (*taken, (index, count))
    fitting = [fraction for fraction in fractions if sixtieths(fraction) in best]
    if not fitting:
        return None
    fraction = max(fitting, key=lambda each: best[sixtieths(each)][0])
    return Play(fraction, first_free(board, dict(best[sixtieths(fraction)][1])))


@lru_cache(maxsize=4096)
def prospects(square: Square, seat: int) -> float:
    """From 1 for a square that is ours to -1 for a rival's. An open one leans to whoever can finish it cheaply."""
    if square.is_decided:
        return 0 if square.captor is None else 1 if square.captor == seat else -1
    hopes = [
        1 - (square.to_capture - held) / square.parts if held + square.free >= square.to_capture else 0
        for held in square.claimed
    ]
    ours = hopes.pop(seat)
    return 0.8 * (ours - max(hopes))
