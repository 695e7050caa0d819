from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games import catalogue, history, play
from games.models import Event, Match
from games.rules.frax.moves import Call, PlayCard, Word
from games.rules.game import Strength
from tests import cast, playing


@pytest.fixture
def match(students):
    return playing.open_table("frax", students, rounds=2)


def submit(match, student, **sent):
    sent = playing.move_json(play.load(match.pk), 0, PlayCard(0)) | sent
    return play.submit(
        match_id=match.pk, student_id=student.pk, move_id=sent["id"], phase=sent["phase"], move=sent["move"]
    )


def stored(match):
    return Match.objects.values().get(pk=match.pk), Event.objects.filter(match=match).count()


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"move": {"kind": "play-card", "card": 9}}, "card"),
        ({"move": {"kind": "play-card", "card": "first"}}, "“card” holds the wrong kind"),
        ({"move": {"kind": "play-card"}}, "“card” is missing"),
        ({"move": {"kind": "pick-goal", "goal": "9"}}, "isn't a move in this game"),
        ({"move": {"kind": "begin"}}, "isn't a move in this game"),
        ({"move": None}, "isn't a move in this game"),
        ({"phase": "0.play.0.play"}, "has moved on"),
        ({"id": ""}, "needs an id"),
        ({"id": "a\x00b"}, "needs an id"),
        ({"id": "a" * 49}, "needs an id"),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(match, students, sent, words):
    before = stored(match)
    outcome = submit(match, students[0], **sent)
    assert outcome.refusal
    assert words in outcome.message
    assert stored(match) == before


def test_a_resent_move_is_accepted_again_but_counts_once(match, students):
    sent = playing.move_json(play.load(match.pk), 0, PlayCard(0))
    submit(match, students[0], **sent)
    playing.play_on(match, until=lambda table: table.standing.round == 2)
    before = stored(match)
    again = submit(match, students[0], **sent)
    assert (again.refusal, again.is_repeat, again.message) == (None, True, "We already have that move.")
    assert stored(match) == before


def test_a_second_tap_under_a_new_id_is_stale(match, students):
    sent = playing.move_json(play.load(match.pk), 0, PlayCard(0))
    submit(match, students[0], **sent)
    assert submit(match, students[0], **sent | {"id": "other"}).refusal.code == "stale"


def test_two_children_may_use_the_same_move_id(match, students):
    outcomes = [submit(match, student, id="1", phase="1.play.0.play") for student in students[:2]]
    assert [(each.refusal, each.is_repeat) for each in outcomes] == [(None, False)] * 2
    assert outcomes[-1].table.waiting == (2, 3)


def test_a_child_at_another_table_cannot_move(match, classroom):
    (stranger,) = cast.make_students(cast.make_class(classroom.owner), 1)
    assert submit(match, stranger).refusal.code == "not-seated"


def test_no_move_is_taken_while_paused_or_after_the_end(match, students):
    play.pause(match_id=match.pk)
    assert submit(match, students[0]).refusal.code == "paused"
    play.resume(match_id=match.pk)
    play.close(match_id=match.pk)
    assert submit(match, students[0]).refusal.code == "over"


def test_a_teacher_may_make_the_teachers_moves_only(match):
    assert not play.submit_as_teacher(match_id=match.pk, move_id="a", move={"kind": "pick-goal", "goal": "2"}).refusal
    assert match.events.latest("number").by == Event.By.TEACHER
    assert play.submit_as_teacher(match_id=match.pk, move_id="b", move={"kind": "play-card", "card": 0}).refusal


@pytest.mark.parametrize("slug", catalogue.kits())
def test_the_snapshot_is_what_the_stored_events_replay_to(students, slug):
    match = playing.open_table(slug, playing.two_at_most(slug, [students[0], Strength.SHARP]))
    playing.play_on(match, until=lambda table: table.match.last_event > 30)
    play.finish_soon(match_id=match.pk)
    table = playing.play_on(match)
    steps = list(history.replay(Match.objects.get(pk=match.pk)))
    assert table.standing.is_over
    assert steps[-1].after == table.state
    assert [step.record.number for step in steps] == list(range(1, table.match.last_event + 1))
    assert {(step.record.seat, step.record.by) for step in steps if step.record.seat is not None} == set(
        enumerate([Event.By.STUDENT, Event.By.COMPUTER][: match.size])
    )


def test_a_move_late_in_a_game_makes_as_few_queries_as_the_first(students, django_assert_max_num_queries):
    match = playing.open_table("frax", students, rounds=6)
    for round_number in (1, 6):
        table = playing.play_on(match, until=lambda table, wanted=round_number: table.standing.round == wanted)
        sent = playing.move_json(table, 0, PlayCard(0))
        with django_assert_max_num_queries(7):
            play.submit(
                match_id=match.pk, student_id=students[0].pk, move_id=sent["id"], phase=sent["phase"], move=sent["move"]
            )


def all_at_once(match, sent_by_student):
    together = Barrier(len(sent_by_student))

    def tap(pair):
        student, sent = pair
        together.wait()
        try:
            return play.submit(
                match_id=match.pk, student_id=student.pk, move_id=sent["id"], phase=sent["phase"], move=sent["move"]
            )
        finally:
            connection.close()

    with ThreadPoolExecutor(len(sent_by_student)) as threads:
        return list(threads.map(tap, sent_by_student))


def test_eight_seats_submitting_at_once_all_succeed(transactional_db, classroom):
    eight = cast.make_students(classroom, 8)
    match = playing.open_table("frax", eight)
    for move in (PlayCard(0), Call(Word.SCORE)):
        table = play.load(match.pk)
        outcomes = all_at_once(match, [(each, playing.move_json(table, seat, move)) for seat, each in enumerate(eight)])
        assert [each.refusal for each in outcomes] == [None] * 8
    assert match.events.filter(move_id__isnull=False).count() == 16
    assert list(history.replay(match))[-1].after == play.load(match.pk).state


def test_one_move_sent_four_times_at_once_counts_once(transactional_db, match, students):
    outcomes = all_at_once(match, [(students[0], playing.move_json(play.load(match.pk), 0, PlayCard(0)))] * 4)
    assert sorted(each.is_repeat for each in outcomes) == [False, True, True, True]
    assert match.events.filter(move_id__isnull=False).count() == 1
