import pytest

from tests import cast


@pytest.fixture
def teacher(owner):
    """A client signed in as the class's owner."""
    return cast.client_for(owner)


@pytest.fixture
def ada(students):
    return students[0]


@pytest.fixture
def administrator(db):
    return cast.make_teacher("Dr Head", "administrator")


@pytest.fixture
def coordinator(db):
    return cast.make_teacher("Mx Maths", "coordinator")
