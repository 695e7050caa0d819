"""An opponent who holds a known mistake shows its working, for the children to check."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.rules.decks.cards import Card
from games.rules.frax.classroom import mistakes
from games.rules.questions import Question, QuestionKind

EVERY = 2  # rounds
# After its first showing it is sometimes right, or "not right" would win without a look.
USES_ITS_MISTAKE = 0.55


@dataclass(frozen=True, slots=True)
class Working:
    seat: int
    question: Question
    answer: str


def working_of(seat: int, pattern: str, cards: Sequence[Card], is_first: bool, chance: Random) -> Working | None:
    """On its own card and one other, or on a picture. None if these cards give its mistake nothing to work on."""
    own = cards[seat]
    others = [card for at, card in enumerate(cards) if at != seat]
    questions = [
        *(Question(QuestionKind.SUM, (str(own.face), str(card.face))) for card in others),
        *(Question(QuestionKind.PICTURE, (str(card),)) for card in (own, *others) if card.is_picture),
    ]
    slips = [(question, slip) for question in questions if (slip := mistakes.wrong_answer(pattern, question))]
    if not slips:
        return None
    question, slip = chance.choice(slips)
    return Working(seat, question, slip if is_first or chance.random() < USES_ITS_MISTAKE else question.right_answer)
