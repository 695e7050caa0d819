"""Reading a picture card, and pairing cards of equal value."""

from analytics.diagnosis.observation import Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from games.rules.patterns.pictures import RULES, counts_the_missing_part, part_to_part
from games.rules.skills.demand import of_reading, of_renaming
from games.rules.written import Written

__all__ = ["RULES", "counts_the_missing_part", "observe_pair", "observe_picture", "part_to_part"]

# A picture has few numbers in it, so a careless answer is often one of these.
LUCK = 0.15


def observe_picture(card: Shown, answer: Written | None, is_helped: bool = False) -> Observation:
    """The fraction typed for a picture card; None is "I'm not sure"."""
    face = card.face
    if answer is None:
        return Observation(kind=Kind.PICTURE, outcome=Outcome.UNSURE, cards=(card,), right_answer=str(face))
    value = answer.value if answer.has_value else None
    is_right = value == face.value
    chances = []
    for pattern, rule in RULES.items():
        predicted = [each.value for each in rule(face)]
        if predicted and predicted[0] != face.value:
            chances.append(Chance(pattern, not is_right and value in predicted, LUCK))
    return Observation(
        kind=Kind.PICTURE,
        outcome=outcome_of(is_right),
        cards=(card,),
        answer=str(answer),
        right_answer=str(face),
        chances=tuple(chances),
        evidence=(Evidence.of(of_reading(face), is_right),),
        is_helped=is_helped,
    )


def observe_pair(first: Shown, second: Shown, guess: float = 0.2, is_helped: bool = False) -> Observation:
    """Two cards, both in sight, that the child said are equal. `guess` is how often a blind pick would be."""
    is_right = first.face.value == second.face.value
    # Pairing 2/3 with a picture of 2/3 is reading, not renaming.
    demand = of_reading(first.face) if first.face == second.face else of_renaming(first.face.value)
    cases = demand.cases if is_right else ()
    is_same_card = first == second
    return Observation(
        kind=Kind.PAIR,
        outcome=outcome_of(is_right),
        cards=(first, second),
        answer="=",
        right_answer="=" if is_right else "<" if first.face.value < second.face.value else ">",
        evidence=() if is_same_card else (Evidence(demand.skill, is_right, -0.3, guess, cases),),
        is_helped=is_helped,
    )
