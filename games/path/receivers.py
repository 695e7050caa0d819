"""What the path does when a game ends or a child leaves, and what it holds about a child."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from classrooms.hooks import register_student_data
from classrooms.merging import students_merging
from classrooms.models import Classroom, Student
from classrooms.privacy import batches
from classrooms.signals import class_closed, student_left_class
from games import play, signals
from games.lessons import records
from games.models import Match, PathGame
from games.path import minutes, opening, scoring
from games.path.stages import id_at


@receiver(signals.match_finished)
def _match_finished(match_id: int, **_rest: Any) -> None:
    scoring.score_finished(match=match_id)


@receiver(student_left_class)
def _left_class(student: Student, classroom: Classroom, **_rest: Any) -> None:
    """Their stars go with them. A game in hand is the old class's, so it stops."""
    _stop(opening.matches_of(classroom).filter(path_game__student=student))


@receiver(class_closed)
def _class_closed(classroom: Classroom, **_rest: Any) -> None:
    _stop(opening.matches_of(classroom))


@receiver(students_merging)
def _merging(keep: Student, other: Student, **_rest: Any) -> None:
    """The last game says where a child is, and it may be the second record's, played back at the start."""
    both = [scoring.journey_of(each.pk) for each in (keep, other)]
    furthest = id_at(max(journey.here for journey in both))
    last = [game.pk for journey in both for game in (journey.scored or journey.games)[-1:]]
    PathGame.objects.filter(pk__in=last).update(next_stage=furthest)


def _stop(matches: QuerySet[Match]) -> None:
    for match_id in matches.filter(finished_at=None).order_by("pk").values_list("pk", flat=True):
        play.close(match_id=match_id)


def export(student: Student) -> dict[str, Any]:
    journey = scoring.journey_of(student.pk)
    seats = student.occupancies.filter(match__assignment__is_path=True).select_related("match")
    by_match = {seat.match_id: seat for seat in seats.defer("match__snapshot", "match__settings")}
    kept = ("stage", "asked", "right", "right_in_a_row", "stars", "is_win", "seconds")
    return {
        "stage": id_at(journey.here),
        "robots_beaten": journey.robots_beaten,
        "minutes": minutes.played({student.pk: journey})[student.pk].in_all,
        "games": [
            {name: getattr(game, name) for name in kept} | records.game_at(by_match[game.pk]) for game in journey.games
        ],
    }


def _of_the_erased() -> QuerySet[Match]:
    """No classmate was at these tables, so nothing of them is kept."""
    return Match.objects.filter(assignment__is_path=True, path_game=None)


register_student_data("path", export=export)
batches.left_over.append(_of_the_erased)
