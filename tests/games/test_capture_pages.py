from random import Random

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template
from django.urls import reverse

from games import catalogue, history, play
from games.kits.capture.bars import WIDTH, bars
from games.kits.capture.own_game import own_debrief
from games.models import Event, Occupancy
from games.rules.capture.events import Mistake
from games.rules.capture.moves import Build, CannotMove, Colour, Roll, ShowMe
from games.rules.capture.state import BoardSize, Settings
from games.rules.capture.view import Miss
from games.rules.game import DeviceTaken, SeatChanged, Strength
from games.rules.refusal import Refusal
from games.rules.written import Written
from tests import cast, playing
from tests.games.rules.capture.positions import LoadedDice

KIT = catalogue.kit("capture")


def page_of(person, path="/play/"):
    response = cast.client_for(person).get(path)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def words(node):
    return " ".join(node.get_text().split())


def well(table, seat, chance):
    return table.rules.bot(table.rules.view(table.state, seat), Strength.SHARP, chance)


def test_the_form_sets_every_rule_and_needs_no_change():
    assert KIT.settings(KIT.full_options({}), 2) == Settings()
    form = KIT.form({"board": "standard", "minutes": "12", "turn_seconds": "40", "running_total": "on"})
    assert form.is_valid()
    assert KIT.settings(form.options(), 3) == Settings(BoardSize.STANDARD, 12, 40, False, True)
    assert KIT.minutes(form.options(), 3) == 12


def test_a_table_of_four_is_refused():
    with pytest.raises(Refusal, match="2 or 3 players"):
        KIT.settings(KIT.full_options({}), 4)


def test_a_drawn_move_is_described_with_its_waste():
    drawn = Template('{% load board %}{% board "AA. B..." move 1 waste=True %}').render(Context({"move": [[0, 2]]}))
    assert [square["aria-label"] for square in BeautifulSoup(drawn, "html.parser").select(".board-square")] == [
        "thirds: 2 Orange, 1 Blue, captured by Orange; 1 just coloured, 1 not needed",
        "quarters: 1 Blue, 3 free",
    ]


def test_a_miss_is_drawn_to_scale_however_much_was_coloured():
    near = bars(Miss(Mistake.WRONG_SUM, Written(1, 2), (Written(1, 3), Written(1, 3))))
    assert (near.goal, near.given, near.terms) == ("150", [("0", "100"), ("100", "100")], [Written(2, 3)])
    far = bars(Miss(Mistake.WRONG_SUM, Written(1, 2), (Written(6, 6),) * 9))
    assert (far.is_cut_off, sum(float(width) for _, width in far.given)) == (True, pytest.approx(WIDTH, abs=0.01))


@pytest.mark.parametrize("running_total", [True, False])
def test_the_running_total_shows_only_if_the_teacher_asked(students, running_total):
    match = playing.open_table("capture", students[:2], running_total=running_total)
    playing.send(match, 0, Roll(), chance=LoadedDice(1, 2))
    playing.send(match, 0, Build(Written(1, 2)))
    assert bool(page_of(students[0]).select("#running-total")) == running_total


@pytest.mark.parametrize(("dice", "offered"), [((2, 5), ["Swap to 5/2"]), ((2, 6), [])])
def test_a_child_is_not_invited_to_swap_to_a_whole_number(students, dice, offered):
    match = playing.open_table("capture", students[:2])
    playing.send(match, 0, Roll(), chance=LoadedDice(*dice))
    playing.send(match, 0, Build(Written(*dice)))
    assert list(map(words, page_of(students[0]).select("#turn-over"))) == offered


def test_a_timed_game_moves_on_from_a_leader_who_stalls_and_finishes_the_round(students):
    match = playing.open_table("capture", students[:2], minutes=1, turn_seconds=50, patience=600)
    while play.load(match.pk).is_open:
        playing.next_timer(match)
    movers = match.events.filter(kind="coloured").values_list("seat", "by", "data__shown")
    assert list(movers) == [(0, "clock", True), (1, "clock", True)]
    assert "That was the last round." in words(page_of(students[0]))


def test_the_review_holds_only_what_the_child_did_themselves(students):
    match = playing.open_table("capture", students[:2], board="standard")
    for move in (Roll(), CannotMove(), CannotMove(), ShowMe()):
        playing.send(match, 0, move, chance=Random(1))
    playing.play_on(match, choose=well)
    moves = list(match.events.filter(kind="coloured", seat=0).order_by("number"))
    assert own_debrief(match_id=match.pk, seat=0).moves == len(moves) - 1

    Event.objects.filter(pk=moves[-1].pk).update(by=Event.By.STAND_IN)
    assert own_debrief(match_id=match.pk, seat=0).moves == len(moves) - 2

    # Another child had the seat for the first two moves.
    match.occupancies.filter(seat=0).update(student=students[2], last_event=moves[1].number, is_shown=False)
    Occupancy.objects.create(match=match, seat=0, student=students[0], first_event=moves[1].number + 1)
    assert own_debrief(match_id=match.pk, seat=0).moves == len(moves) - 3


def test_each_child_sees_their_own_review_and_the_watching_teacher_nobodys(owner, students):
    match = playing.open_table("capture", students[:2])
    playing.play_on(match, seed=3)
    for seat, student in enumerate(students[:2]):
        review, game = page_of(student).select_one(".end-review"), own_debrief(match_id=match.pk, seat=seat)
        assert words(review.h4) == f"Your best move Round {game.best.round}"
        assert len(review.select(".moment:not(.is-best) .better")) == len(game.costliest) > 0
        assert len(review.select(".praises li")) == 3
    assert page_of(owner, reverse("games:watch", args=[match.pk])).select(".capture-end:not(:has(.end-review))")


def test_the_teacher_can_step_through_every_kind_of_event(owner, students):
    match = playing.open_table("capture", students[:2])
    playing.play_on(match, seed=3, until=lambda table: table.state.sat_out)
    play.finish_soon(match_id=match.pk)
    playing.play_on(match)
    one_of_each = {(event.kind, event.data.get("mistake")): event.number for event in match.events.all()}
    path = reverse("games:replay", args=[match.pk])
    told = {words(page_of(owner, f"{path}?event={n}").select_one(".capture-replay h2")) for n in one_of_each.values()}
    assert (
        len(told) == len(one_of_each) == len({*KIT.rules.event_types} - {SeatChanged, DeviceTaken}) + len(Mistake) - 1
    )


def test_the_replay_stops_at_moves_and_knows_a_miss_and_avoidable_waste_for_mistakes(students):
    match = playing.open_table("capture", students[:2])
    playing.send(match, 0, Roll(), chance=LoadedDice(5, 6))
    for move in (CannotMove(), Build(Written(5, 6)), Colour(Written(5, 6), tuple((9, each) for each in range(5)))):
        playing.send(match, 0, move)
    playing.send(match, 1, Roll(), chance=LoadedDice(2, 3))
    playing.send(match, 1, Colour(Written(2, 3), ((2, 0), (2, 1))))
    shown = [(step.record.kind, KIT.is_mistake(step)) for step in history.replay(match) if not KIT.is_routine(step)]
    assert shown == [("missed", True), ("coloured", True), ("coloured", False)]


@pytest.mark.parametrize(("query", "squares"), [("", 20), ("?board=short", 10)])
def test_anyone_can_print_a_board_and_the_rules(client, query, squares):
    page = BeautifulSoup(client.get(reverse("games:capture-sheet") + query).content, "html.parser")
    assert len(page.select(".paper-board .board-square")) == squares
    assert "more than half" in words(page.select_one(".paper-rules"))


def test_there_is_no_other_board_to_print(client, db):
    assert client.get(reverse("games:capture-sheet") + "?board=%00").status_code == 404
