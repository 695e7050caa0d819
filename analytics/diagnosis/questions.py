"""The one way in which an answer to a `Question` becomes an observation, in any game and on paper."""

from functools import lru_cache

from analytics.diagnosis.comparisons import CALL, observe_call, observe_comparison
from analytics.diagnosis.observation import Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from analytics.diagnosis.pictures import observe_picture
from analytics.diagnosis.sums import luck_of, observe_difference, observe_sum
from games.rules.frozen import replace
from games.rules.patterns import fits, kind_of, predicted
from games.rules.patterns.comparing import CHOICES
from games.rules.questions import CANT_MOVE, Question, QuestionKind
from games.rules.skills import demands, worth_of
from games.rules.written import Written

# How often a careless tap on a number line is on one particular neighbour of the right mark.
LUCK_OF_A_NEIGHBOUR = 0.35

_ORDERS = {choice: order for order, choice in CHOICES.items()}
_KINDS = {
    QuestionKind.PLACE: Kind.NUMBER_LINE,
    QuestionKind.RENAME: Kind.RENAMING,
    QuestionKind.MIXED: Kind.REGROUPING,
    QuestionKind.IMPROPER: Kind.REGROUPING,
    QuestionKind.COLOUR: Kind.COLOURING,
}


@lru_cache(maxsize=4096)
def observe_answer(question: Question, answer: str | None, is_helped: bool = False) -> Observation:
    """`answer` is as `Question.read` takes it. None is "I'm not sure", which for a level is an answer not known."""
    answer = None if answer is None else question.read(answer)
    seen = _observed(question, answer, is_helped)
    evidence = seen.evidence if answer is not None else [Evidence.of(each, False) for each in demands(question)]
    weighed = tuple(replace(each, worth=worth_of(each.guess, each.is_right)) for each in evidence)
    return replace(seen, question=question, choice=answer if answer and question.choices else "", evidence=weighed)


def _observed(question: Question, answer: str | None, is_helped: bool) -> Observation:
    looks = (card.representation.value if card else "numeral" for card in question.cards)
    cards = tuple(map(Shown, question.numbers, looks))
    typed = Written.as_typed(answer) if answer is not None and not question.choices else None
    match question.kind:
        case QuestionKind.PICTURE:
            return observe_picture(cards[0], typed, is_helped)
        case QuestionKind.SUM:
            return observe_sum(cards, typed, is_helped)
        case QuestionKind.DIFFERENCE:
            return observe_difference(cards[0], cards[1], typed, is_helped)
        case QuestionKind.COMPARE:
            return observe_comparison(cards[0], cards[1], _ORDERS[answer] if answer else None, is_helped)
        case QuestionKind.ESTIMATE:
            assert question.goal is not None
            total = cards[0].face if len(cards) == 1 else None
            seen = observe_call(cards, question.goal, answer == "score" if answer else None, total, is_helped=is_helped)
            # That two fractions make one whole can be seen without adding, so the total is as good as given.
            if answer and len(cards) == 2 and question.amount == question.goal.value == 1:
                return replace(seen, chances=(Chance("equal-fails", seen.is_wrong, form=CALL),))
            return seen
    kind, right = _KINDS[question.kind], _in_numbers(question, question.right_answer)
    if answer is None:
        return Observation(kind=kind, outcome=Outcome.UNSURE, cards=cards, right_answer=right)
    is_right = question.is_right(answer)
    return Observation(
        kind=Kind.STUCK if answer == CANT_MOVE and not is_right else kind,
        outcome=outcome_of(is_right),
        cards=cards,
        answer=_in_numbers(question, answer),
        right_answer=right,
        chances=_chances(question, answer),
        evidence=tuple(Evidence.of(each, is_right) for each in demands(question)),
        is_helped=is_helped,
    )


def _chances(question: Question, answer: str) -> tuple[Chance, ...]:
    hits = fits(question, answer)
    form, _bottoms = kind_of(question)
    return (
        *(Chance(each, True, _luck(question, answer, each), form=form) for each in hits),
        *(Chance(each, False, form=form) for each in predicted(question) if each not in hits),
    )


def _luck(question: Question, answer: str, pattern: str) -> float:
    if not question.choices:
        return luck_of(Written.as_typed(answer), Written.parse(question.right_answer))
    wrong = sum(not question.is_right(each) for each in question.choices)
    by_chance = round(len(predicted(question).get(pattern, (answer,))) / wrong, 2)
    if question.kind is QuestionKind.PLACE and abs(int(answer) - int(question.right_answer)) == 1:
        return max(by_chance, LUCK_OF_A_NEIGHBOUR)
    # Giving up is what a lost child does most.
    return max(by_chance, 0.5 if answer == CANT_MOVE else 0.1)


def _in_numbers(question: Question, answer: str) -> str:
    """A mark or a colouring as the amount that it stands for, so that it can be read without the drawing."""
    if question.kind is QuestionKind.PLACE:
        return str(Written(int(answer), question.parts or 1))
    if question.kind is QuestionKind.COLOUR and answer != CANT_MOVE:
        taken = zip(map(int, answer.split()), question.squares, strict=True)
        return " + ".join(str(Written(count, square.parts)) for count, square in taken if count)
    return answer
