"""Which is larger: two cards, or a total and its goal."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from analytics.diagnosis import skills
from analytics.diagnosis.observation import Basis, Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from games.rules.written import Written

Order = Literal["<", "=", ">"]


def order_of(first: Fraction | int, second: Fraction | int) -> Order:
    return "<" if first < second else ">" if first > second else "="


def bigger_numbers_win(first: Written, second: Written) -> Order | None:
    if first.bottom == second.bottom:
        return order_of(first.top, second.top)
    return order_of(first.bottom, second.bottom)


def gap_thinking(first: Written, second: Written) -> Order | None:
    if first.top > first.bottom or second.top > second.bottom:
        return None
    return order_of(second.bottom - second.top, first.bottom - first.top)


RULES: dict[str, Callable[[Written, Written], Order | None]] = {
    "bigger-numbers-win": bigger_numbers_win,
    "gap-thinking": gap_thinking,
}


def predicted_calls(total: Written, goal: Written) -> dict[str, bool]:
    """Whether a holder of each pattern would call "score", for the patterns that have a say on this total."""
    calls = {}
    if total.value == goal.value:
        calls["equal-fails"] = False
    if total.has_bar and not total.whole and goal.value >= 1:
        calls["improper-is-small"] = True
    if total.has_bar and goal.has_bar and total.whole in (0, goal.whole):
        pair = (total, goal) if total.whole else (total, goal.improper)
        for pattern, rule in RULES.items():
            if order := rule(*pair):
                calls[pattern] = order != ">"
    return calls


def observe_comparison(first: Shown, second: Shown, answer: Order | None, is_helped: bool = False) -> Observation:
    """The child said that `first` is <, = or > `second`; None is "I'm not sure"."""
    a, b = first.face, second.face
    right = order_of(a.value, b.value)
    if answer is None:
        return Observation(kind=Kind.COMPARISON, outcome=Outcome.UNSURE, cards=(first, second), right_answer=right)
    is_right = answer == right
    # A child who slips seldom says "equal"; they pick the other card.
    luck = 0.5 if right == "=" else 0.3 if answer == "=" else 0.8
    predicted = {pattern: rule(a, b) for pattern, rule in RULES.items()}
    difficulty = -1.0 if a.bottom == b.bottom else -0.2 if a.top == b.top else 0.3
    evidence = [Evidence(skills.COMPARING.id, is_right, difficulty, guess=0.33 if right == "=" else 0.5)]
    if right == "=" and a != b:
        evidence.append(Evidence(skills.EQUIVALENTS.id, is_right, guess=0.33))
    return Observation(
        kind=Kind.COMPARISON,
        outcome=outcome_of(is_right),
        cards=(first, second),
        answer=answer,
        right_answer=right,
        chances=tuple(
            Chance(pattern, answer == order, luck) for pattern, order in predicted.items() if order not in (None, right)
        ),
        evidence=tuple(evidence),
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
    value = sum((card.face.value for card in cards), Fraction(0))
    scores = value <= goal.value
    if says_score is None:
        return Observation(kind=Kind.CALL, outcome=Outcome.UNSURE, cards=cards, goal=goal, right_answer=_word(scores))
    is_right = says_score == scores
    basis = Basis.NO_TOTAL if total is None else Basis.RIGHT_TOTAL if total.value == value else Basis.WRONG_TOTAL
    # A child who always says the commoner word is right that often; the rarer word is still a coin toss.
    guess = round(max(0.5, scoring_rate if scores else 1 - scoring_rate), 2)
    distance = abs(value - goal.value)
    closeness = 0.6 if distance <= Fraction(1, 4) else 0.0 if distance <= Fraction(1, 2) else -0.6
    evidence = [Evidence(skills.ESTIMATING.id, is_right, round(closeness + 0.15 * min(len(cards) - 3, 3), 2), guess)]
    chances: tuple[Chance, ...] = ()
    if total is not None and basis is Basis.RIGHT_TOTAL:
        calls = predicted_calls(total, goal)
        chances = tuple(Chance(pattern, not is_right) for pattern, call in calls.items() if call != scores)
        evidence.append(Evidence(skills.COMPARING.id, is_right, closeness, guess))
        if value > 1:
            evidence.append(Evidence(skills.IMPROPER.id, is_right, closeness, guess))
    return Observation(
        kind=Kind.CALL,
        outcome=outcome_of(is_right),
        cards=cards,
        answer=_word(says_score),
        right_answer=_word(scores),
        chances=chances,
        evidence=tuple(evidence),
        is_helped=is_helped,
        goal=goal,
        total="" if total is None else str(total),
        basis=basis,
    )


def _word(scores: bool) -> str:
    return "score" if scores else "fail"
