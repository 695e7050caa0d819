"""Scoring a path game when it ends. It reads the game's own events, so it never waits for the reports."""

from datetime import timedelta
from itertools import groupby

from django.db import transaction
from django.utils import timezone

from games import hooks, play
from games.models import PathGame
from games.path import minutes, moving
from games.path.journey import Journey, journeys
from games.path.stages import BY_ID, id_at


def journey_of(student_id: int) -> Journey:
    """A game whose end was missed, as when the server stopped just then, is scored first."""
    score_finished(student=student_id)
    return journeys([student_id])[student_id]


def score_finished(**among: int) -> None:
    finished = PathGame.objects.filter(scored_at=None, match__finished_at__isnull=False, **among)
    for match_id in finished.order_by("match__finished_at").values_list("pk", flat=True):
        with transaction.atomic():
            if game := PathGame.objects.select_for_update().filter(pk=match_id, scored_at=None).first():
                _score(game)


def _score(game: PathGame) -> None:
    table, journey = play.load(game.pk), journeys([game.student_id])[game.student_id]
    # After the games before it, even if the server's clock has been set back: the last one says where the child is.
    earlier = [each.scored_at + timedelta.resolution for each in journey.games if each.scored_at]
    game.scored_at, game.next_stage = max([table.match.finished_at or timezone.now(), *earlier]), id_at(journey.here)
    game.seconds = sum(seconds for _at, seconds in minutes.moves_in([game.pk])[game.pk])
    if table.standing.is_over and (marks := hooks.marks(game.pk)):
        own, *others = table.standing.scores
        right = [each.is_right for each in marks]
        game.asked, game.right, game.stars = len(marks), sum(right), moving.stars_for(marks)
        game.right_in_a_row = max(sum(run) for _is_right, run in groupby(right))
        game.is_win = bool(others) and own > max(others)
        place = moving.place_after(
            stage=BY_ID[game.stage],
            stars=game.stars,
            is_win=game.is_win,
            here=journey.here,
            stars_before=_stars_before(journey),
            beaten=journey.beaten,
        )
        game.next_stage = id_at(place)
    game.save()


def _stars_before(journey: Journey) -> int | None:
    """From the last game, unless that was an old stage played again for fun."""
    if not journey.scored:
        return None
    last = journey.scored[-1]
    return last.stars if BY_ID[last.stage].place >= journey.before(last).here else None
