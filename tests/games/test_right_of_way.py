from concurrent.futures import ThreadPoolExecutor

import pytest

from games import right_of_way


def test_reports_wait_until_the_last_move_in_hand_is_played():
    with ThreadPoolExecutor(1) as worker:
        with right_of_way.taken():
            with right_of_way.taken():
                waiting = worker.submit(right_of_way.giving_way(600))
            with pytest.raises(TimeoutError):
                waiting.result(timeout=0.05)
        assert waiting.result(timeout=60)


def test_moves_that_never_stop_do_not_starve_reports():
    with right_of_way.taken():
        assert not right_of_way.giving_way(0.01)()
