"""A turn of Fraction Capture: the fraction chosen, whether the colouring adds up, and how well it was spent."""

from dataclasses import dataclass
from fractions import Fraction

from analytics.diagnosis import skills
from analytics.diagnosis.observation import Chance, Evidence, Kind, Observation, Outcome, Turn, outcome_of
from games.rules.capture.board import Board, coloured, counts, total
from games.rules.capture.dice import Dice, fractions_of
from games.rules.capture.review import Review, review_move
from games.rules.capture.solver import Placements, Play, best_play, fits
from games.rules.frozen import replace
from games.rules.skills.demand import Demand, fits_as_written, of_renaming
from games.rules.written import Written

# How often a colouring that is wrong for no reason has as many sections as the numerator.
LUCK_OF_A_COUNT = 0.3


@dataclass(frozen=True, slots=True)
class Position:
    """What the child had before them."""

    board: Board
    seat: int
    dice: Dice
    is_retry: bool = False
    has_running_total: bool = False

    def turn(self, play: Play | None = None, better: Play | None = None) -> Turn:
        turn = Turn(" ".join(map(str, self.board)), self.seat, self.dice)
        if play:
            turn = replace(turn, fraction=play.fraction, sections=play.sections)
        return replace(turn, better_fraction=better.fraction, better_sections=better.sections) if better else turn

    def chance(self, pattern: str, is_hit: bool, luck: float = 1.0, weight: float = 1.0) -> Chance:
        return Chance(pattern, is_hit, luck, 0.0 if self.is_retry else weight)


def observe_fraction(position: Position, fraction: Written) -> list[Observation]:
    """The first fraction made from a roll of which one way up is a whole number."""
    allowed = fractions_of(position.dice)
    if len(allowed) == 2:
        return []
    is_right = fraction in allowed
    return [
        Observation(
            kind=Kind.CHOICE,
            outcome=outcome_of(is_right),
            answer=str(fraction),
            right_answer=str(allowed[0]),
            chances=(position.chance("whole-number-roll", not is_right),),
            # Putting the smaller die on top out of habit is always right here.
            evidence=(Evidence(skills.IMPROPER.id, is_right, -0.5, guess=0.75),),
            is_helped=position.is_retry,
            turn=position.turn(Play(fraction, ())),
        )
    ]


def observe_no_move(position: Position) -> Observation:
    """The child said "I can't move", and could."""
    is_hidden = needs_an_equivalent(position.board, position.dice)
    return Observation(
        kind=Kind.STUCK,
        outcome=Outcome.WRONG,
        chances=(position.chance("misses-equivalents", True),) if is_hidden else (),
        evidence=(Evidence(skills.EQUIVALENTS.id, False, 0.5),) if is_hidden else (),
        is_helped=position.is_retry,
        turn=position.turn(better=best_play(position.board, position.seat, position.dice)),
    )


def observe_colouring(position: Position, play: Play) -> Observation:
    """Whether the sections add up to the fraction."""
    board, fraction = position.board, play.fraction
    amount = total(board, play.sections)
    is_right = amount == fraction.value
    sizes = {board[square].parts for square, _ in play.sections}
    is_renamed, is_split = sizes != {fraction.bottom}, len(counts(play.sections)) > 1
    is_counted = len(play.sections) == fraction.top
    # A child who only counts sections is still right whenever they happen to pick the right size.
    chances = [position.chance("counts-sections", is_counted and not is_right, LUCK_OF_A_COUNT)]
    if is_right and is_counted:
        chances = [position.chance("counts-sections", False, weight=0.5)]
    if is_right and needs_an_equivalent(board, position.dice):
        chances.append(position.chance("misses-equivalents", False))
    difficulty = round(0.5 * (len(sizes) - 1), 2)
    shown_by = {
        of_renaming(fraction.value, difficulty): is_renamed,
        Demand(skills.SPLITTING.id, difficulty): is_split,
        Demand(skills.IMPROPER.id, difficulty): fraction.value > 1,
    }
    return Observation(
        kind=Kind.COLOURING,
        outcome=outcome_of(is_right),
        answer=str(Written.lowest(amount)),
        right_answer=str(fraction),
        chances=tuple(chances),
        evidence=tuple(Evidence.of(demand, is_right) for demand, is_shown in shown_by.items() if is_shown),
        is_helped=position.is_retry or position.has_running_total,
        turn=position.turn(play),
    )


def observe_move(position: Position, play: Play) -> list[Observation]:
    """A colouring that adds up: the choice of fraction, if it mattered, and where the sections went."""
    review = review_move(position.board, position.seat, play)
    return [*_choice(position, play, review), _placement(position, play, review)]


def needs_an_equivalent(board: Board, dice: Dice) -> bool:
    """Neither fraction can be coloured as it is written."""
    return not any(fits_as_written(fraction, board) for fraction in fractions_of(dice))


def _choice(position: Position, play: Play, review: Review) -> list[Observation]:
    """After a miss, the smaller fraction may be a retreat rather than a belief."""
    allowed = fractions_of(position.dice)
    if len(allowed) < 2 or position.is_retry:
        return []
    is_right = play.fraction == allowed[1]
    if is_right:
        results = Placements(position.board, position.seat, allowed[0]).results
        matters = review.most_captures > max((each.captures for each in results), default=review.most_captures)
    else:
        matters = review.best_outcome.captures > review.most_captures
    if not matters:
        return []
    return [
        Observation(
            kind=Kind.CHOICE,
            outcome=outcome_of(is_right),
            answer=str(play.fraction),
            right_answer=str(allowed[1]),
            chances=(Chance("picks-the-smaller", not is_right),),
            evidence=tuple(Evidence(skill.id, is_right, -0.3, 0.5) for skill in (skills.COMPARING, skills.IMPROPER)),
            turn=position.turn(play, None if is_right else review.best),
        )
    ]


def _placement(position: Position, play: Play, review: Review) -> Observation:
    board, seat = position.board, position.seat
    after = coloured(board, seat, play.sections)
    touched = [(board[index], after[index]) for index in counts(play.sections) if not board[index].is_decided]
    stops_at_half = review.outcome.captures < review.most_captures and any(
        2 * now.claimed[seat] == now.parts and not now.is_decided for _, now in touched
    )
    # Each pattern: whether the move shows it, and whether the move plainly turned down a chance to.
    tests = {
        "overfills": (
            review.avoidable_overfill > 0,
            not review.outcome.overfill
            and any(
                now.is_decided
                and now.free
                and Fraction(now.claimed[seat] - was.claimed[seat] + 1, now.parts) <= play.fraction.value
                for was, now in touched
            ),
        ),
        "colours-decided-squares": (
            review.avoidable_on_decided > 0,
            not review.outcome.on_decided and _could_use_a_decided_square(position, play.fraction),
        ),
        "half-is-enough": (
            stops_at_half,
            any(
                now.captor == seat and now.parts % 2 == 0 and 2 * was.claimed[seat] < now.parts for was, now in touched
            ),
        ),
    }
    is_right = not (review.avoidable_waste or stops_at_half)
    is_telling = bool(review.outcome.captures) or not is_right
    return Observation(
        kind=Kind.PLACEMENT,
        outcome=outcome_of(is_right),
        answer=str(play.fraction),
        chances=tuple(Chance(pattern, is_hit) for pattern, (is_hit, avoided) in tests.items() if is_hit or avoided),
        evidence=(Evidence(skills.HALF.id, is_right, 0.3 * (play.fraction.value > 1), 0.2),) if is_telling else (),
        turn=position.turn(play, None if is_right else _capturing(position, play) if stops_at_half else review.tidier),
        avoidable_waste=review.avoidable_waste,
    )


def _capturing(position: Position, play: Play) -> Play:
    ways = Placements(position.board, position.seat, play.fraction)
    return ways.play(max(ways.results, key=lambda result: result.merit), like=play.sections)


def _could_use_a_decided_square(position: Position, fraction: Written) -> bool:
    for index, square in enumerate(position.board):
        if square.is_decided and square.free and (rest := fraction.value - Fraction(1, square.parts)) >= 0:
            board = (*position.board[:index], square.with_more(position.seat, 1), *position.board[index + 1 :])
            if fits(board, Written.lowest(rest)):
                return True
    return False
