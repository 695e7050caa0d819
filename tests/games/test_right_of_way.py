from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import transaction

from classrooms.models import Student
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


def test_a_page_gives_way_before_each_query_but_never_while_it_holds_a_lock(transactional_db):
    gave_way = []
    with right_of_way.before_queries(lambda: gave_way.append(True)):
        Student.objects.count()
        assert len(gave_way) == 1
        with transaction.atomic():
            before = len(gave_way)
            Student.objects.count()
            assert len(gave_way) == before
