import pytest

from tests import cast


@pytest.fixture
def ada(students):
    return students[0]


@pytest.fixture
def child(ada):
    return cast.client_for(ada)
