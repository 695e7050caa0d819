from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest
from django.db import connection

from analytics.simulation.child import Child
from classrooms import student_session
from classrooms.names import Name
from classrooms.students import add_students
from games import catalogue, hooks, lessons
from games.lessons import tables
from games.live import presence
from games.models import Assignment, Occupancy
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.analytics.simulated import play_session
from tests.games.lessons.scenes import by_hand, play_out, seating, sign_in, started, statuses, table_of


def sizes(lesson):
    return [len(table.children) for table in tables.latest(lesson).values()]


def test_a_class_of_26_has_tables_of_4_and_of_3_each_with_its_own_deck(classroom):
    lesson = started(cast.make_students(classroom, 26))
    assert sizes(lesson) == [4, 4, 4, 4, 4, 3, 3]
    assert "robot" not in " ".join(seating(lesson))
    assert len({str(match.settings["deck"]) for match in lesson.matches.all()}) == 2


@pytest.mark.parametrize("game", catalogue.kits())
def test_every_game_seats_an_odd_class_with_no_change_to_the_form(classroom, game):
    students = cast.make_students(classroom, 7)
    started(students, game)
    is_for_one = catalogue.kit(game).rules.sizes[-1] == 1
    assert all((table_of(student).match.size == 1) == is_for_one for student in students)


def test_children_who_sign_in_after_the_start_land_at_full_tables(classroom):
    students = cast.make_students(classroom, 10)
    lesson = lessons.create(classroom=classroom, game="frax")
    lessons.start(assignment=lesson)
    sign_in(*students)
    assert seating(lesson) == ["Ada Ben Cleo Dev", "Esme Finn Gita", "Hugo Ines Jonah"]


def test_a_class_signing_in_while_start_is_pressed_twice_gets_one_seat_each(transactional_db, classroom):
    students = cast.make_students(classroom, 12)
    lesson = lessons.create(classroom=classroom, game="war")

    def do(step):
        try:
            step()
        finally:
            connection.close()

    steps = [partial(sign_in, each) for each in students]
    steps[5:5] = [partial(lessons.start, assignment=Assignment.objects.get()) for _click in range(2)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(do, steps))
        # Those who signed in at the very instant of the start are seated when their pages next ask.
        list(pool.map(do, [partial(lessons.arrive, student=each) for each in students]))
    seated = Occupancy.objects.filter(match__assignment=lesson).exclude(student=None)
    assert sorted(seated.values_list("student", "is_shown")) == [(each.pk, True) for each in students]


def test_a_child_signed_in_this_morning_is_seated_only_once_their_page_is_open(classroom, students):
    sign_in(*students)
    presence.forget(students[3].pk)
    lesson = lessons.create(classroom=classroom, game="frax")
    lessons.start(assignment=lesson)
    assert statuses(lesson)["Dev"] == "absent"
    assert lessons.arrive(student=students[3])
    assert sizes(lesson) == [4]


def test_a_latecomer_takes_over_from_a_computer_player_and_nobody_restarts(classroom, students):
    lesson = started(students[:3])
    match = lesson.matches.get()
    playing.send(match, 0)
    sign_in(students[3])
    assert table_of(students[3]).match == match == lesson.matches.get()
    assert 0 not in table_of(students[3]).waiting


def test_short_tables_keep_as_many_seats_as_there_are_children_to_come(classroom):
    students = cast.make_students(classroom, 11)
    lesson = started(students[:9])
    sign_in(*students[9:])
    assert sizes(lesson) == [4, 4, 3]
    assert "robot" not in " ".join(seating(lesson))


def test_children_who_would_fill_every_table_are_spread_so_that_a_latecomer_has_company(classroom):
    students = cast.make_students(classroom, 17)
    lesson = started(students[:16])
    sign_in(students[16])
    assert sizes(lesson) == [4, 4, 3, 3, 3]
    assert "robot" not in " ".join(seating(lesson))


def test_a_latecomer_with_only_robots_joins_classmates_after_one_game(classroom):
    students = cast.make_students(classroom, 5)
    lesson = started(students[:4], options={"rounds": 1})
    sign_in(students[4])
    for group in (students[:4], students[4:]):
        play_out(group[0])
        for child in group:
            lessons.play_again(assignment=lesson, student=child)
    assert len(table_of(students[4]).children) == 5


def test_latecomers_to_full_tables_share_a_new_one(classroom):
    students = cast.make_students(classroom, 6)
    lesson = started(students[:4])
    sign_in(*students[4:])
    assert seating(lesson)[1] == "Esme Finn robot"


def test_a_child_who_joins_the_class_mid_lesson_gets_a_seat(classroom, students):
    lesson = started(students)
    [new] = add_students(classroom=classroom, names=[Name("Zara")])
    assert statuses(lesson)["Zara"] == "absent"
    sign_in(new)
    assert statuses(lesson)["Zara"] == "in-progress"


def test_a_seat_given_by_hand_is_kept_for_a_late_child(classroom, students):
    ada, ben, cleo, dev = students
    lesson = lessons.create(classroom=classroom, game="frax")
    lessons.arrange(assignment=lesson, tables={ada.pk: 1, ben.pk: 2, cleo.pk: 1, dev.pk: 2})
    sign_in(ada)
    lessons.start(assignment=lesson)
    sign_in(dev, cleo, ben)
    assert seating(lesson) == ["Ada Cleo", "Dev Ben"]


def test_a_table_by_hand_cannot_be_bigger_than_the_game(classroom, students):
    lesson = lessons.create(classroom=classroom, game="capture")
    with pytest.raises(Refusal, match="Table 1 has too many"):
        lessons.arrange(assignment=lesson, tables={student.pk: 1 for student in students})


@pytest.mark.parametrize(("way", "pairs"), [("similar", [{0, 1}, {2, 3}]), ("mixed", [{0, 3}, {1, 2}])])
@pytest.mark.parametrize("is_started_early", [False, True])
def test_tables_follow_mastery(classroom, students, monkeypatch, way, pairs, is_started_early):
    rank = {students[n].pk: place for place, n in enumerate([2, 0, 3, 1])}
    monkeypatch.setattr(hooks, "_mastery", [lambda student_ids, game: rank])
    lesson = lessons.create(classroom=classroom, game="capture", seating=way)
    lessons.start(assignment=lesson, present=[] if is_started_early else students, chance=Random(2))
    sign_in(*students)
    found = [{rank[each.student_id] for each in table.sitters} for table in tables.latest(lesson).values()]
    assert sorted(found, key=min) == pairs


def test_mastery_comes_from_what_the_children_have_played(classroom, students):
    strong, weak = Child(slips=0), Child(guesses=1)
    play_session("war", dict(zip(students, (strong, weak, weak, strong), strict=True)), size=2)
    found = seating(started(students, "war", seating="similar"))
    assert sorted(sorted(each.split()) for each in found) == [["Ada", "Dev"], ["Ben", "Cleo"]]


def test_another_device_gets_the_same_seat_and_the_same_question(students):
    started(students)
    before = table_of(students[0])
    sign_in(students[0])
    after = table_of(students[0])
    assert (after.match, after.state, after.clock.stand_ins) == (before.match, before.state, ())


def test_signing_out_leaves_a_stand_in_until_the_child_is_back(students):
    by_hand(students)
    student_session.sign_out(student=students[1])
    assert table_of(students[0]).children == (0, 2, 3)
    sign_in(students[1])
    assert table_of(students[1]).children == (0, 1, 2, 3)


def test_one_table_can_have_another_level(classroom, students):
    lesson = lessons.create(classroom=classroom, game="frax", table_size=2, options={"deck": "easy"})
    lessons.set_table_options(assignment=lesson, table=2, options={"deck": "hard"})
    lessons.start(assignment=lesson, present=students)
    kit = catalogue.kit("frax")
    decks = [kit.settings(kit.full_options({"deck": level}), 2).deck for level in ("easy", "hard")]
    assert [table.state.settings.deck for table in tables.latest(lesson).values()] == decks


def test_only_a_games_table_fields_differ_by_table(classroom, students):
    lesson = lessons.create(classroom=classroom, game="frax")
    with pytest.raises(Refusal, match="can't be set for one table"):
        lessons.set_table_options(assignment=lesson, table=1, options={"rounds": 3})
