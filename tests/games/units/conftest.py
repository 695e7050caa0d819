import pytest

from games import units
from tests import cast


@pytest.fixture
def teacher(owner):
    return cast.client_for(owner)


@pytest.fixture
def plan(classroom, students):
    return units.choose(classroom=classroom, unit="grade-4")
