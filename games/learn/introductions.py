"""Which games are new to a child, and so come with a guided first round."""

from classrooms.hooks import register_student_data
from classrooms.models import Student
from games import catalogue
from games.models import Assignment, Introduction, Match, Occupancy

MAIN_GAMES = 2  # the first in the catalogue


def introduce(*, student: Student, game: str) -> None:
    Introduction.objects.get_or_create(student=student, game=game)


def known_games(student: Student, *, besides: Match | None = None) -> set[str]:
    """Those whose guided round the child has opened, or that they have played."""
    seats = Occupancy.objects.filter(student=student).exclude(match=besides).values_list("match__game")
    return {game for (game,) in Introduction.objects.filter(student=student).values_list("game").union(seats)}


def offers(student: Student) -> list[catalogue.Kit]:
    """The new games that the child is about to play; with none waiting, the main ones that are still new."""
    known = known_games(student)
    over = (Assignment.Status.ENDED, Assignment.Status.CANCELLED)
    sessions = Assignment.objects.filter(participants__student=student).exclude(status__in=over)
    coming = set(sessions.values_list("game", flat=True)) or set(list(catalogue.kits())[:MAIN_GAMES])
    return [kit for slug, kit in catalogue.kits().items() if kit.guided and slug in coming - known]


def is_called(student: Student) -> bool:
    """The child has a seat in a live game, so classmates may be waiting."""
    seats = Occupancy.objects.filter(student=student, is_shown=True, last_event=None, match__finished_at=None)
    return seats.filter(match__assignment__kind=Assignment.Kind.LIVE).exists()


def export(student: Student) -> list[str]:
    return sorted(Introduction.objects.filter(student=student).values_list("game", flat=True))


register_student_data("guided_first_rounds", export=export)
