"""A large import is worked out before its transaction, which then does little."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analytics.models import Note
from classrooms import bulk, retention, signing_in, students
from classrooms.models import Classroom, Enrolment, Import, ImportedStudent, Invitation, Student
from classrooms.names import Name
from classrooms.privacy import batches
from classrooms.rosters import records, school_import, school_list, undoing, working_out
from games.models import Assignment
from tests import cast, playing
from tests.classrooms.exports import spreadsheet


@pytest.fixture
def head(db):
    return cast.make_teacher(role="administrator")


def take_in(head, rooms):
    file = spreadsheet({(f"Class {at}", f"class{at}@example.org"): numbers for at, numbers in enumerate(rooms)})
    return school_import.carry_out(by=head, roster=school_list.for_a_school(school_list.everyone_in_file(file)))


def this_year(classes):
    return [range(4 * at, 4 * at + 4) for at in range(classes)]


def next_year(classes):
    return [range(at, 4 * classes, classes) for at in range(classes)]


def statements_under_the_lock(change):
    with CaptureQueriesContext(connection) as queries:
        change()
    return len(queries) - next(at for at, each in enumerate(queries) if each["sql"].startswith("SAVEPOINT"))


def test_a_new_year_and_its_undoing_hold_the_lock_for_no_more_statements_in_a_larger_school(head):
    def counts(classes):
        first = take_in(head, this_year(classes))
        found = [statements_under_the_lock(lambda: take_in(head, next_year(classes)))]
        assert Classroom.objects.exclude(archived_at=None).count() == classes
        found.append(
            statements_under_the_lock(lambda: undoing.undo(classroom=None, import_id=Import.objects.last().pk))
        )
        found.append(statements_under_the_lock(lambda: undoing.undo(classroom=None, import_id=first.plan.saved_as.pk)))
        assert not Student.objects.exists()
        return found

    assert counts(4) == counts(12)


def test_what_changes_while_an_import_is_worked_out_is_not_overwritten(head, monkeypatch):
    take_in(head, this_year(2))
    room, plan = Classroom.objects.get(name="Class 0"), school_import.plan

    def overtaken(**asked):
        planned = plan(**asked)
        if not Student.objects.filter(school_id="S0008").exists():
            students.add_students(classroom=room, names=[Name("Ines", "Babadu", "S0008")])
        return planned

    monkeypatch.setattr(school_import, "plan", overtaken)
    take_in(head, [[0, 1, 2, 3, 8], [4, 5, 6, 7]])
    assert Student.objects.filter(school_id="S0008").count() == 1


def test_an_import_that_fails_at_its_last_write_leaves_nothing(head, monkeypatch):
    take_in(head, this_year(4))
    before = [list(model.objects.order_by("pk").values()) for model in (Classroom, Student, Enrolment, Import)]
    write = bulk.Insertion.write

    def failing(self):
        write(self)
        if Import.objects.last().classes.filter(action="archived").exists():
            raise OSError

    monkeypatch.setattr(bulk.Insertion, "write", failing)
    with pytest.raises(OSError):  # noqa: PT011
        take_in(head, next_year(4))
    assert [list(model.objects.order_by("pk").values()) for model in (Classroom, Student, Enrolment, Import)] == before


def test_an_undoing_that_is_stopped_while_clearing_away_is_whole_and_is_finished_later(head, monkeypatch):
    def school():
        enrolments = Enrolment.objects.values_list("student", "classroom", "left_at")
        return set(enrolments), set(Classroom.objects.values_list("pk", "archived_at")), set(Invitation.objects.all())

    def stop(*_given, **_more):
        raise KeyboardInterrupt

    first, before = take_in(head, this_year(4)).plan.saved_as, school()
    second = take_in(head, next_year(4)).plan.saved_as
    with monkeypatch.context() as patch:
        patch.setattr(batches, "delete", stop)
        with pytest.raises(KeyboardInterrupt):
            undoing.undo(classroom=None, import_id=second.pk)
    assert (school(), undoing.latest(None)) == (before, first)
    assert len(records.imports(Student.objects.first())) == 1
    assert (Classroom.even_if_deleted.count(), ImportedStudent.objects.count()) == (8, 32)
    retention.run()
    assert (Classroom.even_if_deleted.count(), ImportedStudent.objects.count()) == (4, 16)
    assert (school(), list(Import.even_if_undone.all())) == (before, [first])


def test_an_undoing_leaves_nothing_of_the_import(head):
    undoing.undo(classroom=None, import_id=take_in(head, this_year(2)).plan.saved_as.pk)
    assert [model._base_manager.count() for model in (Classroom, Student, Import, Invitation)] == [0, 0, 0, 0]


def test_a_child_renamed_while_an_undoing_is_worked_out_keeps_that_name(head, monkeypatch):
    take_in(head, this_year(2))
    done, reshuffle = take_in(head, next_year(2)).plan.saved_as, undoing.Reshuffle

    def overtaken(steps):
        Student.objects.update(given="Ines")
        return reshuffle(steps)

    monkeypatch.setattr(undoing, "Reshuffle", overtaken)
    undoing.undo(classroom=None, import_id=done.pk)
    assert {name[:4] for pair in Student.objects.values_list("given", "display_name") for name in pair} == {"Ines"}


def test_rows_keep_their_own_links_across_statements(head, monkeypatch):
    monkeypatch.setattr(bulk.scratch, "is_open", lambda: False)
    monkeypatch.setattr(bulk, "ROWS_A_STATEMENT", 3)
    take_in(head, this_year(4))
    found = Enrolment.objects.values_list("student__school_id", "classroom__name")
    assert sorted(found) == [(f"S{number:04}", f"Class {number // 4}") for number in range(16)]


def test_a_new_year_ends_the_games_and_sign_ins_of_the_old_one(head):
    take_in(head, this_year(4))
    match = playing.open_table("frax", students.register(Classroom.objects.get(name="Class 0")))
    at_home = students.register(Classroom.objects.get(name="Class 1"))[0]
    device = cast.client_for(at_home)
    take_in(head, next_year(4))
    match.refresh_from_db()
    assert (match.assignment.status, bool(match.finished_at)) == (Assignment.Status.ENDED, True)
    assert device.get("/play/").status_code == 302


def test_a_child_who_is_moved_during_a_lesson_gives_up_their_seat(head):
    take_in(head, this_year(2))
    match = playing.open_table("frax", students.register(Classroom.objects.get(name="Class 0")))
    take_in(head, [[0, 1, 2], [3, 4, 5, 6, 7]])
    seated = match.occupancies.filter(last_event=None, student__isnull=False)
    assert sorted(seated.values_list("student__school_id", flat=True)) == ["S0000", "S0001", "S0002"]


def under_the_lock(change):
    """The statements of its first transaction, each with how many values it was sent."""
    found, depth, is_over = [], len(connection.atomic_blocks), False

    def note(execute, sql, given, many, context):
        nonlocal is_over
        if len(connection.atomic_blocks) > depth and not is_over:
            found.append((sql, sum(map(len, given)) if many else len(given or ())))
        is_over = is_over or (bool(found) and len(connection.atomic_blocks) == depth)
        return execute(sql, given, many, context)

    with connection.execute_wrapper(note):
        change()
    return found


def undo_the_last():
    undoing.undo(classroom=None, import_id=Import.objects.last().pk)


@pytest.mark.sqlite
def test_no_value_of_a_childs_is_sent_under_the_lock(head):
    def values(size):
        years = ([range(size), range(size, 2 * size)], [range(0, 2 * size, 2), range(1, 2 * size, 2)])
        changes = [*(lambda rooms=rooms: take_in(head, rooms) for rooms in years), undo_the_last, undo_the_last]
        return [sum(count for _sql, count in under_the_lock(each)) for each in changes]

    assert values(12) == values(40)


@pytest.mark.sqlite
def test_the_names_that_waited_in_temporary_tables_are_gone_however_an_import_ends(head, monkeypatch):
    take_in(head, this_year(2))
    monkeypatch.setattr(bulk.Insertion, "write", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        take_in(head, next_year(2))
    assert connection.cursor().execute("SELECT name FROM temp.sqlite_master").fetchall() == []


def test_new_children_and_known_ones_keep_their_own_links_in_one_import(head):
    take_in(head, this_year(2))
    undoing.undo(classroom=None, import_id=take_in(head, this_year(3)).plan.saved_as.pk)  # leaves a gap in the ids
    rooms = [[0, 20, 1, 2], [21, 4, 5, 6, 7], [22, 3, 23]]
    record = take_in(head, rooms).plan.saved_as
    found = set(Enrolment.objects.filter(left_at=None).values_list("student__school_id", "classroom__name"))
    assert found == {(f"S{number:04}", f"Class {at}") for at, numbers in enumerate(rooms) for number in numbers}
    assert {(each.after[2], each.class_after.name) for each in record.students.all()} <= found
    assert all(each.after[2] == each.student.school_id for each in record.students.all())


@pytest.mark.sqlite
def test_the_rolls_are_not_read_under_the_lock_if_nobody_has_taken_a_turn(head):
    take_in(head, this_year(2))
    assert not any("group_concat" in sql for sql, _count in under_the_lock(undo_the_last))


def test_a_change_at_the_last_moment_is_seen_and_the_work_is_done_again_outside_the_lock(head, monkeypatch):
    take_in(head, this_year(2))
    room, plan, depths = Classroom.objects.get(name="Class 0"), school_import.plan, []

    def overtake(stage, *_counts):
        if stage == "Saving." and len(depths) == 1:
            students.add_students(classroom=room, names=[Name("Ines", "Babadu", "S0008")])

    monkeypatch.setattr(working_out.jobs, "progress", overtake)
    monkeypatch.setattr(school_import, "plan", lambda **x: depths.append(len(connection.atomic_blocks)) or plan(**x))
    take_in(head, [[0, 1, 2, 3, 8], [4, 5, 6, 7, 9]])
    assert Student.objects.filter(school_id="S0008").count() == 1
    assert depths == [len(connection.atomic_blocks)] * 2


@pytest.fixture
def left_behind(head, monkeypatch):
    """The children of an import whose undoing was stopped after its one transaction."""
    take_in(head, this_year(2))
    with monkeypatch.context() as patch:
        patch.setattr(batches, "change", lambda *_given, **_more: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            undo_the_last()
    return list(Student.objects.all())


def test_the_children_of_an_undone_import_are_out_of_reach_until_they_are_deleted(head, left_behind):
    child, room = left_behind[0], cast.make_class(head)
    assert (len(left_behind), Student.objects.in_sight().count(), Student.objects.managed_by(head).count()) == (8, 0, 0)
    assert signing_in.card_holder(child.card_key) is None
    with pytest.raises(Student.DoesNotExist):
        students.move(student=child, to=room)
    retention.run()
    assert [model._base_manager.count() for model in (Student, ImportedStudent, Import)] == [0, 0, 0]


def test_a_later_import_makes_those_children_afresh_and_leaves_them_to_be_deleted(head, left_behind):
    Import.even_if_undone.update(made_at=timezone.now() - 2 * undoing.UNDO_LASTS)
    take_in(head, this_year(2))
    retention.run()
    assert (Student.objects.count(), set(Student.objects.all()) & set(left_behind)) == (8, set())


@pytest.mark.django_db(transaction=True)
def test_a_note_that_arrives_after_an_undoing_goes_with_its_child(head, left_behind):
    Note.objects.create(student=left_behind[3], classroom=cast.make_class(head), text="Sits at the front.")
    retention.run()
    assert [model._base_manager.count() for model in (Student, Note, Import)] == [0, 0, 0]
