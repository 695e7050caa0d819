"""Faulty ways of reading a picture."""

from collections.abc import Callable
from dataclasses import dataclass

from games.rules import skills
from games.rules.decks.cards import Card
from games.rules.patterns.pattern import AnswerKind, Pattern, frax_drill
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import gettext_noop as _
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Misreading:
    read: Callable[[Written], list[Written]]

    def __call__(self, question: Question) -> list[Written]:
        return self.read(question.numbers[0]) if question.kind is QuestionKind.PICTURE else []


def part_to_part(face: Written) -> list[Written]:
    empty = face.bottom - face.top
    return [Written(face.top, empty), Written(empty, face.top)] if empty > 0 and face.top else []


def counts_the_missing_part(face: Written) -> list[Written]:
    return [Written(face.bottom - face.top, face.bottom)] if face.top <= face.bottom else []


def _pictures(*cards: str) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.PICTURE, (str(Card.of(*each.split())),)) for each in cards)


# No halves: a half reads the same whichever part is counted.
_FIFTHS = frax_drill(_("FRAX with dots and pizzas"), "1/5 2/5 3/5 4/5", "dots pizza", "1, 1 1/5")

FAMILY = (
    Pattern(
        "part-to-part",
        (AnswerKind.PICTURE,),
        skills.PICTURES,
        _("Reads filled against unfilled"),
        _("three of five dots read as 3/2"),
        _(
            "Stand five children up and have three raise a hand. Ask “how many in all?” first, and write it under the "
            "bar. Then ask how many have a hand up. With pictures, have them draw a ring round everything before "
            "they count anything."
        ),
        _("Count all the parts first. That is the bottom number."),
        rule=Misreading(part_to_part),
        drill=_FIFTHS,
        practice=_pictures("1/3 dots", "3/4 pizza", "2/5 dots", "4/6 dots"),
    ),
    Pattern(
        "counts-the-missing-part",
        (AnswerKind.PICTURE,),
        skills.PICTURES,
        _("Reads the part that is gone"),
        _("three of five slices read as 2/5"),
        _(
            "Draw a pizza with three of five slices left. Write both fractions and label them “here” and “gone”. Both "
            "are true, and together they make the whole, but a card is worth what is here. Have them touch each slice "
            "that they could still eat."
        ),
        _("Count the parts that are there, not the gaps."),
        rule=Misreading(counts_the_missing_part),
        drill=_FIFTHS,
        practice=_pictures("3/4 pizza", "1/3 pizza", "4/5 dots", "2/6 pizza"),
    ),
)

RULES = {each.id: each.rule.read for each in FAMILY if isinstance(each.rule, Misreading)}
