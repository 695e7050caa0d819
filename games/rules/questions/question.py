"""What is asked, what may be answered, and what is right."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm

from games.rules.amounts import added
from games.rules.capture.board import Square
from games.rules.decks.cards import Card
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

CANT_MOVE = "cant-move"


class QuestionKind(StrEnum):
    PICTURE = "picture"  # name a card's fraction: "3/5"
    PLACE = "place"  # tap a mark of a number line, counted from 0: "5"
    COMPARE = "compare"  # pick the larger: "first", "second" or "equal"
    RENAME = "rename"  # write it with another bottom: "9/12"
    MIXED = "mixed"  # "1 3/4"
    IMPROPER = "improper"  # "7/4"
    SUM = "sum"
    DIFFERENCE = "difference"
    ESTIMATE = "estimate"  # whether the sum fits in the goal: "score" or "fail"
    COLOUR = "colour"  # sections taken from each square of a small Capture board: "0 2", or "cant-move"


_CHOICES = {QuestionKind.COMPARE: ("first", "second", "equal"), QuestionKind.ESTIMATE: ("score", "fail")}


@dataclass(frozen=True, slots=True)
class Question:
    """`Question(QuestionKind.SUM, ("3/4", "1/2"))`. It holds nothing that the child may not see."""

    kind: QuestionKind
    given: tuple[str, ...]  # numbers as written, or picture cards: "5 dots, 3 filled"
    parts: int | None = None  # to a whole, on a number line
    wholes: int | None = None  # on a number line
    bottom: int | None = None  # to rename with
    goal: Written | None = None
    squares: tuple[Square, ...] = ()  # the child is the first seat

    @property
    def cards(self) -> tuple[Card | None, ...]:
        """The picture card for each of `given` that is one."""
        return tuple(Card.parse(each) if "," in each else None for each in self.given)

    @property
    def numbers(self) -> tuple[Written, ...]:
        return _numbers(self.given)

    @property
    def amount(self) -> Fraction:
        """The difference, or else all the given numbers together."""
        return _amount(self.given, self.kind is QuestionKind.DIFFERENCE)

    @property
    def choices(self) -> tuple[str, ...]:
        """Every possible answer, or none if it is typed."""
        if self.kind is QuestionKind.PLACE:
            return tuple(map(str, range((self.parts or 1) * (self.wholes or 1) + 1)))
        if self.kind is QuestionKind.COLOUR:
            return _colourings(tuple([square.free for square in self.squares]))
        return _CHOICES.get(self.kind, ())

    @property
    def right_answer(self) -> str:
        """One right answer, in the form that a teacher would write first."""
        numbers, amount = self.numbers, self.amount
        match self.kind:
            case QuestionKind.PICTURE:
                return str(numbers[0])
            case QuestionKind.PLACE:
                return str(amount * (self.parts or 1))
            case QuestionKind.COMPARE:
                first, second = (each.value for each in numbers)
                return "first" if first > second else "second" if first < second else "equal"
            case QuestionKind.ESTIMATE:
                return "score" if self.goal and amount <= self.goal.value else "fail"
            case QuestionKind.COLOUR:
                fitting = (each for each in self.choices[:-1] if self._coloured(each) == amount)
                return max(fitting, key=lambda each: each.split().count("0"), default=CANT_MOVE)
            case QuestionKind.MIXED:
                whole, top = divmod(numbers[0].improper.top, numbers[0].bottom)
                return str(Written(top, numbers[0].bottom, whole) if top else Written.whole_number(whole))
        bottom = self.bottom or lcm(*(each.bottom for each in numbers))
        return str(Written(int(amount * bottom), bottom, has_bar=bottom > 1 or self.kind is QuestionKind.RENAME))

    def read(self, answer: str) -> str:
        """The answer as it is stored, with only its spacing tidied. Raises Refusal if it answers nothing here."""
        choices = self.choices
        if not choices:
            return str(Written.as_typed(answer))
        if (tidied := " ".join(answer.split())) not in choices:
            raise Refusal("no-such-choice", gettext_noop("Press one of the buttons."))
        return tidied

    def is_right(self, answer: str) -> bool:
        """Any equal form is right, unless the form is what was asked for. Raises as `read` does."""
        answer = self.read(answer)
        if self.kind is QuestionKind.COLOUR and answer != CANT_MOVE:
            return self._coloured(answer) == self.amount
        if self.choices:
            return answer == self.right_answer
        typed = Written.as_typed(answer)
        if not typed.is_worth(self.amount):
            return False
        match self.kind:
            case QuestionKind.RENAME:
                return typed.bottom == self.bottom and not typed.whole
            case QuestionKind.MIXED:
                return not typed.has_bar or typed.top < typed.bottom
            case QuestionKind.IMPROPER:
                return typed.has_bar and not typed.whole
        return True

    def _coloured(self, answer: str) -> Fraction:
        counts = zip(map(int, answer.split()), self.squares, strict=True)
        return added([(count, square.parts) for count, square in counts])


# Trying every pattern's rule on a question reads its numbers dozens of times.
@lru_cache(maxsize=4096)
def _numbers(given: tuple[str, ...]) -> tuple[Written, ...]:
    return tuple(Card.parse(each).face if "," in each else Written.parse(each) for each in given)


@lru_cache(maxsize=4096)
def _amount(given: tuple[str, ...], is_difference: bool) -> Fraction:
    first, *others = (each.value.as_integer_ratio() for each in _numbers(given))
    return added([first, *((-top if is_difference else top, bottom) for top, bottom in others)])


@lru_cache(maxsize=64)
def _colourings(free: tuple[int, ...]) -> tuple[str, ...]:
    counts = product(*(range(each + 1) for each in free))
    return (*(" ".join(map(str, each)) for each in counts if any(each)), CANT_MOVE)
