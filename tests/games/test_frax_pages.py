from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string
from django.urls import reverse

from analytics.observers import observers
from games import history, play
from games.models import Event
from games.play.change import changing
from games.rules import codec
from games.rules.decks import recipes
from games.rules.decks.cards import Card
from games.rules.decks.deck import Deck
from games.rules.frax import moves
from games.rules.frax.claims import Record
from games.rules.frax.events import EVENTS
from games.rules.frax.game import FRAX
from games.rules.frax.settings import Bonus
from games.rules.game import Role, Strength
from games.rules.questions import Answer
from games.rules.readiness import Readiness
from games.rules.written import Written
from games.screen import Screen
from tests import playing
from tests.cast import GIVEN_NAMES, client_for
from tests.games.rules.frax.table import Table


def screen(table, seat):
    context = {"view": FRAX.view(table.state, seat), "seat": seat, "names": tuple(GIVEN_NAMES[: table.state.size])}
    return BeautifulSoup(render_to_string("games/frax/table.html", context), "html.parser")


def words(element):
    return " ".join(element.text.split())


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"turn_based": True, "joining": False, "bonus": Bonus.RACE},
        {"is_classroom": True, "mistakes": ("multiply",)},
    ],
)
def test_every_screen_says_one_thing_to_do_in_under_ten_words(settings):
    table = Table(3, rounds=2, **settings)
    while table.state.waiting:
        seat = table.chance.choice(table.state.waiting)
        table.play(seat, table.chance.choice(FRAX.moves(table.state, seat)))
        for viewer in (seat, None):
            (prompt,) = screen(table, viewer).select("[data-prompt]")
            for unseen in prompt.select(".unseen"):
                unseen.decompose()
            assert 0 < len(prompt.text.split()) < 10


def test_a_picture_is_not_named_before_the_answers_are_in():
    table = Table.showing("2", "3/7 dots", "4/9 pizza")
    table.play(Role.TEACHER, moves.ShowBars(0, on=True))
    for move in (moves.Call(moves.Word.SCORE), moves.ReadPicture(0, Written(1, 2)), moves.NotSure(), moves.Next()):
        page = screen(table, 0)
        assert not any(face in text for face in ("3/7", "4/9") for text in (str(page), page.text))
        table.play(0, move)


@pytest.mark.parametrize(
    ("steps", "said", "drawn"),
    [
        (["score", "3/1", "1"], "You wrote 3/1. It shows 3 out of 4 in all, so it is 3/4.", "3/1 is longer than 3/4"),
        (["score", "3/4", "4/6"], "1/2 + 3/4 = 2/4 + 3/4 = 5/4", "4/6 is shorter than 1/2 + 3/4"),
        (["fail", "3/4", "5/4"], "Your total is right! Now look at the flag. The bars stop right on it", None),
    ],
)
def test_a_mistake_gets_its_own_picture_and_nobody_else_sees_it(steps, said, drawn):
    table = Table.showing("1 1/4", "1/2", "3/4 pizza")
    table.play(0, moves.Call(moves.Word(steps[0])))
    table.play(0, moves.ReadPicture(1, Written.parse(steps[1])))
    table.play(0, moves.Join(0, 1, Written.parse(steps[2])))
    own = screen(table.until("result"), 0).select_one(".has-lesson")
    assert said in words(own)
    assert not drawn or drawn in own.select_one(".number-line")["aria-label"]
    assert screen(table, 1).select(".has-lesson") == screen(table, None).select(".frax-review") == []


@pytest.mark.parametrize(("other", "advice"), [("2/4", "Keep the bottom"), ("1/2", "Give them the same bottom")])
def test_the_advice_on_a_wrong_sum_fits_its_bottoms(other, advice):
    table = Table.showing("1", "3/4", other)
    table.play(0, moves.Call(moves.Word.FAIL))
    table.play(0, moves.Join(0, 1, Written(5, 8)))
    assert advice in words(screen(table.until("result"), 0).select_one(".has-lesson"))


def test_a_miscounted_guided_sum_is_put_right():
    table = Table.showing("1", "1/4", "2/4")
    table.play(0, moves.NotSure())
    table.play(0, moves.CountParts(11))
    own = screen(table.until("result"), 0).select_one(".has-lesson")
    assert "You counted 11. The parts make 1 + 2 = 3." in words(own)
    assert "11/4 is longer than 1/4 + 2/4" in own.select_one(".number-line")["aria-label"]


def test_every_seat_sees_the_cards_in_the_order_of_their_proof():
    table = Table.showing("1", "1/4", "2/4", "3/4").until("result")
    for seat in range(3):
        page = screen(table, seat)
        assert [card["aria-label"] for card in page.select(".frax-played .playing-card")] == ["1/4", "2/4", "3/4"]
        assert words(page.select_one(".frax-working")).startswith("1/4 + 2/4 + 3/4")


def test_a_starter_table_never_leaves_quarters():
    table = Table.showing("1", "3/4", "3/4").until("result")
    bottoms = screen(table, 0).select(".frax-working .stack > :last-child")
    assert (table.state.total.denominator, {each.text for each in bottoms}) == (2, {"4"})


def test_nobody_wins_a_game_in_which_nothing_scored():
    table = Table.showing("1", "3/4", "3/4", rounds=1, bonus=Bonus.OFF).until("over")
    assert words(screen(table, 0).h2) == "No round scored this time."


def test_a_slow_child_is_warned_before_a_card_is_played_for_them_and_told_after(students):
    match = playing.open_table("frax", students[:2])
    playing.send(match, 0)
    for told in ("we'll pick one soon", "Time ran out"):
        playing.next_timer(match)
        assert [told in Screen.of(play.load(match.pk), seat).render() for seat in (0, 1, None)] == [False, True, False]


def test_the_end_screen_has_something_good_to_say_to_every_child():
    table = Table.showing("1", "1/4", "3/4", rounds=1, joining=False)
    table.claim(0, "score", "1")
    table.claim(1, "fail", "4/8")
    said = [[words(feat) for feat in screen(table.until("over"), seat).select(".frax-feats li")] for seat in (0, 1)]
    assert said == [["1 total spot on", "1 good call", "1 exact goal spotted"], ["1 round played to the end"]]


def test_bars_are_drawn_for_that_child_only():
    table = Table(2)
    table.play(Role.TEACHER, moves.ShowBars(1, on=True))
    assert [len(screen(table, seat).select(".fraction-bar")) for seat in (0, 1, None)] == [0, 5, 0]


def test_the_team_total_shows_beside_its_target():
    table = Table.showing("1", "1/4", "2/4").until("result")
    table.state = replace(table.state, target=3)
    assert words(screen(table, 0).select_one(".frax-team")) == "Team 3/4 of 3"


def test_the_replay_has_its_own_words_for_every_kind_of_event(owner, students):
    match = playing.open_table("frax", students[:2], deck="easy", representation="dots", rounds=9)
    for number, move in enumerate([moves.PickGoal(Written(1, 2, 1)), moves.ShowBars(0, on=True)]):
        play.submit_as_teacher(match_id=match.pk, move_id=f"t{number}", move=codec.encode_tagged(move))
    playing.play_on(match, until=lambda table: table.state.round == 8)
    play.finish_soon(match_id=match.pk)
    playing.play_on(match)
    options = {"rules": "classroom", "mistakes": ["", "add-across"], "rounds": 2}
    fitted = playing.open_table("frax", [students[2], Strength.GENTLE], **options)
    with changing(fitted.pk) as change:
        change.play(Role.CLOCK, moves.BringWinnings(0, 2, Fraction(0)), Event.By.CLOCK)
    playing.play_on(fitted, choose=lambda table, seat, chance: table.rules.moves(table.state, seat)[0])
    steps = {type(step.event): (each, step.record.number) for each in (fitted, match) for step in history.replay(each)}
    assert set(steps) == set(EVENTS)
    client = client_for(owner)
    replies = (client.get(reverse("games:replay", args=[each.pk]), {"event": at}) for each, at in steps.values())
    pages = (BeautifulSoup(reply.content, "html.parser") for reply in replies)
    assert len({words(page.select_one(".frax-replay h2")) for page in pages}) == len(EVENTS)


def replayed(owner, match, button):
    """The headings that a teacher reads who keeps pressing one button."""
    client, url, query, told = client_for(owner), reverse("games:replay", args=[match.pk]), "", []
    while True:
        page = BeautifulSoup(client.get(url + query).content, "html.parser")
        told.append(words(page.select_one(".frax-replay h2")))
        if page.find(id=button).has_attr("aria-disabled"):
            return told
        query = page.find(id=button)["href"]


def test_the_replay_passes_over_routine_and_can_jump_from_mistake_to_mistake(owner, students):
    recipe = recipes.write(Deck.dealt_evenly(2, {"1/4": 20}, ["dots"], {"1": 1}))
    match = playing.open_table("frax", [students[0], Strength.GENTLE], deck="recipe", recipe=recipe, rounds=1)
    wrong_reading, right_sum = moves.ReadPicture(0, Written(1, 3)), moves.Join(0, 1, Written(2, 3))
    for move in (moves.PlayCard(0), moves.Call(moves.Word.FAIL), wrong_reading, right_sum, moves.Next()):
        playing.send(match, 0, move)
    mistakes = ["Ada calls “fail”.", "Ada reads the picture of 1/4 as 1/3."]
    assert replayed(owner, match, "next-step") == [
        "The goal is 1.",
        "All the cards are face up.",
        *mistakes,
        "Ada adds 1/3 + 1/3 and writes 2/3.",
        "The cards make 1/2, so the round scores.",
        "The game is over.",
    ]
    assert replayed(owner, match, "next-mistake")[1:] == mistakes


def show_bars(match, seat, on=True):
    move = codec.encode_tagged(moves.ShowBars(seat, on))
    assert not play.submit_as_teacher(match_id=match.pk, move_id=f"bars-{seat}-{on}", move=move).refusal


def bars(match):
    return [player.bars for player in play.load(match.pk).state.players]


def test_bars_follow_a_child_into_the_sessions_next_game_until_they_are_turned_off(students):
    ada, ben, cleo, _dev = students
    first = playing.open_table("frax", [ada, ben])
    show_bars(first, 0)
    second = play.open_table(assignment=first.assignment, number=2, players=[cleo, ben, ada])
    assert bars(second) == [False, False, True]
    assert bars(playing.open_table("frax", [ada, ben])) == [False, False]
    show_bars(second, 2, on=False)
    assert bars(play.open_table(assignment=first.assignment, number=3, players=[ada, ben])) == [False, False]


def test_bars_move_with_a_child_and_are_not_left_for_whoever_takes_the_seat(students):
    ada, ben, cleo, dev = students
    first = playing.open_table("frax", [ada, ben])
    second = play.open_table(assignment=first.assignment, number=2, players=[cleo, Strength.GENTLE])
    show_bars(first, 0)
    play.vacate_seat(match_id=first.pk, student_id=ada.pk)
    play.take_seat(match_id=first.pk, student=dev)
    play.take_seat(match_id=second.pk, student=ada)
    assert (bars(first), bars(second)) == ([False, False], [False, True])


def test_the_teacher_is_not_offered_bars_for_a_robot(owner, students):
    match = playing.open_table("frax", [Strength.GENTLE, students[0]])
    page = BeautifulSoup(client_for(owner).get(reverse("games:watch", args=[match.pk])).content, "html.parser")
    assert [button.text for button in page.select("#bars button")] == ["Ada"]


@pytest.mark.parametrize(("cards", "total"), [(("3/4", "3/4"), "1 2/4"), (("3/4", "1/2", "1/4"), "1 1/2")])
def test_amounts_keep_the_bottom_of_a_deck_that_has_only_one(cards, total):
    page = screen(Table.showing("2", *cards).until("result"), 0)
    assert f"Team {total} of" in words(page.select_one(".frax-team"))
    assert f"{total} is less than 2" in words(page.select_one(".frax-result h2"))
    assert f"= {total}" in words(page.select_one(".frax-working"))


def test_the_guided_sums_box_holds_the_count_of_the_most_awkward_cards():
    table = Table.showing("8", "6/7", "7/8", "8/9", "9/10", "10/11", "11/12")
    table.play(0, moves.NotSure())
    page, count = screen(table, 0), FRAX.moves(table.state, 0)[0].parts
    assert int(page.select_one('[data-box="top"]')["maxlength"]) >= len(str(count)) == 6
    assert len(str(page)) < 50_000


def test_a_child_never_sees_the_decks_level(students):
    match = playing.open_table("frax", students[:2], deck="starter", rounds=1)
    client = client_for(students[0])
    pages = [client.get("/play/").text]
    playing.play_on(match)
    pages.append(client.get("/play/").text)
    play.hide_seat(student_ids=[students[0].pk])
    pages.append(client.get("/play/").text)
    assert ["FRAX" in page and "starter" not in page.lower() for page in pages] == [True] * 3


def test_the_guided_sum_names_the_bar_that_was_miscounted():
    table = Table.showing("2", "1/4 dots", "3/4 pizza")
    for move in (moves.NotSure(), moves.CountParts(2)):
        table.play(0, move)
    page = screen(table, 0)
    assert words(page.select_one(".frax-offer")) == "Good try. The last bar, for 1/4, has 1 part coloured."
    assert [row.get("class") for row in page.select(".frax-bars li")] == [["is-missed"], ["is-asked"]]


def test_running_scores_are_never_beside_a_card():
    page = screen(Table.showing("1", "1/4", "2/4").until("result"), 0)
    assert [words(each) for each in page.select(".frax-seat .frax-name")] == ["You", "Ben"]
    assert [words(each) for each in page.select(".frax-tallies li")] == ["You 1/4", "Ben 2/4"]


def test_under_the_classroom_rules_a_classmates_bonus_cards_stay_out_of_the_score_that_others_see():
    table = Table.showing("1", "1/4", "2/4", is_classroom=True).until("result")
    table.state = table.state.with_player(0, record=Record(1)).with_player(1, record=Record(4))
    said = [words(each) for each in screen(table, 0).select(".frax-tallies li")]
    assert said == ["You 2/4", "Ben 2/4 + ? and secret BONUS cards"]


def test_two_cards_of_a_big_table_are_marked_and_their_sum_is_not_taken_for_the_total():
    table = Table.showing("4", "3/4", "1/2", "2/3", "4/5", "5/6", "2/5", is_classroom=True)
    table.play(0, moves.Call(moves.Word.SCORE))
    page = screen(table, 0)
    assert words(page.select_one("[data-prompt]")) == "Add just the two marked cards. 2/4 plus 3/4."
    assert [words(each) for each in page.select(".is-asked .frax-heap-value")] == ["= 2/4"]
    assert (len(page.select(".frax-heap.is-asked")), len(page.select(".frax-heap-cards > *"))) == (2, 6)
    before = table.state
    answer, call = observers()["frax"].observe(before, table.play(0, Answer("5/4"))[0])
    assert (answer.outcome, call.total) == ("right", "")


@pytest.mark.parametrize(
    ("other", "typed", "tip"),
    [
        ("1/4", "2/8", "Keep the bottom, and add the tops."),
        ("1/2", "2/6", "Make the pieces the same size, then add only the top numbers."),
    ],
)
def test_a_child_is_told_to_make_the_pieces_match_only_if_they_differ(other, typed, tip):
    table = Table.showing("1", "1/4", other, is_classroom=True)
    table.play(Role.CLOCK, moves.Welcome(0, Readiness(rung=2 if other == "1/4" else 3)))
    table.play(0, moves.Call(moves.Word.SCORE))
    table.play(0, Answer(typed))
    assert words(screen(table.until("result"), 0).select(".frax-worked p")[-1]) == tip


@pytest.mark.parametrize(("kept", "has_tip"), [("1/4", True), ("3/4", False)])
def test_the_tip_about_a_fair_share_is_for_a_child_who_held_one(kept, has_tip):
    table = Table.showing("1", "3/4", "3/4", is_classroom=True)
    table.state = table.state.with_player(0, hand=(Card.of(kept),) * 4)
    for seat, move in ((0, moves.Call(moves.Word.FAIL)), (0, Answer("6/4")), (1, moves.Pass())):
        table.play(seat, move)
    assert ("a card is a fair share" in words(screen(table, 0))) is has_tip
