"""One answer by one child, with everything that it is evidence of.

A school stores millions of these, so the parts that repeat are each stored as one short string.
"""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from games.rules.patterns import AnswerKind
from games.rules.questions import Question
from games.rules.skills import Demand
from games.rules.written import Written

Kind = AnswerKind


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Basis(StrEnum):
    """What a call rested on. Every call has exactly one."""

    WRONG_TOTAL = "wrong-total"
    RIGHT_TOTAL = "right-total"
    NO_TOTAL = "no-total"


@dataclass(frozen=True, slots=True)
class Chance:
    """A question that a holder of the pattern would get wrong, and whether this child answered as they would."""

    pattern: str
    is_hit: bool
    # How often a wrong answer given for no reason would be this one.
    luck: float = 1.0
    weight: float = 1.0  # 0 for a second try at one question: it is shown, and proves nothing new
    # The kind of question, for a pattern that shows in several. A child can be right in one kind and wrong in another.
    form: str = ""
    bottoms: int = 0  # of a sum or a difference: one of `Bottoms`

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Chance":
        pattern, is_hit, luck, weight, form, bottoms = [*text.split(), "", "0"][:6]
        return Chance(pattern, is_hit == "1", float(luck), float(weight), form, int(bottoms))

    def __str__(self) -> str:
        said = f"{self.pattern} {self.is_hit:d} {self.luck:g} {self.weight:g}"
        return f"{said} {self.form} {self.bottoms:d}" if self.form else said


@dataclass(frozen=True, slots=True)
class Evidence:
    """What an answer says of one skill. Difficulty is in logits, and 0 is the skill's usual problem."""

    skill: str
    is_right: bool
    difficulty: float = 0.0
    guess: float = 0.0  # the chance of being right without knowing
    cases: tuple[str, ...] = ()  # the skill's harder cases that it tried
    worth: float | None = None  # towards enough evidence for a level. None is as far as it couldn't be guessed.

    @staticmethod
    def of(demand: Demand, is_right: bool) -> "Evidence":
        return Evidence(demand.skill, is_right, demand.difficulty, demand.guess, demand.cases)

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Evidence":
        skill, is_right, difficulty, guess, *more = text.split()
        worth, *cases = more or ["0"]
        return Evidence(skill, is_right == "1", float(difficulty), float(guess), tuple(cases), float(worth) or None)

    def __str__(self) -> str:
        said = f"{self.skill} {self.is_right:d} {self.difficulty!r} {self.guess!r}"
        return " ".join((said, str(self.worth or 0), *self.cases)) if self.worth or self.cases else said


@dataclass(frozen=True, slots=True)
class Shown:
    """A number as the child saw it."""

    face: Written
    representation: str = "numeral"

    @property
    def is_picture(self) -> bool:
        return self.representation != "numeral"

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Shown":
        face, representation = text.rsplit(" ", 1)
        return Shown(Written.parse(face), representation)

    def __str__(self) -> str:
        return f"{self.face} {self.representation}"


@dataclass(frozen=True, slots=True)
class Turn:
    """Where a Capture answer was given."""

    board: str  # before the move, as "AA. BBB."
    seat: int
    roll: tuple[int, int]
    fraction: Written | None = None
    sections: tuple[tuple[int, int], ...] = ()
    # A move to set beside the child's, when theirs fell short.
    better_fraction: Written | None = None
    better_sections: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    kind: Kind
    outcome: Outcome
    cards: tuple[Shown, ...] = ()
    answer: str = ""  # as given: "5/8", "score", "<"
    right_answer: str = ""
    chances: tuple[Chance, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    # A running total, a hint or an earlier try was showing.
    is_helped: bool = False
    goal: Written | None = None
    total: str = ""  # the total given with a call
    basis: Basis | None = None
    turn: Turn | None = None
    avoidable_waste: Fraction = Fraction(0)
    question: Question | None = None  # if it was asked as one
    choice: str = ""  # which of the question's choices was taken
    # For FRAX's fitted step: the child's place on its ladder after this answer, and whether that is the top rung.
    height: int = 0
    is_top_rung: bool = False

    @property
    def matches(self) -> tuple[str, ...]:
        return tuple(chance.pattern for chance in self.chances if chance.is_hit)

    @property
    def is_wrong(self) -> bool:
        return self.outcome is Outcome.WRONG

    @property
    def is_unexplained(self) -> bool:
        """Wrong, and fits no pattern. A call after a wrong total is explained by the total."""
        if self.kind is Kind.CALL and self.basis is not Basis.RIGHT_TOTAL:
            return False
        return self.is_wrong and not self.matches


def outcome_of(is_right: bool) -> Outcome:
    return Outcome.RIGHT if is_right else Outcome.WRONG
