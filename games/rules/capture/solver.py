"""Every result that a fraction can have on a board, found exactly."""

from dataclasses import dataclass
from typing import NamedTuple

from games.rules.capture.board import FREE, WHOLE, Board, Colouring, Square, counts, effects
from games.rules.capture.dice import Dice, fractions_of
from games.rules.written import Written


class Result(NamedTuple):
    captures: int
    blocks: int
    waste: int  # in sixtieths

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.captures, self.blocks, -self.waste


@dataclass(frozen=True, slots=True)
class Play:
    fraction: Written
    sections: Colouring


def sixtieths(fraction: Written) -> int:
    return fraction.top * WHOLE // fraction.bottom


class Placements:
    """The ways for a seat to place one fraction.

    A dynamic programme over the squares. For each count of captures and blocks, one integer is the set of what can be
    reached so far: bit `waste * stride + amount`. So colouring a square is a shift, for all amounts and wastes at once.
    """

    def __init__(self, board: Board, seat: int, fraction: Written) -> None:
        self.board, self.seat, self.fraction = board, seat, fraction
        self._amount = sixtieths(fraction)
        # A row has a whole to spare, so that an amount that overshoots never runs into the next row.
        self._stride = self._amount + WHOLE + 1
        rows = ((1 << self._stride * (self._amount + 1)) - 1) // ((1 << self._stride) - 1)
        within = rows * ((2 << self._amount) - 1)

        self._layers = [{(0, 0): 1}]
        self._choices = [self._choices_in(square) for square in board]
        for choices in self._choices:
            layer: dict[tuple[int, int], int] = {}
            for _, captures, blocks, shift in choices:
                for (captured, blocked), reached in self._layers[-1].items():
                    key = (captured + captures, blocked + blocks)
                    layer[key] = layer.get(key, 0) | reached << shift
            self._layers.append({key: kept for key, reached in layer.items() if (kept := reached & within)})

        # For each count of captures and blocks that the fraction can give, the least waste.
        exact = rows << self._amount
        self.results = [
            Result(captures, blocks, ((hits & -hits).bit_length() - 1) // self._stride)
            for (captures, blocks), reached in self._layers[-1].items()
            if (hits := reached & exact)
        ]

    def _choices_in(self, square: Square) -> list[tuple[int, bool, bool, int]]:
        size = WHOLE // square.parts
        return [
            (count, effect.captures, effect.blocks, size * (effect.wasted * self._stride + count))
            for count, effect in enumerate(effects(square, self.seat)[: self._amount // size + 1])
        ]

    def tidiest(self, captures: int, blocks: int) -> Result:
        """The least waste among the results with at least so many captures and at least so many blocks."""
        as_good = (each for each in self.results if each.captures >= captures and each.blocks >= blocks)
        return min(as_good, key=lambda each: (each.waste, -each.captures, -each.blocks))

    def play(self, result: Result, like: Colouring = ()) -> Play:
        """A colouring with one of `results`. Square by square it keeps as close to `like` as it can."""
        liked = counts(like)
        captured, blocked, bit = result.captures, result.blocks, result.waste * self._stride + self._amount
        places: list[tuple[int, int]] = []
        # Going back over the squares from the last, leaving one alone is tried first.
        for index in reversed(range(len(self.board))):
            square, earlier, choices = self.board[index], self._layers[index], self._choices[index]
            if index in liked:
                choices = sorted(choices, key=lambda choice: abs(choice[0] - liked[index]))
            for count, captures, blocks, shift in choices:
                if shift <= bit and earlier.get((captured - captures, blocked - blocks), 0) >> bit - shift & 1:
                    captured, blocked, bit = captured - captures, blocked - blocks, bit - shift
                    if count:
                        free = [(index, section) for section, letter in enumerate(square.sections) if letter == FREE]
                        places += sorted(free, key=lambda place: place not in like)[:count]
                    break
        return Play(self.fraction, tuple(sorted(places)))


def fits(board: Board, fraction: Written) -> bool:
    """Whether some free sections add up to exactly this fraction."""
    reached = 1
    for square in board:
        for _ in range(square.free):
            reached |= reached << WHOLE // square.parts
    return bool(reached >> sixtieths(fraction) & 1)


def can_move(board: Board, dice: Dice) -> bool:
    return any(fits(board, fraction) for fraction in fractions_of(dice))


def placements(board: Board, seat: int, dice: Dice) -> list[Placements]:
    return [Placements(board, seat, fraction) for fraction in fractions_of(dice)]


def best_of(ways: list[Placements], like: Colouring = ()) -> Play | None:
    """Most captures, then most blocks, then least waste."""
    options = [(way, result) for way in ways for result in way.results]
    if not options:
        return None
    way, result = max(options, key=lambda option: (option[1].merit, option[0].fraction.value))
    return way.play(result, like)


def best_play(board: Board, seat: int, dice: Dice) -> Play | None:
    return best_of(placements(board, seat, dice))


def modest_play(board: Board, seat: int, dice: Dice) -> Play | None:
    """A legal move that captures as little as possible, so that being shown one is no way to win."""
    options = [(way, result) for way in placements(board, seat, dice) for result in way.results]
    if not options:
        return None
    way, result = min(options, key=lambda option: option[1])
    return way.play(result)
