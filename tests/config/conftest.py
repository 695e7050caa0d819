import os
import shutil
from contextlib import ExitStack
from itertools import count

import pytest
from django.core.management import call_command

from tests.config.installations import Installation, OwnRedis, postgres_database


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Gives an installation of each kind that has been migrated, once, for others to copy."""
    made = {}

    def get(kind):
        if kind not in made:
            url = stack.enter_context(postgres_database()) if kind == "postgres" else ""
            with Installation(tmp_path_factory.mktemp(kind), url).connected() as made[kind]:
                call_command("migrate", verbosity=0)
        return made[kind]

    with ExitStack() as stack:
        yield get


@pytest.fixture
def install(tmp_path, migrated, django_db_blocker):
    """Makes an installation on "sqlite" or "postgres". A new one has no tables yet."""
    numbers = count()

    def make(kind, *, is_new=False):
        model, folder = None if is_new else migrated(kind), tmp_path / f"{kind}-{next(numbers)}"
        if kind == "postgres":
            return Installation(folder, stack.enter_context(postgres_database(model and model.database_url)))
        installation = Installation(folder, "")
        if model:
            shutil.copy(model.sqlite, installation.sqlite)
        return installation

    with django_db_blocker.unblock(), ExitStack() as stack:
        yield make


@pytest.fixture
def laptop(install):
    with install("sqlite").connected() as installation:
        yield installation


@pytest.fixture
def school(install):
    with install("postgres").connected() as installation:
        yield installation


@pytest.fixture
def either(request):
    """On the kind of database that this run uses. CI makes a run with each."""
    return request.getfixturevalue("school" if os.environ.get("DATABASE_URL", "").startswith("postgres") else "laptop")


@pytest.fixture
def own_redis(tmp_path):
    server = OwnRedis(tmp_path)
    server.start()
    yield server
    server.stop()
