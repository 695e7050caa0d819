"""Four problems for each pattern, on which a child who still holds it goes wrong."""

from dataclasses import dataclass, field
from fractions import Fraction

from analytics.diagnosis.comparisons import order_of
from analytics.diagnosis.observation import Shown
from analytics.diagnosis.sums import right_total
from games.rules.capture.board import Square
from games.rules.refusal import gettext_noop as _
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Problem:
    question: str  # may hold %(name)s places, which `numbers` fill
    answer: str
    numbers: dict[str, str] = field(default_factory=dict)
    card: Shown | None = None
    squares: tuple[str, ...] = ()  # the child is the first seat


def _sums(*sums: str) -> tuple[Problem, ...]:
    return tuple(Problem(f"{each} =", str(right_total([*map(Written.parse, each.split("+"))]))) for each in sums)


def _pictures(*cards: str) -> tuple[Problem, ...]:
    shown = map(Shown.parse, cards)
    return tuple(Problem(_("What fraction does this card show?"), str(card.face), card=card) for card in shown)


def _calls(*rounds: tuple[str, str]) -> tuple[Problem, ...]:
    question = _("The cards make %(total)s and the goal is %(goal)s. Score or fail?")
    return tuple(
        Problem(question, _("score") if _value(total) <= _value(goal) else _("fail"), {"total": total, "goal": goal})
        for total, goal in rounds
    )


def _comparisons(*pairs: tuple[str, str]) -> tuple[Problem, ...]:
    question = _("Write <, = or > between %(first)s and %(second)s.")
    return tuple(
        Problem(question, f"{a} {order_of(_value(a), _value(b))} {b}", {"first": a, "second": b}) for a, b in pairs
    )


def _captures(*squares: str) -> tuple[Problem, ...]:
    question = _("Colour the fewest sections that capture this square. What fraction is that?")
    return tuple(Problem(question, f"{Square(each).to_capture}/{len(each)}", squares=(each,)) for each in squares)


def _still_open(*boards: str) -> tuple[Problem, ...]:
    question = _("You have the stripes. Ring the square that you can still capture.")
    places = (_("the first"), _("the second"), _("the third"))
    return tuple(
        Problem(question, places[[_can_win(Square(each)) for each in squares].index(True)], squares=squares)
        for squares in (tuple(board.split()) for board in boards)
    )


def _colourings(*tasks: tuple[str, str, str]) -> tuple[Problem, ...]:
    question = _("Colour exactly %(fraction)s.")
    return tuple(
        Problem(question, answer, {"fraction": fraction}, squares=tuple(board.split()))
        for fraction, board, answer in tasks
    )


def _rolls(*rolls: tuple[int, int]) -> tuple[Problem, ...]:
    question = _("You roll %(small)s and %(large)s. Write both fractions, and ring the one that covers more.")
    return tuple(Problem(question, f"{b}/{a}", {"small": str(a), "large": str(b)}) for a, b in rolls)


def _wholes(*fractions: str) -> tuple[Problem, ...]:
    question = _("Write %(fraction)s as a whole number or a mixed number.")
    return tuple(Problem(question, str(Written.mixed(_value(each))), {"fraction": each}) for each in fractions)


def _can_win(square: Square) -> bool:
    return not square.is_decided and square.claimed[0] + square.free >= square.to_capture


def _value(text: str) -> Fraction:
    return Written.parse(text).value


PRACTICE: dict[str, tuple[Problem, ...]] = {
    "add-across": _sums("1/5 + 2/5", "1/2 + 1/4", "2/3 + 1/6", "1/2 + 2/5"),
    "numerators-not-converted": _sums("1/2 + 1/6", "1/3 + 1/2", "2/3 + 1/4", "2/5 + 1/3"),
    "keep-larger-denominator": _sums("1/2 + 1/4", "1/3 + 1/6", "1/2 + 1/3", "3/4 + 1/5"),
    "convert-then-add-across": _sums("2/6 + 3/6", "1/2 + 1/4", "1/3 + 1/6", "1/4 + 2/3"),
    "multiply": _sums("1/4 + 2/4", "1/2 + 1/4", "2/3 + 1/6", "3/5 + 1/2"),
    "numerators-only": _sums("1/4 + 2/4", "2/5 + 2/5", "1/6 + 4/6", "1/2 + 1/4"),
    "part-to-part": _pictures("1/3 dots", "3/4 pizza", "2/5 dots", "4/6 dots"),
    "counts-the-missing-part": _pictures("3/4 pizza", "1/3 pizza", "4/5 dots", "2/6 pizza"),
    "equal-fails": _calls(("4/4", "1"), ("6/4", "1 1/2"), ("8/6", "1 1/3"), ("10/4", "2 1/2")),
    "improper-is-small": _calls(("5/4", "1"), ("7/4", "1 1/2"), ("5/3", "1 1/3"), ("11/5", "2")),
    "bigger-numbers-win": _comparisons(("1/3", "1/5"), ("2/6", "2/3"), ("3/4", "4/6"), ("3/6", "1/2")),
    "gap-thinking": _comparisons(("1/2", "3/4"), ("4/5", "2/3"), ("1/3", "4/6"), ("4/6", "1/2")),
    "overfills": _captures("...", ".....", "....", "......"),
    "colours-decided-squares": _still_open("BB. B..", "BB... BBB.", "AAA. AABB. BBBB..", "BBBB. ABBC.. AB.."),
    "half-is-enough": _captures("..", "....", "......", "B....."),
    "counts-sections": _colourings(
        ("2/3", "... ..... ......", "2/3, or 4/6"),
        ("3/5", "...... ..... ....", "3/5"),
        ("1/2", "... ....", "2/4"),
        ("2/3", ".... ......", "4/6"),
    ),
    "picks-the-smaller": _rolls((2, 3), (2, 5), (3, 4), (5, 6)),
    "misses-equivalents": _colourings(
        ("1/2", "....", "2/4"),
        ("1/3", "......", "2/6"),
        ("4/6", "...", "2/3"),
        ("1/2", "BB. BBBBB.", "1/3 + 1/6"),
    ),
    "whole-number-roll": _wholes("4/2", "6/3", "5/2", "6/2"),
}
