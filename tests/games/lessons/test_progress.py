"""What is said of a child's part in a session."""

from django.urls import reverse

from games import lessons, play
from games.lessons.home import render_home
from tests import cast, playing
from tests.games.lessons.scenes import SHORT, by_hand, play_out, statuses, table_of


def test_a_child_who_never_moved_is_not_done_whoever_else_moved_in_their_seat(owner, students):
    ada, ben, cleo, dev = students
    lesson = by_hand([ada, ben], [cleo, dev], game="war", options={"battles": 2})
    playing.send(table_of(ada).match, 0)
    lessons.swap_seats(assignment=lesson, student=ada, other=cleo)
    lessons.put_in_stand_in(assignment=lesson, student=cleo)
    play_out(ben)
    lessons.end(assignment=lesson)
    assert statuses(lesson) == {"Ada": "done", "Ben": "done", "Cleo": "no-move", "Dev": "no-move"}
    page = cast.client_for(owner).get(reverse("games:lesson", args=[lesson.pk])).text
    assert '<span class="badge warn">Made no move: 2</span>' in page


def test_a_practice_game_that_the_clock_played_is_not_one_of_the_childs_games(classroom, students):
    ada = students[0]
    practice = lessons.create(classroom=classroom, game="capture", kind="practice", options={"minutes": 1})
    match = play.load(lessons.practise(assignment=practice, student=ada)).match
    play.finish_soon(match_id=match.pk)
    while play.load(match.pk).is_open:
        playing.next_timer(match)
    assert not play.load(match.pk).clock.stand_ins
    assert statuses(practice)["Ada"] == "in-progress"


def test_games_beyond_those_that_were_set_are_not_three_of_two(owner, classroom, students):
    ada = students[0]
    practice = lessons.create(classroom=classroom, kind="practice", games=2, **SHORT)
    for _game in range(3):
        lessons.practise(assignment=practice, student=ada)
        play_out(ada)
    assert "3 (2 set)" in cast.client_for(owner).get(reverse("games:lesson", args=[practice.pk])).text
    assert "2 of 2 played" in render_home(ada)
