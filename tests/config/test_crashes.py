import os
import time
from random import Random

import pytest

from analytics.models import Cursor
from games import play
from games.models import Event
from games.rules.game import Strength
from tests import playing
from tests.config import lesson
from tests.config.installations import free_port
from tests.serving import wait_until

KILLS = 20


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs a system with kill -9")
def test_twenty_kills_in_mid_lesson_lose_no_acknowledged_move(either):
    port, chance = free_port(), Random(1)
    with lesson.in_full_swing(f"http://127.0.0.1:{port}") as tables:
        with either.restarting(port) as kill:
            for _kill in range(KILLS):
                # More than one, since the answer to the dead server's last move may still be on its way.
                lesson.every_table_moves(tables, chance.randint(2, 5))
                time.sleep(chance.uniform(0, 0.02))  # so that the kill lands at any point of a move
                kill()
        # Only the server's own clock can move this table on.
        waiting = playing.open_table("capture", [Strength.GENTLE, *lesson.new_class(1)])
        playing.play_on(waiting, until=lambda table: table.waiting == (0,))
        with either.serve(port=port):
            lesson.every_table_moves(tables, 5)
            for table in tables:
                table.is_wanted = False
                table.join()
            wait_until(waiting.events.filter(by=Event.By.COMPUTER).exists, what="the computer's move")
            wait_until(lambda: play.load(waiting.pk).waiting == (1,), what="the end of the computer's turn")
            wait_until(lambda: not Cursor.objects.behind().exists(), what="the reports")

    assert sum(table.unanswered for table in tables) > 0, "No kill interrupted a move"
    lesson.assert_whole([move for table in tables for move in table.acknowledged])
    lesson.assert_reports_equal_a_rebuild()
    for table in tables:
        playing.play_on(table.match)
        assert play.load(table.match.pk).standing.is_over
