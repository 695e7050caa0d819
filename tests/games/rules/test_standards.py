import pytest

from classrooms.models.classroom import Curriculum
from games.rules.skills import SKILLS
from games.rules.standards import STANDARDS, standards_for


def codes(*args):
    return [each.code for each in standards_for(*args)]


@pytest.mark.parametrize("curriculum", Curriculum.values)
def test_every_skill_serves_a_standard_and_no_standard_names_another_skill(curriculum):
    assert {skill for each in STANDARDS[curriculum] for skill in each.skills} == set(SKILLS)


def test_a_class_is_told_the_standard_nearest_its_grade():
    assert codes("compare", "common-core") == ["3.NF.A.3d", "4.NF.A.2"]
    assert codes("compare", "common-core", 3) == ["3.NF.A.3d"]
    assert codes("compare", "common-core", 5) == ["4.NF.A.2"]
    assert codes("compare", "england", 3) == ["Y3.6"]
    assert codes("add-unlike", "england", 5) == ["Y6.3"]
