"""Which is larger: two cards, or a total and its goal."""

from analytics.diagnosis.observation import Basis, Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from games.rules.amounts import added
from games.rules.patterns import predicted
from games.rules.patterns.comparing import (
    CHOICES,
    Order,
    bigger_numbers_win,
    gap_thinking,
    luck_of_choice,
    order_of,
    predicted_calls,
)
from games.rules.questions import Question, QuestionKind
from games.rules.skills.demand import of_comparing, of_estimating, of_judging
from games.rules.written import Written

__all__ = [
    "RULES",
    "Order",
    "bigger_numbers_win",
    "gap_thinking",
    "observe_call",
    "observe_comparison",
    "order_of",
    "predicted_calls",
]

# The rules that show both between two cards and between a total and its goal.
RULES = {"bigger-numbers-win": bigger_numbers_win, "gap-thinking": gap_thinking}
CALL = "call"  # as a `Chance.form`


def observe_comparison(first: Shown, second: Shown, answer: Order | None, is_helped: bool = False) -> Observation:
    """The child said that `first` is <, = or > `second`; None is "I'm not sure"."""
    a, b = first.face, second.face
    right = order_of(a.value, b.value)
    if answer is None:
        return Observation(kind=Kind.COMPARISON, outcome=Outcome.UNSURE, cards=(first, second), right_answer=right)
    is_right = answer == right
    luck = luck_of_choice(CHOICES[answer], CHOICES[right])
    wrong = predicted(Question(QuestionKind.COMPARE, (str(a), str(b))))
    return Observation(
        kind=Kind.COMPARISON,
        outcome=outcome_of(is_right),
        cards=(first, second),
        answer=answer,
        right_answer=right,
        chances=tuple(Chance(pattern, CHOICES[answer] in answers, luck) for pattern, answers in wrong.items()),
        evidence=tuple(Evidence.of(each, is_right) for each in of_comparing(a, b)),
        is_helped=is_helped,
    )


def observe_call(
    cards: tuple[Shown, ...],
    goal: Written,
    says_score: bool | None,
    total: Written | None,
    scoring_rate: float = 0.5,
    is_helped: bool = False,
) -> Observation:
    """A call with the total that backed it, if any. `scoring_rate` is how often "score" is right at this table."""
    value = added([card.face.value.as_integer_ratio() for card in cards])
    scores = value <= goal.value
    if says_score is None:
        return Observation(kind=Kind.CALL, outcome=Outcome.UNSURE, cards=cards, goal=goal, right_answer=_word(scores))
    is_right = says_score == scores
    basis = (
        Basis.NO_TOTAL
        if total is None
        else Basis.RIGHT_TOTAL
        if total.has_value and total.value == value
        else Basis.WRONG_TOTAL
    )
    # A child who always says the commoner word is right that often; the rarer word is still a coin toss.
    guess = round(max(0.5, scoring_rate if scores else 1 - scoring_rate), 2)
    # One card is a total that was given, which leaves nothing to estimate.
    demands = [of_estimating([card.face for card in cards], goal, guess)] if cards[1:] else []
    chances: tuple[Chance, ...] = ()
    if total is not None and basis is Basis.RIGHT_TOTAL:
        calls = predicted_calls(total, goal)
        chances = tuple(Chance(pattern, not is_right, form=CALL) for pattern, call in calls.items() if call != scores)
        demands += of_judging(total, goal, guess)
    return Observation(
        kind=Kind.CALL,
        outcome=outcome_of(is_right),
        cards=cards,
        answer=_word(says_score),
        right_answer=_word(scores),
        chances=chances,
        evidence=tuple(Evidence.of(each, is_right) for each in demands),
        is_helped=is_helped,
        goal=goal,
        total="" if total is None else str(total),
        basis=basis,
    )


def _word(scores: bool) -> str:
    return "score" if scores else "fail"
