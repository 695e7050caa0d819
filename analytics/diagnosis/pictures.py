"""Reading a picture card, and pairing cards of equal value."""

from collections.abc import Callable

from analytics.diagnosis import skills
from analytics.diagnosis.observation import Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from games.rules.written import Written

# A picture has few numbers in it, so a careless answer is often one of these.
LUCK = 0.15


def part_to_part(face: Written) -> list[Written]:
    empty = face.bottom - face.top
    return [Written(face.top, empty), Written(empty, face.top)] if empty > 0 and face.top else []


def counts_the_missing_part(face: Written) -> list[Written]:
    return [Written(face.bottom - face.top, face.bottom)] if face.top <= face.bottom else []


RULES: dict[str, Callable[[Written], list[Written]]] = {
    "part-to-part": part_to_part,
    "counts-the-missing-part": counts_the_missing_part,
}


def observe_picture(card: Shown, answer: Written | None, is_helped: bool = False) -> Observation:
    """The fraction typed for a picture card; None is "I'm not sure"."""
    face = card.face
    if answer is None:
        return Observation(kind=Kind.PICTURE, outcome=Outcome.UNSURE, cards=(card,), right_answer=str(face))
    is_right = answer.value == face.value
    chances = []
    for pattern, rule in RULES.items():
        predicted = [each.value for each in rule(face)]
        if predicted and predicted[0] != face.value:
            chances.append(Chance(pattern, not is_right and answer.value in predicted, LUCK))
    return Observation(
        kind=Kind.PICTURE,
        outcome=outcome_of(is_right),
        cards=(card,),
        answer=str(answer),
        right_answer=str(face),
        chances=tuple(chances),
        evidence=(Evidence(skills.PICTURES.id, is_right, round(0.2 * (min(face.bottom, 8) - 4), 2)),),
        is_helped=is_helped,
    )


def observe_pair(first: Shown, second: Shown, guess: float = 0.2, is_helped: bool = False) -> Observation:
    """Two cards, both in sight, that the child said are equal. `guess` is how often a blind pick would be."""
    is_right = first.face.value == second.face.value
    # Pairing 2/3 with a picture of 2/3 is reading, not renaming.
    skill = skills.PICTURES if first.face == second.face else skills.EQUIVALENTS
    is_same_card = first == second
    return Observation(
        kind=Kind.PAIR,
        outcome=outcome_of(is_right),
        cards=(first, second),
        answer="=",
        right_answer="=" if is_right else "<" if first.face.value < second.face.value else ">",
        evidence=() if is_same_card else (Evidence(skill.id, is_right, -0.3, guess),),
        is_helped=is_helped,
    )
