import pytest

from games import history, play, screen
from games.models import Event
from games.rules.game import Strength
from games.rules.refusal import Refusal
from tests import playing


def owners(match):
    """Whose each move was, by the occupancies."""
    occupancies = list(match.occupancies.all())
    moves = match.events.filter(seat__isnull=False)
    return {(history.occupant(occupancies, each.seat, each.number).student_id, each.by) for each in moves}


def test_a_latecomer_takes_over_from_a_computer_player_and_owns_none_of_its_moves(students):
    ada, ben, cleo, _dev = students
    match = playing.open_table("frax", [ada, Strength.GENTLE], rounds=2)
    assert play.take_seat(match_id=match.pk, student=ben)
    assert not play.take_seat(match_id=match.pk, student=cleo)
    playing.play_on(match)
    assert owners(match) == {(ada.pk, Event.By.STUDENT), (ben.pk, Event.By.STUDENT), (None, Event.By.COMPUTER)}


def test_a_leavers_seat_goes_to_a_computer_player_at_once(students):
    match = playing.open_table("frax", students[:2])
    play.vacate_seat(match_id=match.pk, student_id=students[1].pk)
    table = play.load(match.pk)
    assert (table.waiting, screen.seat_names(table)) == ((0,), ("Ada", "Robot Dot"))
    assert screen.shown_seat(students[1].pk) is None


def test_a_childs_screen_follows_their_newest_seat_and_can_go_back(students):
    first, second = (playing.open_table("frax", students[:2]) for _each in range(2))
    assert screen.shown_seat(students[1].pk)[:2] == (second.pk, 1)
    assert play.show_seat(match_id=first.pk, student_id=students[1].pk)
    assert screen.shown_seat(students[1].pk)[:2] == (first.pk, 1)
    assert not play.show_seat(match_id=first.pk, student_id=students[2].pk)


def test_a_table_of_the_wrong_size_is_refused(students):
    with pytest.raises(Refusal, match="can't be played by 4"):
        playing.open_table("capture", students)
