import pytest

from classrooms import privacy
from classrooms.names import Name
from classrooms.students import add_students
from tests import cast


@pytest.mark.parametrize(
    ("name", "typed", "left"),
    [
        (Name("Zoë", "O'Neill"), "Zoe's group, with o’neill", "…'s group, with …"),
        (Name("Will", "de la Cruz"), "WILL will sit by la Cruz", "… will sit by la …"),
        (Name("Ada", "Quill"), "Ada, not Ada Quill", "Ada, not …"),
        (Name("Jean-Luc", "Rivera"), "Ms Rivera and Luc", "Ms Rivera and …"),
        (Name("Al", "Bo", "12"), "Also 5/12", "Also 5/12"),
        (Name("Al", "Bo", "004100"), "Pupil 004100", "Pupil …"),
        (Name("小明", "王"), "给小明的练习", "给…的练习"),
        (Name("(.*", "[x"), "Year 5", "Year 5"),
        (Name("Ada", "Okafor"), "Ada Okafor", "Ada Okafor"),
    ],
)
def test_erasure_blots_out_the_name_where_it_can_be_nobody_elses(owner, name, typed, left):
    classroom, another = cast.make_class(owner, typed), cast.make_class(owner, typed)
    child, _classmate = add_students(classroom=classroom, names=[name, Name("Ada", "Okafor")])
    privacy.erase(student=child)
    classroom.refresh_from_db()
    another.refresh_from_db()
    assert (classroom.name, another.name) == (left, typed)
