"""A child who changes tables in mid-game brings what they have won, where a game has winnings that are theirs alone."""

from games import catalogue, history
from games.models import Event, Occupancy
from games.play.change import Change
from games.rules.game import Role


def bring_winnings(change: Change, seat: int) -> None:
    """For the child who has just taken over `seat`."""
    match, student_id = change.table.match, change.table.sitters[seat].student_id
    bring = catalogue.kit(match.game).bring
    if bring is None or student_id is None:
        return
    theirs = Occupancy.objects.filter(match__assignment=match.assignment_id, match__game=match.game, student=student_id)
    left = theirs.exclude(match=match.pk, last_event=None).select_related("match").order_by("pk").last()
    # In a swap, the first child to move still has their old seat. A game played to its end keeps its score.
    if left is None or (left.last_event is None and left.match.finished_at):
        return
    state = history.opening_state(left.match)
    records = left.match.events.order_by("number")
    if left.last_event is not None:
        records = records.filter(number__lte=left.last_event)
    for step in history.steps(change.table.rules, state, records):
        state = step.after
    change.play(Role.CLOCK, bring(state, left.seat, seat), Event.By.CLOCK)
