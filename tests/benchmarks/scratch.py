"""A database of a benchmark's own, which is gone when it ends."""

import os
from contextlib import contextmanager

import django


def set_up_django():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


@contextmanager
def scratch_database():
    set_up_django()
    from django.test.utils import setup_databases, teardown_databases

    made = setup_databases(verbosity=0, interactive=False)
    try:
        yield
    finally:
        teardown_databases(made, verbosity=0)
