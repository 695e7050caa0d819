"""What a child's path asks of the reports: where their record puts them, and how one game's answers went."""

from collections.abc import Iterable, Sequence
from typing import Any

from analytics.aggregation.summaries import record_of
from analytics.diagnosis.observation import Kind, Observation, Outcome
from analytics.models import Summary
from analytics.observers import observers
from games import history
from games.hooks import Mark
from games.models import Event, Match

# These are about playing Capture well, and a child who does them otherwise has got no question wrong.
STRATEGY = (Kind.CHOICE, Kind.PLACEMENT)


def levels(student_ids: Sequence[int]) -> dict[int, dict[str, str]]:
    stored = Summary.objects.filter(pk__in=student_ids).values_list("pk", "record")
    return {
        student_id: {name: skill.level.value for name, skill in record_of(text).rating.skills.items()}
        for student_id, text in stored
    }


def marks(match_id: int) -> list[Mark]:
    """Straight from the events, with the reports' own observers."""
    match = Match.objects.get(pk=match_id)
    own = (step for step in history.replay(match) if step.record.by == Event.By.STUDENT)
    return marks_of(match.game, ((step.before, step.event) for step in own))


def marks_of(game: str, own: Iterable[tuple[Any, Any]]) -> list[Mark]:
    """From each of the child's events, with the state before it. A second try at a question isn't marked."""
    observe = observers()[game].observe
    answers = [each for state, event in own for each in observe(state, event) if each.kind not in STRATEGY]
    return [
        Mark(each.outcome is Outcome.RIGHT, max((evidence.guess for evidence in each.evidence), default=_guess(each)))
        for before, each in zip([None, *answers], answers, strict=False)
        if before is None or before.outcome is Outcome.RIGHT or _question(before) != _question(each)
    ]


def _question(answer: Observation) -> object:
    return (
        (answer.turn.board, answer.turn.roll)
        if answer.turn
        else (answer.kind, answer.cards, answer.goal, answer.question)
    )


def _guess(answer: Observation) -> float:
    """For an answer that is evidence of no skill, such as a call on cents."""
    return 0.5 if answer.kind is Kind.CALL else 0
