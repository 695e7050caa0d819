"""What a child has answered, been told and done well leaves the seat with them."""

import re

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games import catalogue, history, lessons, play
from games.api.screens import screen_of
from games.rules import codec
from games.rules.capture.moves import ShowMe
from games.rules.game import Strength
from games.rules.refusal import Refusal
from games.screen import Screen
from tests import cast, playing
from tests.games.lessons.scenes import by_hand, play_out, seating, table_of


def shown_to(child):
    table = table_of(child)
    return Screen.of(table, table.seat_of(child.pk))


def words(child):
    return " ".join(BeautifulSoup(shown_to(child).render(), "html.parser").get_text(" ").split())


def own_in_the_api(child):
    table = table_of(child)
    return screen_of(table, table.seat_of(child.pk))["view"]["own"]


def rightly(table, seat, _chance):
    moves = table.rules.moves(table.state, seat)
    return next((each for each in moves if getattr(each, "larger", None) is table.state.larger), moves[0])


def test_children_swapped_on_a_result_see_nothing_of_each_others_answers(owner, students):
    ada, ben, cleo, dev = students
    lesson = by_hand([ada, ben], [cleo, dev], game="war", options={"battles": 2})
    for child in (ada, cleo):
        playing.play_on(table_of(child).match, choose=rightly, until=lambda table: table.state.stage == "result")
    assert own_in_the_api(ada)["feats"]["right"] == 1
    assert "You got it!" in words(ada)
    lessons.swap_seats(assignment=lesson, student=ada, other=cleo)
    for child in (ada, cleo):
        assert "You got it!" not in words(child)
        assert (own_in_the_api(child)["answer"], own_in_the_api(child)["feats"]["right"]) == (None, 0)
    assert "You got it!" in words(ben)

    table = playing.play_on(table_of(ada).match, choose=rightly)
    assert "You compared 1 pair correctly." in words(ada)
    assert "You compared 2 pairs correctly." in words(dev)
    assert (shown_to(ada).rounds_played, shown_to(dev).rounds_played) == ((2,), (1, 2))
    assert list(history.replay(table.match))[-1].after == table.state
    replay = reverse("games:replay", args=[table.match.pk])
    changed = table.match.events.get(kind="seat-changed").number
    assert cast.client_for(owner).get(replay, {"event": changed}).context["kind"] != "seat-changed"


def test_a_move_that_was_played_for_one_child_is_not_shown_to_the_next(students):
    ada, ben, cleo, _dev = students
    match = playing.open_table("capture", [ada, ben], minutes=10)
    while play.load(match.pk).waiting == (0,):
        playing.next_timer(match)
    assert "We played this one for you" in words(ada)
    play.vacate_seat(match_id=match.pk, student_id=ada.pk)
    play.take_seat(match_id=match.pk, student=cleo)
    assert "We played this one for you" not in words(cleo)
    assert "You:" not in words(cleo).replace(" :", ":")


def test_a_newcomer_has_their_own_tries_at_a_turn(students):
    ada, ben, cleo, _dev = students
    match = playing.open_table("capture", [ada, ben])
    playing.send(match, 0)
    for _miss in range(2):
        table = play.load(match.pk)
        playing.send(match, 0, next(each for each in table.rules.moves(table.state, 0) if "Cannot" in repr(each)))
    assert shown_to(ada).view.may_be_shown
    play.vacate_seat(match_id=match.pk, student_id=ada.pk)
    play.take_seat(match_id=match.pk, student=cleo)
    assert playing.send(match, 0, ShowMe()).refusal.code == "try-first"


@pytest.mark.parametrize("game", [slug for slug, kit in catalogue.kits().items() if 2 in kit.rules.sizes])
def test_a_child_who_made_no_move_sees_the_end_as_an_onlooker_does(students, game):
    lesson = by_hand(students[:2], game=game, table_size=2)
    lessons.put_in_stand_in(assignment=lesson, student=students[1])
    play.finish_soon(match_id=table_of(students[0]).match.pk)
    table = play_out(students[0])

    def end(seat):
        return BeautifulSoup(Screen.of(table, seat).render(), "html.parser").select_one("#game").text.split()

    assert end(1) == " ".join(end(None)).replace("Ben", "Seat 2").split() != end(0)
    assert "Play again" in words(students[1])


def test_divide_the_dollar_counts_only_the_rounds_that_this_child_shared(students):
    ada, ben = students[:2]

    def modestly(table, seat, _chance):
        return table.rules.moves(table.state, seat)[0]

    match = playing.open_table("divide-the-dollar", [ada, Strength.GENTLE], rounds=4)
    playing.play_on(match, choose=modestly, until=lambda table: table.standing.round == 4)
    play.take_seat(match_id=match.pk, student=ben)
    playing.play_on(match, choose=modestly)
    assert "You shared the dollar in 4 rounds." in words(ada)
    assert "You shared the dollar in 1 round." in words(ben)


def test_a_newcomer_who_counts_moves_from_one_is_not_taken_for_a_resend(students):
    ada, ben, cleo, _dev = students
    match = playing.open_table("war", [ada, ben])

    def send(child):
        table = play.load(match.pk)
        phase, move = table.rules.phase(table.state, 0), codec.encode_tagged(table.rules.moves(table.state, 0)[0])
        return play.submit(match_id=match.pk, student_id=child.pk, move_id="1", phase=phase, move=move)

    send(ada)
    play.vacate_seat(match_id=match.pk, student_id=ada.pk)
    play.take_seat(match_id=match.pk, student=cleo)
    playing.send(match, 1)
    assert [send(cleo).is_repeat, play.load(match.pk).waiting] == [False, (1,)]


def test_a_tab_left_by_one_child_cannot_send_their_move_as_the_next_child(students):
    ada, ben = students[:2]
    match = playing.open_table("war", [ada, ben])
    table, device = play.load(match.pk), cast.client_for(ben)
    sent = playing.move_json(table, 0, table.rules.moves(table.state, 0)[0])

    def send_from_the_page_of(child):
        headers = {"Accept": "application/json", "X-Student": str(child.pk)}
        return device.post(reverse("games:move", args=[match.pk]), sent, "application/json", headers=headers)

    assert (send_from_the_page_of(ada).status_code, play.load(match.pk).waiting) == (401, (0, 1))
    assert (send_from_the_page_of(ben).status_code, play.load(match.pk).waiting) == (200, (0,))


def test_swapped_children_take_each_others_own_seats_and_no_robot_answers_between(students):
    ada, ben, cleo, dev = students
    lesson = by_hand([ada, ben], [cleo, dev], game="war")
    lessons.swap_seats(assignment=lesson, student=ben, other=cleo)
    assert seating(lesson) == ["Ada Cleo", "Ben Dev"]
    assert (table_of(ben).waiting, table_of(cleo).waiting) == ((0, 1), (0, 1))


def test_children_who_play_alone_are_not_handed_each_others_games(students):
    lesson = by_hand(students[:1], students[1:2], game="match", table_size=1)
    with pytest.raises(Refusal, match="keeps their own game"):
        lessons.swap_seats(assignment=lesson, student=students[0], other=students[1])


@pytest.mark.parametrize("rules", [{}, {"rules": "classroom"}])
def test_children_swapped_on_a_frax_result_get_nothing_of_each_others_answers(students, rules):
    ada, ben, cleo, dev = students
    lesson = by_hand([ada, ben], [cleo, dev], options={"rounds": 3, **rules})

    def first_offered(table, seat, _chance):
        return table.rules.moves(table.state, seat)[0]

    for child in (ada, cleo):
        playing.play_on(table_of(child).match, choose=first_offered, until=lambda table: table.state.stage == "result")
    assert own_in_the_api(ada)["call"] == "score"
    lessons.swap_seats(assignment=lesson, student=ada, other=cleo)
    for child in (ada, cleo):
        own = own_in_the_api(child)
        assert (own["call"], own["total"], own["review"]["call_is_right"]) == (None,) * 3
        assert not re.search("Good call|Good try|right total|You wrote|BONUS card\\.", words(child))

    lessons.put_in_stand_in(assignment=lesson, student=ada)
    play_out(dev)
    assert "played to the end" not in words(ada)
    assert not any(own_in_the_api(ada)["feats"].values())


@pytest.mark.parametrize("how", ["swap", "move"])
def test_a_child_who_changes_tables_in_mid_game_keeps_their_own_bonus_cards(owner, students, how):
    ada, ben, cleo, dev = students
    lesson = by_hand([ada, ben], [cleo, dev], options={"rounds": 5, "bonus": "calm"})

    def right_only_for_ada(table, seat, _chance):
        offered = table.rules.moves(table.state, seat)
        if table.state.players[seat].task != "call":
            return offered[0]
        return offered[not table.state.scores] if seat == table.seat_of(ada.pk) else offered[-1]

    for child in (ada, cleo):
        playing.play_on(table_of(child).match, choose=right_only_for_ada, until=lambda table: table.state.round == 3)
    if how == "swap":
        lessons.swap_seats(assignment=lesson, student=cleo, other=ada)
    else:
        lessons.move(assignment=lesson, student=dev, table=3)
        lessons.move(assignment=lesson, student=ada, table=2)
    assert [own_in_the_api(each)["record"]["bonus"] for each in students] == [2, 0, 0, 0]
    table = table_of(ada)
    assert list(history.replay(table.match))[-1].after == table.state
    brought = table.match.events.get(kind="bonus-brought").number
    page = cast.client_for(owner).get(reverse("games:replay", args=[table.match.pk]), {"event": brought})
    assert "Ada brings 2 BONUS cards from another table." in page.text

    lessons.swap_seats(assignment=lesson, student=ada, other=ben)
    assert [own_in_the_api(each)["record"]["bonus"] for each in (ada, ben)] == [2, 0]
