import pytest

from tests import cast


@pytest.fixture
def classroom(owner):
    return cast.make_class(owner, grade=5)
