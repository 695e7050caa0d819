"""How much children have played."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from statistics import median
from typing import Self

from django.db.models import Count, Max, Min, QuerySet

from analytics.aggregation.answers import UNTIMED
from analytics.models import Answer

# So that a game that was left open over lunch doesn't count as an hour's play.
LONGEST_ANSWER = timedelta(minutes=2)


@dataclass(slots=True)
class Played:
    """By one child."""

    games: int = 0
    minutes: float = 0.0


@dataclass(frozen=True, slots=True)
class Use:
    children: int
    played: int  # how many of them did
    games: int  # one for each child at a table
    minutes: int
    median_minutes: int  # of all the children, whether or not they played

    @classmethod
    def of(cls, children: Collection[Played]) -> Self:
        minutes = [each.minutes for each in children]
        games = [each.games for each in children]
        return cls(len(children), sum(map(bool, games)), sum(games), round(sum(minutes)), round(median(minutes or [0])))


def played_in(answers: QuerySet[Answer]) -> defaultdict[tuple[int, int], Played]:
    """By class id and student id. A game lasts from the child's first answer to their last. Paper isn't play."""
    games = answers.exclude(seconds=UNTIMED).values_list("assignment__classroom", "student", "match")
    found: defaultdict[tuple[int, int], Played] = defaultdict(Played)
    for class_id, student_id, _match, first, last, moves in games.annotate(
        first=Min("at"), last=Max("at"), moves=Count("event", distinct=True)
    ):
        own = found[class_id, student_id]
        own.games += 1
        own.minutes += min(last - first, (moves - 1) * LONGEST_ANSWER) / timedelta(minutes=1)
    return found
