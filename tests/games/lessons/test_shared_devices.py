"""Two or three children on one device, through the pages that they use."""

from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from analytics import aggregation
from analytics.models import Answer
from classrooms.api.tokens import create_token
from classrooms.models import Student
from games import catalogue, lessons, play, screen
from games.lessons import tables
from games.models import Assignment, Event
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.games.lessons.forms import as_shown
from tests.games.lessons.scenes import seating, table_of

pytestmark = pytest.mark.django_db

SHORT = {
    "match": {"pairs": 4},
    "frax": {"rules": "classroom", "rounds": 2},
    "war": {"battles": 2},
    "divide-the-dollar": {"rounds": 2},
}


def add(device, student):
    device.get(reverse("games:add-classmate"))
    device.get(f"/card/{student.card_key}/")


def device_of(first, *others):
    device = Client()
    device.get(f"/card/{first.card_key}/")
    for student in others:
        add(device, student)
    return device


def sharing(classroom, game="frax", **choices):
    return lessons.create(classroom=classroom, game=game, options=SHORT.get(game), shares_devices=True, **choices)


def start(lesson, seed=1):
    lessons.start(
        assignment=lesson, present=[each for each in Student.objects.all() if each.is_signed_in], chance=Random(seed)
    )


def page(device):
    return BeautifulSoup(device.get("/play/", follow=True).text, "html.parser")


def offered(device):
    return [Student.objects.get(pk=each["value"]) for each in page(device).select("[id^=take-]")]


def take(device, student):
    device.post(reverse("games:take-device"), {"student": student.pk})


def move(device, student, chance=None):
    table = table_of(student)
    seat = table.seat_of(student.pk)
    moves = table.rules.moves(table.state, seat)
    sent = playing.move_json(table, seat, chance.choice(moves) if chance else moves[0])
    reply = device.post(reverse("games:move", args=[table.match.pk]), sent, content_type="application/json").json()
    assert reply["refused"] is None
    return reply


def signed_in():
    return [each.given for each in Student.objects.order_by("pk") if each.is_signed_in]


def in_seat_order(*students):
    return sorted(students, key=lambda each: table_of(each).seat_of(each.pk))


def test_a_lesson_must_allow_it(classroom, students):
    lessons.create(classroom=classroom, game="frax")
    assert "Add a classmate" not in page(device_of(*students[:2])).text
    assert signed_in() == ["Ben"]


def test_three_share_with_cards_or_pictures_and_a_fourth_is_not_invited(classroom, students):
    sharing(classroom)
    ada, ben, cleo, _dev = students
    device = device_of(ada, ben)
    device.get(reverse("games:add-classmate"))
    device.post(reverse("classrooms:pictures", args=[classroom.code]), {"student": cleo.pk, "pictures": cleo.pictures})
    assert offered(device) == [ada, ben, cleo]
    assert "Add a classmate" not in page(device).text
    assert device.get(reverse("games:add-classmate")).url == "/play/"


def test_a_card_with_no_invitation_takes_the_device_over_unless_it_is_a_sharers(classroom, students):
    sharing(classroom)
    device = device_of(*students[:2])
    device.get(f"/card/{students[0].card_key}/")
    assert offered(device) == students[:2]
    device.get(f"/card/{students[2].card_key}/")
    assert signed_in() == ["Cleo"]


def test_a_child_of_another_class_is_not_added(owner, classroom, students):
    sharing(classroom)
    device_of(students[0], *cast.make_students(cast.make_class(owner, "Other"), 1))
    assert not Student.objects.exclude(shared_device="").exists()


@pytest.mark.parametrize("how", ["sign out", "menu", "another device"])
def test_one_leaves_and_the_other_plays_on(classroom, students, how):
    lesson = sharing(classroom)
    device = device_of(*students[:2])
    start(lesson)
    leaver, stayer = in_seat_order(*students[:2])
    take(device, leaver)
    if how == "another device":
        device_of(leaver)
    else:
        device.post(
            reverse("games:leave-device" if how == "menu" else "classrooms:student-sign-out"), {"student": leaver.pk}
        )
    assert f"Pass to {stayer.given}" in page(device).text
    take(device, stayer)
    assert page(device).select(".frax-hand button[data-move]")
    move(device, stayer)
    assert not page(device).select("#cover, #whose-go")


def test_only_the_child_whose_go_it_is_can_open_the_cover(classroom, students):
    lesson = sharing(classroom)
    device, _elsewhere = device_of(*students[:2]), device_of(students[2])
    start(lesson)
    first, second = in_seat_order(*students[:2])
    for student in (second, students[2]):
        take(device, student)
        device.post(reverse("games:leave-device"), {"student": students[2].pk})
        assert offered(device) == [first]
    assert signed_in() == ["Ada", "Ben", "Cleo"]
    take(device, first)
    take(device, first)
    assert Event.objects.filter(kind="device-taken").count() == 1


def test_a_lesson_without_sharing_ends_it(classroom, students):
    lesson = sharing(classroom)
    device = device_of(*students[:2])
    lessons.cancel(assignment=lesson)
    lessons.create(classroom=classroom, game="war")
    assert "Hello, Ben!" in page(device).text
    assert signed_in() == ["Ben"]


@pytest.mark.parametrize("game", catalogue.kits())
def test_every_game_is_played_through_with_no_seat_drawn_before_its_child_taps(classroom, students, game, monkeypatch):
    lesson, chance, drawn = (
        sharing(classroom, game, table_size=min(2, catalogue.kit(game).table_size)),
        Random(2),
        set(),
    )
    pair, render = students[:2], screen.Screen.render
    device = device_of(*pair)
    start(lesson)

    def watched(shown):
        if shown.seat is not None:
            drawn.add(shown.names[shown.seat])
        return render(shown)

    monkeypatch.setattr(screen.Screen, "render", watched)
    goes = []
    while tables.open_matches(lesson):
        [due] = offered(device)
        assert drawn == set()
        take(device, due)
        goes.append(due.given)
        assert page(device).select_one(".who").text == due.given
        while not move(device, due, chance)["place"].startswith("cover"):
            pass
        assert drawn == {due.given}
        drawn.clear()
        if len(goes) == 4:
            lessons.finish(assignment=lesson)
    assert set(goes[:3]) == {"Ada", "Ben"}
    assert set(Event.objects.exclude(seat=None).values_list("by", flat=True)) == {Event.By.STUDENT}


def test_the_check_up_is_passed_on_every_four_questions(classroom, students):
    lesson = sharing(classroom, "check-up")
    device = device_of(*students[:2])
    start(lesson)
    [first] = offered(device)
    take(device, first)
    assert [move(device, first)["place"].startswith("cover") for _each in range(4)] == [False, False, False, True]
    assert offered(device) == [each for each in students[:2] if each != first]


def test_captures_board_stays_in_sight_and_its_turn_timer_waits_for_the_device(classroom, students):
    lesson = lessons.create(classroom=classroom, game="capture", options={"minutes": 10}, shares_devices=True)
    device = device_of(*students[:2])
    start(lesson)
    shown, [due] = page(device), offered(device)
    assert shown.select("#board")
    assert not shown.select("#cover")
    assert f"{due.given}'s go" in shown.select_one("#whose-go").text
    assert table_of(due).pace.limit is None
    later = timezone.now() + timedelta(seconds=9)
    play.take_device(match_id=table_of(due).match.pk, student_id=due.pk, now=later)
    assert table_of(due).deadlines.timeout_at == pytest.approx(later.timestamp() + 20, abs=0.01)


def test_a_child_is_not_timed_out_while_another_has_the_device(classroom, students):
    lesson = sharing(classroom, table_size=3)
    device, cleos = device_of(*students[:2]), device_of(students[2])
    start(lesson)
    slow, queued = in_seat_order(*students[:2])
    take(device, slow)
    move(cleos, students[2])
    match = table_of(slow).match
    playing.next_timer(match)
    assert table_of(slow).clock.offered_help == (table_of(slow).seat_of(slow.pk),)
    moment = playing.next_timer(match)
    table = table_of(slow)
    assert [table.clock.missed[table.seat_of(each.pk)] for each in (slow, queued)] == [1, 0]
    assert table.deadlines.help_at >= moment.timestamp() + lesson.patience
    assert offered(device) == [queued]


def test_an_answer_is_timed_from_the_tap_on_the_cover_and_a_rebuild_agrees(classroom, students):
    lesson = sharing(classroom, "check-up")
    device_of(*students[:2])
    start(lesson)
    begun = timezone.now()
    for student, taken, answered in ((students[0], 2, 9), (students[1], 40, 41)):
        match = table_of(student).match
        play.take_device(match_id=match.pk, student_id=student.pk, now=begun + timedelta(seconds=taken))
        playing.send(match, 0, now=begun + timedelta(seconds=answered))
    for work_out in (aggregation.bring_up_to_date, aggregation.rebuild):
        work_out()
        assert set(Answer.objects.values_list("student__given", "seconds")) == {("Ada", 7), ("Ben", 1)}


def test_each_sees_their_own_end_screen_and_then_both_play_again(classroom, students):
    lesson = sharing(classroom, "war")
    device = device_of(*students[:2])
    start(lesson)
    match = playing.play_on(table_of(students[0]).match).match
    for student in students[:2]:
        assert offered(device) == [student]
        take(device, student)
        assert "Play again" in page(device).text
        device.post(reverse("games:play-again", args=[match.pk]))
    assert table_of(students[0]).match == table_of(students[1]).match != match


def test_a_child_with_a_stand_in_can_come_back(classroom, students):
    lesson = sharing(classroom, "capture")
    device = device_of(*students[:2])
    start(lesson)
    lessons.put_in_stand_in(assignment=lesson, student=students[0])
    assert "Ada is back" in page(device).text
    take(device, students[0])
    assert table_of(students[0]).clock.stand_ins == ()


@pytest.mark.parametrize(("game", "size"), [("frax", 4), ("frax", 3), ("capture", 2)])
def test_sharers_are_seated_together(classroom, game, size):
    children = cast.make_students(classroom, 11)
    lesson = sharing(classroom, game, table_size=size)
    parties = [children[:3], children[3:5], children[5:7], children[7:9], children[9:10], children[10:]]
    for party in parties:
        device_of(*party)
    start(lesson, seed=size)
    assert [len({table_of(each).match.pk for each in party}) for party in parties] == [1] * 6
    assert max(len(each.children) for each in tables.latest(lesson).values()) <= max(size, 3)


def test_a_third_sharer_in_a_game_for_two_plays_the_computer(classroom, students):
    lesson = sharing(classroom, "war")
    device_of(*students[:3])
    start(lesson)
    assert seating(lesson) == ["Ada Ben", "Cleo robot"]


def test_a_latecomer_joins_their_classmate_who_moves_if_the_table_is_full(classroom, students):
    lesson = sharing(classroom, "war")
    ada, ben, cleo, _dev = students
    device, _bens = device_of(ada), device_of(ben)
    lessons.arrange(assignment=lesson, tables={ada.pk: 1, ben.pk: 1})
    start(lesson)
    add(device, cleo)
    assert seating(lesson) == ["robot Ben", "Ada Cleo"]
    with pytest.raises(Refusal, match="share a device"):
        lessons.move(assignment=lesson, student=Student.objects.get(pk=cleo.pk), table=1)


def test_the_teacher_allows_it_on_the_form_and_sees_who_shares(owner, classroom, students):
    teacher, address = cast.client_for(owner), f"/classes/{classroom.pk}/sessions/new/"
    teacher.post(address, as_shown(teacher.get(address)) | {"who": "share"})
    lesson = Assignment.objects.get(shares_devices=True, is_for_whole_class=True)
    assert as_shown(teacher.get(reverse("games:edit-session", args=[lesson.pk])))["who"] == ["share"]
    device_of(*students[:2])
    assert "Ada + Ben" in teacher.get(reverse("games:lesson", args=[lesson.pk])).text
    start(lesson)
    assert "Ada + Ben" in teacher.get(reverse("games:lesson", args=[lesson.pk])).text
    assert lessons.next_activity(assignment=lesson, game="war").shares_devices


def test_the_api_allows_it_for_a_lesson_and_not_for_practice(owner, classroom, students):
    headers = {"Authorization": f"Bearer {create_token(teacher=owner, name='Script', can_write=True)}"}

    def create(**more):
        sent = {"class_id": classroom.pk, "game": "war", **more}
        return Client().post("/api/v1/sessions/", sent, content_type="application/json", headers=headers)

    assert [create(**sent).json()["shares_devices"] for sent in ({}, {"shares_devices": True})] == [False, True]
    assert create(shares_devices=True, kind="practice").status_code == 400
