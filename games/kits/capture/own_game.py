"""A child's look back at a finished game. It reads the record, since only that knows who made each move."""

from django.utils.translation import ngettext_lazy

from games import history
from games.models import Event, Match
from games.rules.capture.debrief import Debrief, debrief

PRAISES_SHOWN = 3
PRAISES = {
    "unbeatable": ngettext_lazy("You found a best move.", "You found a best move %(n)s times.", "n"),
    "put_right": ngettext_lazy("You put a slip right by yourself.", "You put %(n)s slips right by yourself.", "n"),
    "in_other_sizes": ngettext_lazy(
        "You made a fraction from other sizes.", "You made %(n)s fractions from other sizes.", "n"
    ),
    "blocks": ngettext_lazy("You blocked a square.", "You blocked %(n)s squares.", "n"),
    "true_passes": ngettext_lazy("You saw when nothing fitted.", "You saw %(n)s times that nothing fitted.", "n"),
    "moves": ngettext_lazy("You coloured a fraction exactly.", "You coloured %(n)s fractions exactly.", "n"),
}


def own_debrief(*, match_id: int, seat: int) -> Debrief:
    """For whoever has the seat now, leaving out what a stand-in, the clock or an earlier player did there."""
    match = Match.objects.get(pk=match_id)
    stays = list(match.occupancies.filter(seat=seat).order_by("pk"))
    own = [stay for stay in stays if stay.student_id == stays[-1].student_id]
    return debrief(
        (step.before, step.event)
        for step in history.replay(match)
        if step.record.by == Event.By.STUDENT
        and step.record.seat == seat
        and history.occupant(own, seat, step.record.number)
    )


def praises(game: Debrief) -> list[str]:
    """The most telling things that the child really did."""
    earned = [words % {"n": count} for name, words in PRAISES.items() if (count := getattr(game, name))]
    return earned[:PRAISES_SHOWN]
