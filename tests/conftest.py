import pytest
from django.db import connection
from hypothesis import HealthCheck, settings

from classrooms.privacy.pending_views import PendingViews
from tests import cast, clocks, serving
from tests.seeded import seeded_source

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="a skipped test fails, as in CI")


def pytest_collection_modifyitems(items):
    if connection.vendor != "sqlite":
        items[:] = [each for each in items if not each.get_closest_marker("sqlite")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skips are not allowed: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def time_of_day(request):
    """A test that shares its data with other processes must share their clock. Any other has a clock of its own."""
    marks = {mark.name for mark in request.node.iter_markers()}
    if "real_clock" in marks or {"server", "install", "either"} & set(request.fixturenames):
        clocks.keep_clear_of_midnight(240 if marks & {"slow", "installs"} else 90)
        yield
    else:
        with clocks.school_day():
            yield


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr("games.randomness.source", seeded_source())


@pytest.fixture(autouse=True)
def no_earlier_views(monkeypatch):
    monkeypatch.setattr("classrooms.privacy.log.views", PendingViews())


@pytest.fixture
def owner(db):
    return cast.make_teacher()


@pytest.fixture
def teammate(classroom):
    teacher = cast.make_teacher("Mr Chen")
    classroom.co_teachers.add(teacher)
    return teacher


@pytest.fixture
def outsider(db):
    return cast.make_teacher("Mrs Elsewhere")


@pytest.fixture
def classroom(owner):
    return cast.make_class(owner)


@pytest.fixture
def students(classroom):
    """Ada, Ben, Cleo and Dev."""
    return cast.make_students(classroom, 4)


@pytest.fixture
def server(transactional_db, tmp_path):
    """A real `serve` on the test's own database; with REDIS_URL, a real Celery worker too."""
    with serving.running(tmp_path, serving.shared_environment(tmp_path)) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()
