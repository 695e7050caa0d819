"""Time spent on the path, from the times of a child's own moves."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Event
from games.path.journey import Journey

# A longer wait between two moves is a child who went away.
LONGEST_THOUGHT = 120
LATELY = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Minutes:
    lately: int
    in_all: int
    last_played_at: datetime | None


def moves_in(match_ids: Collection[int]) -> dict[int, list[tuple[datetime, int]]]:
    """For each match, when each of the child's moves was made and the seconds that it took."""
    own = Event.objects.filter(match__in=match_ids, by=Event.By.STUDENT).exclude(move_id=None)
    moves: dict[int, list[tuple[datetime, int]]] = defaultdict(list)
    for match_id, started_at, at in own.order_by("match", "number").values_list("match", "match__started_at", "at"):
        since = moves[match_id][-1][0] if moves[match_id] else started_at
        moves[match_id].append((at, round(min(max((at - since).total_seconds(), 0), LONGEST_THOUGHT))))
    return moves


def played(journeys: Mapping[int, Journey]) -> dict[int, Minutes]:
    """By student id, in one query at most. A game that is unfinished counts too."""
    unfinished = moves_in([game.pk for each in journeys.values() for game in each.games if game.scored_at is None])
    since, found = timezone.now() - LATELY, {}
    for student_id, journey in journeys.items():
        spells = [(game.scored_at, game.seconds) for game in journey.games if game.scored_at]
        spells += [move for game in journey.games for move in unfinished[game.pk]]
        found[student_id] = Minutes(
            lately=round(sum(seconds for at, seconds in spells if at >= since) / 60),
            in_all=round(sum(seconds for _at, seconds in spells) / 60),
            last_played_at=max((at for at, _seconds in spells), default=None),
        )
    return found
