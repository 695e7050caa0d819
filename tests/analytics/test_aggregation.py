"""Events to answers to summaries: in pieces, twice, late or not at all, the result is the same."""

import json
import queue
import threading
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics import aggregation, judgement, receivers, tasks
from analytics.aggregation import answers, queries, reading, summaries
from analytics.aggregation.courier import Courier
from analytics.diagnosis.observation import Chance, Kind, Observation, Outcome
from analytics.diagnosis.record import Entry, Place
from analytics.models import Answer, Cursor, Summary
from analytics.reports.period import is_behind
from analytics.simulation import Child, next_move
from games import lessons, play
from games.models import Event, Match
from games.rules.game import Strength
from tests import playing
from tests.analytics.simulated import named, play_session, record

ACROSS = Child("add-across overfills", uses=0.9)


def derived():
    columns = [field.attname for field in Answer._meta.fields if not field.primary_key]
    return (
        list(Answer.objects.order_by("match", "event", "part").values_list(*columns)),
        list(Summary.objects.order_by("pk").values_list("pk", "record", "is_stale")),
    )


def rebuilt():
    call_command("rebuild_reports", stdout=StringIO())
    return derived()


def as_a_child(table, seat, chance):
    return next_move(ACROSS, table, seat, chance)


def play_to_round(match, number):
    return playing.play_on(
        match, choose=as_a_child, until=lambda table: table.rules.standing(table.state).round >= number
    )


@pytest.fixture
def pair(students):
    return dict.fromkeys(students[:2], ACROSS)


@pytest.mark.parametrize("game", ["frax", "capture", "war", "match", "divide-the-dollar"])
def test_reading_move_by_move_gives_what_a_rebuild_does(students, game):
    match = playing.open_table(game, students[:2])

    def read_and_ask(table):
        tasks.catch_up([match.pk])
        return table.match.last_event > 45

    playing.play_on(match, choose=as_a_child, until=read_and_ask)
    tasks.catch_up([match.pk])
    in_pieces = derived()
    assert in_pieces[0]
    assert rebuilt() == in_pieces


def test_only_new_events_are_read(students):
    match = playing.open_table("frax", students[:2])
    play_to_round(match, 2)
    tasks.catch_up([match.pk])
    first = set(Answer.objects.values_list("pk", flat=True))
    Event.objects.update(kind="unreadable")
    play_to_round(match, 3)
    tasks.catch_up([match.pk])
    assert first < set(Answer.objects.values_list("pk", flat=True))


def test_a_reading_that_has_caught_up_does_not_write_the_game_out_again(students, monkeypatch):
    match = playing.open_table("frax", students[:2])
    tasks.catch_up([match.pk])
    snapshot = play_to_round(match, 2).match.snapshot
    monkeypatch.setattr(reading._bookmarked, "write", lambda *args: 1 / 0)
    tasks.catch_up([match.pk])
    assert Cursor.objects.get().bookmark.startswith(f"[{snapshot},")


def test_a_move_made_during_a_reading_is_in_its_bookmark(students, monkeypatch):
    match = playing.open_table("frax", students[:2])
    tasks.catch_up([match.pk])
    play_to_round(match, 2)
    unread_events = queries.unread_events
    with monkeypatch.context() as patch:
        patch.setattr(queries, "unread_events", lambda ids: play_to_round(match, 3) and unread_events(ids))
        tasks.catch_up([match.pk])
    assert json.loads(Cursor.objects.get().bookmark)[0]["round"] == 3


def test_a_rebuild_takes_nothing_from_the_snapshot(students):
    match = playing.open_table("frax", students[:2])
    play_to_round(match, 2)
    Match.objects.update(snapshot=match.snapshot)
    rebuilt()
    assert json.loads(Cursor.objects.get().bookmark)[0]["round"] == 2


def test_an_answer_is_stored_without_what_is_empty(students):
    seen = Observation(kind=Kind.SUM, outcome=Outcome.WRONG, answer="2/5", chances=(Chance("add-across", True),))
    match = playing.open_table("frax", students[:2])
    place = Place(at=86400.5, match=match.pk, event=7, part=1, round=3, session=match.assignment_id)
    answers.insert([answers.values_for(students[1].pk, Entry(place, seen, 4.5))])
    row = Answer.objects.get(student=students[1], match=match, assignment=match.assignment)
    assert (row.event, row.part, row.round, row.seconds, row.kind, row.outcome) == (7, 1, 3, 4.5, "sum", "wrong")
    assert row.at.isoformat() == "1970-01-02T00:00:00.500000+00:00"
    assert row.observation == (
        '{"kind":"sum","outcome":"wrong","answer":"2/5","chances":["add-across 1 1 1"],"avoidable_waste":"0"}'
    )


def test_a_task_that_runs_again_changes_nothing(pair):
    play_session("frax", pair)
    once = derived()
    tasks.catch_up([*Match.objects.values_list("pk", flat=True), 10**6])
    tasks.sweep()
    assert derived() == once


def test_a_worker_that_is_overtaken_writes_nothing_twice(pair, monkeypatch):
    play_session("frax", pair, is_read=False)
    read = reading.read

    def read_while_another_finishes(*wanted):
        found = read(*wanted)
        monkeypatch.setattr(reading, "read", read)
        tasks.sweep()
        return found

    monkeypatch.setattr(reading, "read", read_while_another_finishes)
    tasks.sweep()
    assert derived() == rebuilt()


def test_a_worker_that_dies_while_saving_loses_nothing(pair, monkeypatch):
    play_session("frax", pair, is_read=False)
    with monkeypatch.context() as patch:
        patch.setattr(answers, "insert", lambda *args, **kwargs: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            tasks.sweep()
    assert derived() == ([], [])
    tasks.sweep()
    assert derived() == rebuilt() != ([], [])


def test_the_sweep_picks_up_a_lost_message(classroom, students, pair):
    play_session("frax", pair, is_read=False)
    assert is_behind(classroom)
    assert aggregation.seconds_behind() > timedelta(hours=23).total_seconds()
    tasks.sweep()
    assert (is_behind(classroom), aggregation.seconds_behind()) == (False, 0)
    assert "add-across" in named(students[0])


def test_the_sweep_leaves_finished_games_alone(pair):
    play_session("war", pair, games=3)
    with CaptureQueriesContext(connection) as queries:
        tasks.sweep()
    assert not Cursor.objects.filter(is_open=True).exists()
    assert all(query["sql"].startswith("SELECT") and "games_event" not in query["sql"] for query in queries)


def test_a_late_observation_is_folded_in_its_place(students):
    ada, ben = students[:2]
    play_session("frax", {ada: Child(slips=0), ben: Child()}, days_ago=1)
    play_session("frax", {ada: ACROSS, ben: Child()}, days_ago=5)
    assert "add-across" not in named(ada)
    assert record(ada).trails["add-across"].was_cleared
    assert derived() == rebuilt()


def test_a_rebuild_repairs_whatever_was_derived(pair):
    play_session("capture", pair)
    play_session("frax", pair, days_ago=2)
    whole = derived()
    Answer.objects.filter(round=1).delete()
    Summary.objects.update(record="")
    Cursor.objects.filter(pk=Match.objects.earliest("pk").pk).delete()
    assert rebuilt() == whole


def test_one_unreadable_game_holds_up_no_other(classroom, students):
    play_session("war", dict.fromkeys(students, Child()), size=2, is_read=False)
    broken = Match.objects.earliest("pk")
    Event.objects.filter(match=broken, number=2).update(kind="unreadable")
    tasks.sweep()
    assert [bool(record(each).answers) for each in students] == [False, False, True, True]
    assert is_behind(classroom)
    with pytest.raises(CommandError, match=f"could not be read.*{broken.pk}"):
        rebuilt()


def test_a_deleted_session_is_taken_out_of_the_record(students, pair):
    play_session("frax", pair).delete()
    tasks.sweep()
    assert record(students[0]).answers == 0


def test_moves_made_after_a_session_was_left_out_do_not_count(students):
    match = playing.open_table("frax", students[:2])
    judgement.leave_out(student=students[0], assignment=match.assignment)
    play_to_round(match, 3)
    tasks.sweep()
    assert [bool(record(each).tally) for each in students[:2]] == [False, True]


def test_a_summary_saved_meanwhile_is_not_overwritten(students, pair):
    play_session("war", pair)
    read_earlier = summaries.fetch([students[0].pk])
    summaries.invalidate(students[0].pk)
    with pytest.raises(summaries.Overtaken):
        summaries.save(read_earlier)


def test_a_teacher_s_trial_never_counts(owner, classroom, students):
    lessons.begin_trial(assignment=lessons.create(classroom=classroom, game="frax"), teacher=owner)
    play_to_round(Match.objects.get(assignment__is_trial=True), 3)
    assert Event.objects.filter(by=Event.By.STUDENT).exists()
    assert not is_behind(classroom)
    tasks.sweep()
    assert derived() == rebuilt() == ([], [])


@pytest.mark.parametrize("game", ["frax", "capture"])
def test_a_stand_in_s_moves_never_count(students, game):
    ada, ben = students[:2]
    match = playing.open_table(game, [ada, ben])
    play.put_in_stand_in(match_id=match.pk, student_id=ada.pk)
    play_to_round(match, 4)
    tasks.sweep()
    assert Event.objects.filter(by=Event.By.STAND_IN).exists()
    assert set(Answer.objects.values_list("student", flat=True)) == {ben.pk}


def test_a_latecomer_is_not_given_the_moves_made_in_the_seat_before(students):
    ada, ben = students[:2]
    match = playing.open_table("frax", [ada, Strength.GENTLE])
    came_after = play_to_round(match, 3).match.last_event
    play.take_seat(match_id=match.pk, student=ben)
    play_to_round(match, 5)
    tasks.sweep()
    assert min(Answer.objects.filter(student=ben).values_list("event", flat=True)) > came_after


def test_a_move_is_noted_for_celery_once_it_is_committed(students, monkeypatch, django_capture_on_commit_callbacks):
    match, noted = playing.open_table("frax", students[:2]), []
    monkeypatch.setattr(receivers.courier, "note", noted.append)
    with django_capture_on_commit_callbacks(execute=True):
        playing.send(match, 0)
        assert noted == []
    assert noted == [match.pk]


def test_the_courier_carries_on_after_the_broker_fails():
    tried, delivered = threading.Event(), threading.Event()

    def send(match_ids):
        if not tried.is_set():
            tried.set()
            raise ConnectionError
        if match_ids == [2]:
            delivered.set()

    courier = Courier(send, seconds=0.2)
    courier.note(1)
    assert tried.wait(30)
    courier.note(2)
    assert delivered.wait(30)


def test_the_courier_keeps_its_matches_for_one_task_while_the_worker_is_busy():
    asked, answers_given, sent = queue.Queue(), queue.Queue(), queue.Queue()
    courier = Courier(sent.put, seconds=0, is_worker_busy=lambda: asked.put(None) or answers_given.get())
    courier.note(1)
    for match_id, is_busy in ((2, True), (3, False)):
        asked.get(timeout=30)
        courier.note(match_id)
        answers_given.put(is_busy)
    assert sent.get(timeout=30) == [1, 2, 3]


def test_the_worker_is_busy_while_it_reads_and_free_again_even_if_it_fails(db, monkeypatch):
    is_busy, meanwhile = receivers.courier._is_worker_busy, []

    def fail(match_ids):
        meanwhile.append(is_busy())
        raise ConnectionError

    monkeypatch.setattr(queries, "cursors", fail)
    with pytest.raises(ConnectionError):
        tasks.catch_up([1])
    assert (meanwhile, is_busy()) == ([True], False)
