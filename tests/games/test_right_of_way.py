from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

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


def test_long_work_takes_short_turns_between_moves_that_never_stop(monkeypatch):
    clock, worked = [1000.0], []

    def wait_in_vain(seconds):
        clock[0] += seconds
        return False

    monkeypatch.setattr(right_of_way, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
    monkeypatch.setattr(right_of_way._is_clear, "wait", wait_in_vain)
    give_way = right_of_way.taking_turns()
    with right_of_way.taken():
        for _millisecond in range(500):
            give_way()
            worked.append(clock[0])
            clock[0] += 0.001
    assert 0.08 < 0.5 / (clock[0] - 1000) < 0.15
    # No ten milliseconds of it come at one go, however long it has been going.
    assert all(later - first > 0.02 for first, later in zip(worked, worked[10:], strict=False))

    with_no_moves = clock[0] = clock[0] + 1
    give_way()
    assert clock[0] == with_no_moves
