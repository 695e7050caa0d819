"""A move beside the best that its roll allowed."""

from dataclasses import dataclass
from fractions import Fraction

from games.rules.amounts import fraction
from games.rules.capture.board import WHOLE, Board, Outcome, outcome
from games.rules.capture.solver import Placements, Play, best_of, placements


@dataclass(frozen=True, slots=True)
class Review:
    outcome: Outcome
    # The same fraction with the least waste, and at least as many captures and blocks. The move itself, if it is that.
    tidier: Play
    tidier_outcome: Outcome
    # The most that the same fraction could have captured.
    most_captures: int
    # The best move of the roll, over both fractions.
    best: Play
    best_outcome: Outcome

    @property
    def avoidable_waste(self) -> Fraction:
        return self.outcome.waste - self.tidier_outcome.waste

    @property
    def avoidable_overfill(self) -> Fraction:
        """The part of the avoidable waste that went past the minimum of a square."""
        return min(max(self.outcome.overfill - self.tidier_outcome.overfill, Fraction(0)), self.avoidable_waste)

    @property
    def avoidable_on_decided(self) -> Fraction:
        """The rest of it, which went on squares decided earlier."""
        return self.avoidable_waste - self.avoidable_overfill

    @property
    def missed_captures(self) -> int:
        return self.best_outcome.captures - self.outcome.captures

    @property
    def is_best(self) -> bool:
        """No move of the roll captures more, or failing that blocks more, or failing that wastes less."""
        made, best = ((each.captures, each.blocks, -each.waste) for each in (self.outcome, self.best_outcome))
        return made >= best


def review_move(board: Board, seat: int, play: Play) -> Review:
    """`play` must be legal on `board`. Its fraction tells the roll."""
    ways = placements(board, seat, (play.fraction.top, play.fraction.bottom))
    same = next(way for way in ways if way.fraction == play.fraction)
    made = outcome(board, seat, play.sections)
    tidier = _tidied(same, play, made)
    best = best_of(ways, like=play.sections) or play
    return Review(
        outcome=made,
        tidier=tidier,
        tidier_outcome=made if tidier is play else outcome(board, seat, tidier.sections),
        most_captures=max(result.captures for result in same.results),
        best=best,
        best_outcome=outcome(board, seat, best.sections),
    )


def tidied(board: Board, seat: int, play: Play) -> Play:
    """`play` without its avoidable waste; `play` itself if it has none."""
    made = outcome(board, seat, play.sections)
    return _tidied(Placements(board, seat, play.fraction), play, made) if made.waste else play


def _tidied(ways: Placements, play: Play, made: Outcome) -> Play:
    least = ways.tidiest(made.captures, made.blocks)
    return play if fraction(least.waste, WHOLE) == made.waste else ways.play(least, like=play.sections)
