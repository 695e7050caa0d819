"""The services' refusals, in the API's names."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext

from classrooms.api.problems import Problem
from games import play
from games.rules.refusal import Refusal

_FIELDS = {"students": "student_ids", "student": "student_id"}


def problem_of(refusal: Refusal, *, field: str = "") -> Problem:
    """`field` is at fault if the refusal names none."""
    named = str(refusal.details.get("field", field))
    return Problem(refusal.code, refusal.explain(gettext), field=_FIELDS.get(named, named))


@contextmanager
def refusing(field: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise problem_of(refusal, field=field) from None


def check_played(outcome: play.Outcome) -> None:
    if outcome.refusal:
        problem = problem_of(outcome.refusal)
        if problem.field not in ("", "id"):
            problem.field = f"move.{problem.field}"
        raise problem
