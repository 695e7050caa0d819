"""The questions that a check-up draws on, in pools. Those of one pool are about as hard as each other."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain, permutations, product
from math import gcd, lcm

from games.rules.capture.board import Square
from games.rules.decks.cards import Card, Representation
from games.rules.patterns import predicted
from games.rules.questions import Question, QuestionKind
from games.rules.skills import SKILLS, Demand, Skill, cases_of, demands, worth_of
from games.rules.written import Written

# The denominators that Common Core keeps to in grade 3, and from grade 4 (without hundredths).
SIMPLE = (2, 3, 4, 6, 8)
USUAL = (2, 3, 4, 5, 6, 8, 10, 12)
LARGEST_COMMON_BOTTOM = 24
GOALS = (Written.whole_number(1), Written(1, 2, whole=1))

Questions = Iterator[Question]
Fits = Callable[[Written, Written], bool]


@dataclass(frozen=True, eq=False)
class Pool:
    make: Callable[[], Questions]

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(dict.fromkeys(self.make()))

    @cached_property
    def members(self) -> frozenset[Question]:
        return frozenset(self.questions)

    @cached_property
    def kind(self) -> QuestionKind:
        return next(self.make()).kind

    @cached_property
    def skill(self) -> Skill:
        return SKILLS[self.demands[0].skill]

    @cached_property
    def cases(self) -> frozenset[str]:
        """The skill's harder cases that some of its questions try."""
        return frozenset(case for question in self.questions for case in cases_of(question))

    @cached_property
    def demands(self) -> tuple[Demand, ...]:
        """Of a typical question."""
        return demands(next(self.make()))

    @cached_property
    def evidence(self) -> dict[Skill, float]:
        """What a right answer to a typical question is worth, to each skill that it bears on."""
        return {SKILLS[each.skill]: worth_of(each.guess, is_right=True) for each in self.demands}

    @cached_property
    def _by_case(self) -> dict[str, list[Question]]:
        return {case: [each for each in self.questions if case in cases_of(each)] for case in self.cases}

    @cached_property
    def _patterns(self) -> list[tuple[Question, Collection[str]]]:
        return [(each, predicted(each)) for each in self.questions]

    @cached_property
    def _by_pattern(self) -> dict[str, list[Question]]:
        found = defaultdict(list)
        for question, patterns in self._patterns:
            for pattern in patterns:
                found[pattern].append(question)
        return dict(found)

    def showing(self, pattern: str) -> list[Question]:
        """Those that a holder of the pattern would get wrong."""
        return self._by_pattern.get(pattern, [])

    def trying(self, cases: Collection[str]) -> list[Question]:
        return list(chain.from_iterable(map(self._by_case.__getitem__, sorted(cases))))

    def foils(self, pattern: str) -> list[Question]:
        """Those that a holder of the pattern would get right."""
        return [each for each, patterns in self._patterns if pattern not in patterns]


def _proper(*bottoms: int) -> list[Written]:
    return [Written(top, bottom) for bottom in bottoms for top in range(1, bottom)]


def _lowest(*bottoms: int) -> list[Written]:
    return [each for each in _proper(*bottoms) if gcd(each.top, each.bottom) == 1]


def _past_one(*bottoms: int, wholes: tuple[int, ...] = (1,)) -> list[Written]:
    """As mixed numbers."""
    return [Written(each.top, each.bottom, whole) for each in _lowest(*bottoms) for whole in wholes]


def _pairs(kind: QuestionKind, firsts: list[Written], seconds: list[Written], fits: Fits) -> Questions:
    for first, second in product(firsts, seconds):
        if fits(first, second) and (kind is not QuestionKind.DIFFERENCE or first.value > second.value):
            yield Question(kind, (str(first), str(second)))


def _are_like(first: Written, second: Written) -> bool:
    return first.bottom == second.bottom


def _are_related(first: Written, second: Written) -> bool:
    """One bottom divides the other."""
    return first.bottom != second.bottom and lcm(first.bottom, second.bottom) in (first.bottom, second.bottom)


def _are_unrelated(first: Written, second: Written) -> bool:
    return max(first.bottom, second.bottom) < lcm(first.bottom, second.bottom) <= LARGEST_COMMON_BOTTOM


def _pictures(*bottoms: int) -> Questions:
    for face, look in product(_proper(*bottoms), (Representation.DOTS, Representation.PIZZA)):
        # A half reads the same whichever part is counted.
        if 2 * face.top != face.bottom:
            yield Question(QuestionKind.PICTURE, (str(Card.of(face, look)),))


def _places(numbers: list[Written], *lengths: int) -> Questions:
    for number, wholes in product(numbers, lengths):
        if number.value < wholes and number.bottom * wholes <= 16:
            yield Question(QuestionKind.PLACE, (str(number.improper),), parts=number.bottom, wholes=wholes)


def _renamings(*bottoms: int, is_up: bool) -> Questions:
    for face, bottom in product(_lowest(*bottoms), bottoms):
        if bottom > face.bottom and bottom % face.bottom == 0:
            finer = Written(int(face.value * bottom), bottom)
            old, new = (face, finer) if is_up else (finer, face)
            yield Question(QuestionKind.RENAME, (str(old),), bottom=new.bottom)


def _boards(fits: Callable[[Question], bool]) -> Questions:
    """Two squares that nobody has captured, with some of their sections taken."""
    squares = [Square.holding(parts, (0, taken)) for parts in (2, 3, 4, 6) for taken in range((parts + 1) // 2)]
    for face, board in product(_proper(2, 3, 4, 6), permutations(squares, 2)):
        question = Question(QuestionKind.COLOUR, (str(face),), squares=board)
        if board[0].parts < board[1].parts and fits(question):
            yield question


def _fits_as_written(question: Question) -> bool:
    [face] = question.numbers
    return any(square.parts == face.bottom and square.free >= face.top for square in question.squares)


def _fits_only_renamed(question: Question) -> bool:
    [face] = question.numbers
    has_its_sections = any(square.parts == face.bottom for square in question.squares)
    counts = [(face.value * square.parts, square.free) for square in question.squares]
    return not has_its_sections and any(count.denominator == 1 and count <= free for count, free in counts)


def _comparisons(numbers: list[Written], fits: Fits) -> Questions:
    return _pairs(QuestionKind.COMPARE, numbers, numbers, lambda first, second: first != second and fits(first, second))


def _are_apart(first: Written, second: Written) -> bool:
    """Neither number is shared, and the difference is wide enough to see on a bar."""
    is_near = abs(first.value - second.value) < Fraction(1, 15)
    return first.top != second.top and first.bottom != second.bottom and not is_near


def _against_mixed(extra: int) -> Questions:
    """A mixed number, and an improper fraction that is `extra` parts larger."""
    for mixed in _past_one(3, 4, 5, 6, 8):
        pair = (str(mixed), str(Written(mixed.improper.top + extra, mixed.bottom)))
        yield from (Question(QuestionKind.COMPARE, each) for each in (pair, pair[::-1]))


def _regroupings(kind: QuestionKind, numbers: list[Written]) -> Questions:
    for number in numbers:
        yield Question(kind, (str(number.improper if kind is QuestionKind.MIXED else number),))


def _like_sums(bottoms: tuple[int, ...], *, is_past_one: bool) -> Questions:
    def fits(first: Written, second: Written) -> bool:
        total = first.value + second.value
        return _are_like(first, second) and total != 1 and (total > 1) == is_past_one

    return _pairs(QuestionKind.SUM, _proper(*bottoms), _proper(*bottoms), fits)


def _unlike(kind: QuestionKind, fits: Fits) -> Questions:
    return _pairs(kind, _lowest(*USUAL), _lowest(*USUAL), fits)


def _estimates(nearest: Fraction, farthest: Fraction, *, scores: bool) -> Questions:
    for each, goal in product(_unlike(QuestionKind.SUM, _are_unrelated), GOALS):
        if nearest <= abs(each.amount - goal.value) <= farthest and (each.amount < goal.value) == scores:
            yield Question(QuestionKind.ESTIMATE, each.given, goal=goal)


def _sums_of_one() -> Questions:
    """Such as 1/2 + 3/6, which can be seen to make a whole without adding."""
    for first, second in product(_proper(*USUAL), repeat=2):
        is_plain = any(each.bottom <= 4 and gcd(each.top, each.bottom) == 1 for each in (first, second))
        if is_plain and _are_related(first, second) and first.value + second.value == 1:
            yield Question(QuestionKind.ESTIMATE, (str(first), str(second)), goal=Written.whole_number(1))


def _totals(fits: Callable[[Fraction], bool]) -> Questions:
    """A total that is given, so that only the comparing is left. `fits` takes how far it is past the goal."""
    goals = (*GOALS, Written(1, 4, whole=1), Written(1, 3, whole=1), Written.whole_number(2))
    for bottom, top, goal in product(USUAL, range(2, 25), goals):
        if goal.bottom != bottom and bottom % goal.bottom == 0 and fits(Fraction(top, bottom) - goal.value):
            yield Question(QuestionKind.ESTIMATE, (str(Written(top, bottom)),), goal=goal)


def _whole_totals() -> Questions:
    """On a goal with no fraction in it, so that no faulty way of comparing fractions could be the cause of a miss."""
    for bottom, wholes in product(USUAL, (1, 2, 3)):
        if bottom * wholes <= 24:
            total = Written(bottom * wholes, bottom)
            yield Question(QuestionKind.ESTIMATE, (str(total),), goal=Written.whole_number(wholes))


def _mixed_totals() -> Questions:
    for total in _past_one(3, 4, 5, 6, 8):
        yield Question(QuestionKind.ESTIMATE, (str(total),), goal=Written.whole_number(1))


FEW_PARTS = Pool(lambda: _pictures(3, 4, 5))
MANY_PARTS = Pool(lambda: _pictures(6, 8))

LINE_TO_ONE = Pool(lambda: _places(_proper(4, 6, 8), 1))
LONG_LINE = Pool(lambda: _places(_proper(3, 4, 6, 8), 2, 3))
LINE_PAST_ONE = Pool(lambda: _places(_past_one(2, 3, 4, 6, wholes=(1, 2)), 2, 3))

SIMPLE_FINER = Pool(lambda: _renamings(*SIMPLE, is_up=True))
SIMPLE_COARSER = Pool(lambda: _renamings(*SIMPLE, is_up=False))
FINER = Pool(lambda: _renamings(*USUAL, 9, 15, is_up=True))
COARSER = Pool(lambda: _renamings(*USUAL, 9, 15, is_up=False))

BOARD_TO_RENAME = Pool(lambda: _boards(_fits_only_renamed))
PLAIN_BOARD = Pool(lambda: _boards(_fits_as_written))

SAME_BOTTOMS = Pool(lambda: _comparisons(_proper(*SIMPLE), _are_like))
SAME_TOPS = Pool(lambda: _comparisons(_proper(*SIMPLE), lambda first, second: first.top == second.top))
EQUAL_PAIRS = Pool(lambda: _comparisons(_proper(*SIMPLE), lambda first, second: first.value == second.value))
SIMPLE_APART = Pool(lambda: _comparisons(_proper(*SIMPLE), _are_apart))
APART = Pool(lambda: _comparisons(_lowest(*USUAL), _are_apart))

MIXED_AND_ITS_EQUAL = Pool(lambda: _against_mixed(0))
MIXED_AND_MORE = Pool(lambda: _against_mixed(2))
TO_MIXED = Pool(lambda: _regroupings(QuestionKind.MIXED, _past_one(3, 4, 5, 6, 8)))
TO_SEVERAL_WHOLES = Pool(lambda: _regroupings(QuestionKind.MIXED, _past_one(2, 3, 4, 5, wholes=(2, 3))))
TO_IMPROPER = Pool(lambda: _regroupings(QuestionKind.IMPROPER, _past_one(3, 4, 5, 6, wholes=(1, 2, 3))))

LIKE_SUMS = Pool(lambda: _like_sums((5, 6, 8, 10), is_past_one=False))
LIKE_SUMS_PAST_ONE = Pool(lambda: _like_sums((3, 4, 5, 6, 8), is_past_one=True))
LIKE_MIXED_SUMS = Pool(lambda: _pairs(QuestionKind.SUM, _past_one(3, 4, 5, 6, 8), _proper(*USUAL), _are_like))
RELATED_SUMS = Pool(lambda: _unlike(QuestionKind.SUM, _are_related))
UNRELATED_SUMS = Pool(lambda: _unlike(QuestionKind.SUM, _are_unrelated))

LIKE_DIFFERENCES = Pool(lambda: _pairs(QuestionKind.DIFFERENCE, _proper(5, 6, 8, 10), _proper(*USUAL), _are_like))
BREAKING_A_WHOLE = Pool(
    lambda: _pairs(
        QuestionKind.DIFFERENCE,
        _past_one(3, 4, 5, 6, 8),
        _proper(*USUAL),
        lambda first, second: _are_like(first, second) and first.top < second.top,
    )
)
RELATED_DIFFERENCES = Pool(lambda: _unlike(QuestionKind.DIFFERENCE, _are_related))
UNRELATED_DIFFERENCES = Pool(lambda: _unlike(QuestionKind.DIFFERENCE, _are_unrelated))

WELL_WITHIN = Pool(lambda: _estimates(Fraction(1, 3), Fraction(2, 3), scores=True))
WELL_PAST = Pool(lambda: _estimates(Fraction(1, 3), Fraction(2, 3), scores=False))
JUST_WITHIN = Pool(lambda: _estimates(Fraction(1, 12), Fraction(1, 4), scores=True))
JUST_PAST = Pool(lambda: _estimates(Fraction(1, 12), Fraction(1, 4), scores=False))
SUM_ON_THE_GOAL = Pool(_sums_of_one)

WHOLE_TOTAL_ON_THE_GOAL = Pool(_whole_totals)
TOTAL_ON_THE_GOAL = Pool(lambda: _totals(lambda past: past == 0))
TOTAL_PAST_THE_GOAL = Pool(lambda: _totals(lambda past: Fraction(1, 6) <= past <= Fraction(3, 4)))
MIXED_TOTAL_PAST_THE_GOAL = Pool(_mixed_totals)
TOTAL_WITHIN_THE_GOAL = Pool(lambda: _totals(lambda past: Fraction(1, 6) <= -past <= Fraction(1, 2)))
