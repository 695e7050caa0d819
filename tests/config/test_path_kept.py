"""The path through an upgrade and a backup."""

from io import StringIO

from django.core.management import call_command

from classrooms import classes, supports
from classrooms.models import Classroom, Student, Teacher
from games import path
from tests import cast
from tests.config.test_stored import STORED
from tests.games.path import walking


def test_the_path_is_closed_in_a_class_from_before_it_and_a_new_classs_is_backed_up(laptop, tmp_path):
    call_command("restore", STORED[0], stdout=StringIO())
    assert set(Classroom.objects.values_list("is_path_open", flat=True)) == {False}
    [student] = cast.make_students(classes.create_class(owner=Teacher.objects.get(), name="New"), 1)
    supports.save(student=student, has_bars=True)
    walking.play(student)
    unfinished = path.play_stage(student=student, stage_id="picture-pairs")

    call_command("backup", tmp_path / "backup", stdout=StringIO())
    walking.play(student, stage="picture-pairs")
    call_command("restore", tmp_path / "backup", "--overwrite", stdout=StringIO())
    assert (path.journey_of(student.pk).all_stars, Student.objects.get(pk=student.pk).has_bars) == (3, True)
    assert path.play_stage(student=student, stage_id="picture-pairs") == unfinished
