"""Headlines and replays of Capture and the warm-ups say only what happened."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from games import catalogue, history, play
from games.models import Match
from games.rules.capture.board import read_board
from games.rules.capture.events import Ending
from games.rules.capture.moves import Colour, Roll
from games.rules.warm_ups.war.game import Compare
from games.rules.warm_ups.war.state import Larger
from games.rules.written import Written
from games.screen import Screen
from tests import cast, playing
from tests.games.rules.capture.positions import LoadedDice


def words(node):
    return " ".join(node.get_text().split())


def screen(table, seat):
    return BeautifulSoup(Screen.of(table, seat).render(), "html.parser")


def last_step(owner, match, kind):
    number = match.events.filter(kind=kind).latest("number").number
    return BeautifulSoup(cast.client_for(owner).get(f"/tables/{match.pk}/replay/?event={number}").text, "html.parser")


def test_only_those_who_share_the_win_are_told_of_a_tie(students):
    table = playing.play_on(playing.open_table("capture", students[:3]))
    table.state = replace(table.state, board=read_board("AA AA BB CC CC"), last=None, ending=Ending.ALL_DECIDED)
    shared = "Ada and Cleo share the win. Well played!"
    assert [words(screen(table, seat).h2) for seat in (0, 1, 2, None)] == ["It's a tie!", shared, "It's a tie!", shared]


def test_an_untimed_game_that_the_teacher_finishes_says_nothing_of_time(students):
    match = playing.open_table("capture", students[:2])
    play.finish_soon(match_id=match.pk)
    assert words(screen(playing.play_on(match), 0).select_one(".end-result p")) == "That was the last round."


def test_a_refused_colouring_is_not_drawn_as_played(owner, students):
    match = playing.open_table("capture", students[:2])
    playing.send(match, 0, Roll(), chance=LoadedDice(5, 6))
    playing.send(match, 0, Colour(Written(5, 6), ((0, 0), (0, 1))))
    page = last_step(owner, match, "missed")
    assert "was not played" in page.text
    assert page.select_one(".board-grid [aria-label]")["aria-label"] == "halves: 2 free; 2 tried, and not played"
    assert not page.select(".board-grid .is-captured, .board-grid .board-seal")


def test_waste_is_not_blamed_on_a_roll_whose_other_fraction_avoids_it(owner, students, monkeypatch):
    """5/6 on one square of sixths wastes a sixth. The roll's 6/5 wastes nothing."""
    monkeypatch.setattr("games.rules.capture.state.new_board", lambda each: read_board("...... ..... ....."))
    match = playing.open_table("capture", students[:2])
    playing.send(match, 0, Roll(), chance=LoadedDice(5, 6))
    playing.send(match, 0, Colour(Written(5, 6), tuple((0, each) for each in range(5))))
    said = words(last_step(owner, match, "coloured").select_one(".capture-replay"))
    assert ("No colouring of this fraction" in said, "roll forced" in said) == (True, False)


def test_war_headlines_a_wrong_answer_as_one(students):
    match = playing.open_table("war", students[:2])
    first, second = play.load(match.pk).state.cards
    taker = 0 if first.value > second.value else 1
    playing.send(match, taker, Compare(Larger.EQUAL))
    table = playing.send(match, 1 - taker, Compare([Larger.FIRST, Larger.SECOND][taker])).table
    assert words(screen(table, taker).h2) == "Look again: your card is larger."
    assert words(screen(table, 1 - taker).h2) == f"{students[taker].given} takes the cards."


def test_wars_replay_has_a_step_an_answer_and_stops_at_the_wrong_ones(owner, students):
    match = playing.open_table("war", students[:2])
    table = playing.play_on(
        match,
        choose=lambda table, seat, chance: (
            Compare(Larger.EQUAL) if table.state.stage == "compare" else table.rules.moves(table.state, seat)[0]
        ),
    )
    unequal = sum(first.value != second.value for first, second in table.state.pairs[:13])
    page = last_step(owner, match, "compared")
    assert "step 26 of 27" in page.text
    assert page.select_one("#next-mistake")
    assert sum(map(catalogue.kit("war").is_mistake, history.replay(Match.objects.get()))) == 2 * unequal


@pytest.mark.parametrize("game", ["match", "divide-the-dollar"])
def test_the_other_warm_ups_replays_stop_at_just_the_steps_marked_wrong(owner, students, game):
    match = playing.open_table(game, students[:2])
    playing.play_on(match, until=lambda table: table.match.last_event > 40)
    teacher = cast.client_for(owner)
    pages = [teacher.get(f"/tables/{match.pk}/replay/?event={number}").text for number in range(1, 41)]
    assert [page for page in pages if 'id="mistake"' in page] == [page for page in pages if ">Wrong<" in page] != []


def test_a_game_of_one_round_does_not_count_its_rounds(students):
    tables = [playing.open_table("match", [students[boards]], boards=boards) for boards in (1, 2)]
    assert [Screen.of(play.load(each.pk), 0).progress for each in tables] == ["", "Round 1 of 2"]
