from datetime import UTC, datetime, timedelta

from games import play
from games.rules.game import Strength
from tests import playing


def test_a_robots_turn_takes_two_of_the_clocks_one_second_ticks(students):
    """One to see the last move and one to see its dice. Each is drawn in under a second."""
    match = playing.open_table("capture", [Strength.STEADY, students[0]])
    began, seen = datetime.fromtimestamp(play.load(match.pk).clock.moved_at, UTC), []
    for second in (0.8, 1, 1.8, 2):
        play.advance(now=began + timedelta(seconds=second))
        state = play.load(match.pk).state
        seen.append((state.seat, state.dice is not None))
    assert seen == [(0, False), (0, True), (0, True), (1, False)]
