"""A simulated child at Fraction Capture. Without a pattern or a slip, they make a best move."""

from collections.abc import Callable
from random import Random

from analytics.simulation.child import Child
from games.rules.capture.board import FREE, WHOLE, Board, Colouring, coloured, counts, first_free, outcome
from games.rules.capture.dice import Dice, fractions_of
from games.rules.capture.moves import Build, CannotMove, Colour, Roll
from games.rules.capture.solver import Placements, best_of, best_play, sixtieths
from games.rules.capture.state import State
from games.rules.written import Written

COLOURINGS_CONSIDERED = 12


def next_move(child: Child, state: State, seat: int, chance: Random) -> object:
    if state.dice is None:
        return Roll()
    board, dice = state.board, state.dice
    allowed = fractions_of(dice)
    is_first_try = not state.misses
    if is_first_try and len(allowed) == 1 and (child.shows("whole-number-roll", chance) or _lapses(child, chance)):
        return Build(Written(max(dice), min(dice)))
    play = best_play(board, seat, dice)
    if play is None:
        return CannotMove()
    if is_first_try and not _fits_as_written(board, dice) and child.shows("misses-equivalents", chance):
        return CannotMove()
    if is_first_try and _lapses(child, chance):
        return CannotMove()
    if child.shows("picks-the-smaller", chance) or _lapses(child, chance):
        play = best_of([Placements(board, seat, allowed[0])]) or play
    fraction = play.fraction
    if is_first_try and child.shows("counts-sections", chance):
        return Colour(fraction, _any_sections(board, fraction.top, chance))
    for pattern, appeal in _appeals(board, seat).items():
        if child.shows(pattern, chance):
            ways = [_any_colouring(board, fraction, chance) for _ in range(COLOURINGS_CONSIDERED)]
            if appealing := [way for way in ways if appeal(way)]:
                return Colour(fraction, max(appealing, key=lambda way: _merit(board, seat, way)))
    if chance.random() < child.slips + child.guesses:
        if is_first_try and chance.random() < 0.5:
            return Colour(fraction, _any_sections(board, max(1, len(play.sections) + chance.choice((-1, 1))), chance))
        return Colour(fraction, _any_colouring(board, fraction, chance))
    return Colour(fraction, play.sections)


def _lapses(child: Child, chance: Random) -> bool:
    """A turn has several choices, and a slip may come at any of them."""
    return chance.random() < (child.slips + child.guesses) / 3


def _appeals(board: Board, seat: int) -> dict[str, Callable[[Colouring], object]]:
    def leaves_a_half(way: Colouring) -> bool:
        after = coloured(board, seat, way)
        return any(2 * after[index].claimed[seat] == after[index].parts and after[index].free for index in counts(way))

    return {
        "overfills": lambda way: outcome(board, seat, way).overfill,
        "colours-decided-squares": lambda way: outcome(board, seat, way).on_decided,
        "half-is-enough": leaves_a_half,
    }


def _merit(board: Board, seat: int, way: Colouring) -> tuple[object, ...]:
    made = outcome(board, seat, way)
    return made.captures, -made.waste


def _fits_as_written(board: Board, dice: Dice) -> bool:
    """With no renaming, and no splitting of a fraction that one square could hold."""
    for fraction in fractions_of(dice):
        free = sorted((square.free for square in board if square.parts == fraction.bottom), reverse=True)
        if sum(free if fraction.value > 1 else free[:1]) >= fraction.top:
            return True
    return False


def _any_sections(board: Board, how_many: int, chance: Random) -> Colouring:
    """So many free sections, square by square, whatever they add up to."""
    squares = chance.sample(range(len(board)), len(board))
    free = [(index, at) for index in squares for at, letter in enumerate(board[index].sections) if letter == FREE]
    return tuple(free[:how_many])


def _any_colouring(board: Board, fraction: Written, chance: Random) -> Colouring:
    """One that adds up, for a fraction that fits."""
    squares = chance.sample(range(len(board)), len(board))
    # Bit n of reachable[i] says that the first i squares can hold n sixtieths.
    reachable = [1]
    for index in squares:
        reached = reachable[-1]
        for _ in range(board[index].free):
            reached |= reached << WHOLE // board[index].parts
        reachable.append(reached)
    left, wanted = sixtieths(fraction), {}
    for index, earlier in zip(reversed(squares), reversed(reachable[:-1]), strict=True):
        size = WHOLE // board[index].parts
        fitting = [n for n in range(board[index].free + 1) if n * size <= left and earlier >> left - n * size & 1]
        wanted[index] = chance.choice(fitting)
        left -= wanted[index] * size
    return first_free(board, wanted)
