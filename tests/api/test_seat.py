from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

from classrooms import classes
from games import catalogue, lessons, play
from games.api.screens import Screen, screen_of
from games.models import Event
from games.rules.game import Strength
from tests import playing
from tests.api import bot
from tests.api.callers import Caller


@pytest.fixture
def pair(students):
    return [Caller.of(student) for student in students[:2]]


@pytest.fixture
def match(students, pair):
    return playing.open_table("frax", students[:2], totals="one-go")


@pytest.fixture
def seat(match):
    return f"/me/matches/{match.pk}/"


@pytest.mark.parametrize("game", catalogue.kits())
def test_a_screen_is_the_same_whatever_the_secrets_are(game, students):
    contract = import_module(f"tests.games.contract.{game.replace('-', '_')}")
    options = {"face_down": True} if game == "match" else {}
    match, chance, differed = playing.open_table(game, playing.two_at_most(game, students), **options), Random(1), []

    def compare(table):
        for seat in (*range(match.size), None):
            other = replace(table, state=contract.scramble(table.state, seat, chance))
            differed.append(other.state != table.state)
            assert Screen(screen_of(other, seat)).data == Screen(screen_of(table, seat)).data
        return len(differed) > 75

    playing.play_on(match, until=compare)
    assert any(differed)


def test_a_played_card_is_hidden_from_the_rival_and_from_the_teacher(api, pair, match, seat):
    ada, ben = pair
    card = ada.post(f"{seat}moves/", **bot.move_for(ada.get(seat)))["view"]["cards"][0]
    assert card
    assert ben.get(seat)["view"]["cards"] == [None, None]
    watched = api.get(f"/matches/{match.pk}/watch/")["view"]
    assert (watched["cards"], watched["own"]) == ([None, None], None)
    assert api.refusal("get", f"/matches/{match.pk}/events/") == (409, "unfinished", None)


def test_the_moves_on_offer_are_kinds_and_give_no_answer_away(pair, match, seat):
    playing.play_on(match, until=lambda table: table.state.players[0].task == "total", choose=_first_move)
    screen = pair[0].get(seat)
    assert screen["next_moves"] == ["give-total", "not-sure"]
    assert screen["view"]["result"] is None


def _first_move(table, seat, chance):
    return table.rules.moves(table.state, seat)[0]


def test_a_retry_is_played_once_and_a_late_move_is_stale(pair, seat):
    move = bot.move_for(pair[0].get(seat))
    first, events = pair[0].post(f"{seat}moves/", **move), Event.objects.count()
    assert pair[0].post(f"{seat}moves/", **move) == first | {"is_repeat": True}
    assert not first["is_repeat"]
    assert pair[0].refusal("post", f"{seat}moves/", move | {"id": "another"}) == (409, "stale", None)
    assert Event.objects.count() == events


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"id": "no spaces"}, (400, "bad-id", "id")),
        ({"move": {"kind": "pick-goal"}}, (400, "unknown-move", "move.kind")),
        ({"move": {"kind": "play-card"}}, (400, "missing", "move.card")),
        ({"move": {"kind": "play-card", "card": "0"}}, (400, "unreadable", "move.card")),
        ({"move": {"kind": "give-total", "total": 0.5}}, (400, "unreadable", "move.total")),
        ({"move": {"kind": "give-total", "total": "1/0"}}, (400, "zero-bottom", "move.total")),
        ({"move": []}, (400, "not-a-dict", "move")),
    ],
)
def test_a_bad_move_is_refused_by_its_field(pair, seat, change, refusal):
    assert pair[0].refusal("post", f"{seat}moves/", bot.move_for(pair[0].get(seat)) | change) == refusal


def test_a_fraction_stays_as_it_was_written(pair, match, seat):
    playing.play_on(match, until=lambda table: table.state.players[0].task == "total", choose=_first_move)
    move = {"kind": "give-total", "total": "1 2/4"}
    played = pair[0].post(f"{seat}moves/", id="a", phase=pair[0].get(seat)["phase"], move=move)
    assert played["view"]["own"]["total"] == "1 2/4"


def test_a_paused_table_offers_no_move_and_takes_none(api, pair, match, seat):
    move = bot.move_for(pair[0].get(seat))
    api.post(f"/sessions/{match.assignment_id}/pause/")
    assert pair[0].get(seat)["next_moves"] == []
    assert pair[0].refusal("post", f"{seat}moves/", move) == (409, "paused", None)


def test_a_seat_that_changed_hands_is_closed_to_its_old_holder(students, pair, match, seat):
    play.vacate_seat(match_id=match.pk, student_id=students[0].pk)
    assert pair[0].refusal("get", seat)[0] == 404


def test_a_student_takes_their_seat_back_from_a_stand_in(api, students, pair, match, seat):
    api.post(f"/sessions/{match.assignment_id}/stand-in/", student_id=students[0].pk)
    assert pair[0].get(seat)["has_stand_in"]
    pair[0].post(f"{seat}come-back/")
    assert not pair[0].get(seat)["has_stand_in"]


def test_practice_is_found_played_against_the_computer_and_left(classroom, pair):
    practice = lessons.create(classroom=classroom, game="war", kind="practice", options={"battles": 2})
    ada = pair[0]
    assert [(each["session_id"], each["games_done"]) for each in ada.get("/me/")["practice"]] == [(practice.pk, 0)]
    match_id = ada.post(f"/me/sessions/{practice.pk}/play/")["match_id"]
    assert play.load(match_id).sitters[1].computer == Strength.GENTLE
    bot.play_out([ada], match_id)
    home = ada.post("/me/leave/")
    assert (home["match_id"], home["practice"][0]["games_done"]) == (None, 1)


def test_a_student_who_was_away_at_the_start_is_seated_when_they_ask(classroom, students, pair):
    lesson = lessons.create(classroom=classroom, game="war")
    lessons.start(assignment=lesson, present=[])
    home = pair[0].get("/me/")
    assert (home["lesson_id"], home["match_id"]) == (lesson.pk, lesson.matches.get().pk)


@pytest.mark.parametrize("action", ["sign-in", "reissue-card", "remove"])
def test_a_students_token_ends_when_their_sign_in_does(api, students, pair, action):
    api.post(f"/students/{students[0].pk}/{action}/")
    assert pair[0].refusal("get", "/me/")[0] == 401


def test_a_dead_card_or_a_closed_class_signs_nobody_in(api, classroom, students):
    old = api.get(f"/students/{students[0].pk}/card/")["url"]
    new = api.post(f"/students/{students[0].pk}/reissue-card/")["url"]
    assert Caller().refusal("post", "/me/sign-in/", {"card": old}) == (400, "no-such-card", "card")
    assert Caller().post("/me/sign-in/", card=new)["student_id"] == students[0].pk
    classes.archive(classroom=classroom)
    assert Caller().refusal("post", "/me/sign-in/", {"card": new}) == (400, "no-such-card", "card")
    assert api.refusal("post", f"/students/{students[0].pk}/sign-in/") == (409, "no-class", None)
