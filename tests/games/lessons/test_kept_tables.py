"""Tables that outlast a game: at the next activity, and when the teacher deals again."""

from django.urls import reverse

from classrooms import student_session
from games import lessons
from games.live import presence
from tests import cast
from tests.games.lessons.scenes import SHORT, by_hand, play_out, seating, sign_in, started, table_of


def names(lesson):
    return [set(each.split()) for each in seating(lesson)]


def deal_again(owner, lesson):
    path, headers = reverse("games:set-table", args=[lesson.pk, 1]), {"Accept": "application/json"}
    sent = {"table1-level": "hard", "redeal": "1"}
    return cast.client_for(owner).post(path, sent, headers=headers).json()["message"]


def test_a_child_whose_tablet_sleeps_at_the_next_activity_wakes_at_their_own_table(students):
    lesson = started(students, "war")
    before = names(lesson)
    presence.forget(students[0].pk)
    made = lessons.next_activity(assignment=lesson, game="capture")
    assert names(made) == [{"robot" if name == "Ada" else name for name in table} for table in before]
    assert lessons.arrive(student=students[0])
    assert names(made) == before


def test_the_next_activity_is_still_seated_as_the_teacher_chose_so_a_latecomer_finds_company(classroom):
    *early, late = cast.make_students(classroom, 5)
    lesson = started(early, "war", seating="mixed")
    made = lessons.next_activity(assignment=lesson, game="capture")
    assert made.seating == "mixed"
    sign_in(late)
    pair = [each for each in early if table_of(each).match.table == 1]
    for playing in (pair, [late]):
        play_out(playing[0])
        for child in playing:
            lessons.play_again(assignment=made, student=child)
    assert {each.student_id for each in table_of(late).sitters} == {each.pk for each in (*pair, late)}


def test_start_a_new_game_now_deals_at_a_table_that_has_finished(owner, students):
    ada, ben = students[:2]
    lesson = by_hand([ada, ben], **SHORT)
    play_out(ada)
    presence.forget(ben.pk)
    assert [deal_again(owner, lesson) for _press in range(2)] == ["Table 1 has a new game."] * 2
    assert (lesson.matches.count(), table_of(ada).is_open, table_of(ada).state.settings.level) == (2, True, "hard")
    assert table_of(ben) is None
    assert lessons.arrive(student=ben)
    assert seating(lesson) == ["Ada Ben"]


def test_the_teacher_is_told_when_no_game_could_be_dealt(owner, students):
    lesson = by_hand(students[:2], students[2:], **SHORT)
    play_out(students[0])
    for child in students[:2]:
        student_session.sign_out(student=child)
    assert deal_again(owner, lesson) == "Saved, but no game was dealt: nobody at table 1 is in."
    lessons.finish(assignment=lesson)
    assert "the tables are finishing" in deal_again(owner, lesson)
    assert lesson.matches.count() == 2
