"""The product's settings, with a data folder of the test run's own."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="fraction-table-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["FRACTION_TABLE_DATA"] = _folder

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

# A file, or a database of this run's own, so that a real server can share it with the test.
_database = DATABASES["default"]
_is_sqlite = _database["ENGINE"].endswith("sqlite3")
_database["TEST"] = {"NAME": f"{_folder}/test.sqlite3" if _is_sqlite else f"test_fraction_table_{os.getpid()}"}
if _is_sqlite:
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
# Ids repeat from test to test, so what one student sends would add up.
MOVES_A_SECOND = 100_000
REDIS_PREFIX = f"fraction-table-tests-{os.getpid()}"
CELERY_BROKER_URL = "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = {}
