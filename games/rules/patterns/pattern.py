"""What a pattern is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from games.rules.capture.board import Square
from games.rules.decks import recipes
from games.rules.decks.deck import Deck
from games.rules.questions import Question
from games.rules.skills import Skill
from games.rules.written import Written

PLAYERS = 2  # at a drill: the child and one computer player, so that every question is theirs and is short

# What a holder would answer, the usual answer first: a number, or one of the question's choices. Empty with no say.
Rule = Callable[[Question], Sequence[Written | str]]


class AnswerKind(StrEnum):
    SUM = "sum"
    CALL = "call"
    PICTURE = "picture"  # reading a picture card's fraction
    COMPARISON = "comparison"
    PAIR = "pair"  # saying that two cards are equal
    CHOICE = "choice"  # making a fraction from a roll
    COLOURING = "colouring"  # whether the coloured sections add up
    PLACEMENT = "placement"  # how well a colouring that adds up was spent
    STUCK = "stuck"  # whether a move was seen when there was one
    DIFFERENCE = "difference"
    NUMBER_LINE = "number-line"
    RENAMING = "renaming"
    REGROUPING = "regrouping"  # an improper fraction as a mixed number, or the other way about


@dataclass(frozen=True, slots=True)
class Drill:
    """A session that draws a pattern out."""

    game: str
    description: str
    options: Mapping[str, Any]
    games: int = 2


@dataclass(frozen=True, slots=True)
class BoardTask:
    """A printed problem about Capture's tactics, for a teacher to mark. The child is the first seat."""

    words: str
    answer: str
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    id: str  # public and stable
    kinds: tuple[AnswerKind, ...]  # the answers that it shows in
    skill: Skill
    name: str
    example: str
    reteach: str  # about two minutes, with a board and paper
    next_step: str  # said to the child, and to a parent
    rule: Rule | None = field(default=None, compare=False)  # None if no question can show it
    drill: Drill | None = field(default=None, compare=False)
    # Four problems on which a child who still holds it goes wrong.
    practice: tuple[Question | BoardTask, ...] = field(default=(), compare=False)


def frax_drill(description: str, faces: str, representations: str, goals: str) -> Drill:
    counts = dict.fromkeys(faces.split(), 48 // len(faces.split()))
    deck = Deck.dealt_evenly(PLAYERS, counts, representations.split(), dict.fromkeys(goals.split(", "), 2))
    return Drill("frax", description, {"deck": "recipe", "recipe": recipes.write(deck), "rules": "classroom"})
