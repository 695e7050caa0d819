"""Getting an erased name out of SQLite's files.

Deleted rows are overwritten at once, but the log keeps the pages as they were until it is emptied, and a page that
once split can keep a stray copy of a row until the whole file is rewritten. That holds up every move, so it waits.
"""

import logging
import shutil
from pathlib import Path

from django.db import DatabaseError, connection
from django.utils import timezone

from classrooms.models import Erasure, Student
from classrooms.privacy import installation

logger = logging.getLogger(__name__)

QUICK_BYTES = 30 * 1024 * 1024  # rewritten in about a second
WAIT_FOR_READERS_MS = 250  # moves wait this long too


def keeps_traces() -> bool:
    return connection.vendor == "sqlite"


def is_clear() -> bool:
    return not (keeps_traces() and Erasure.objects.filter(is_in_file=True).exists())


def clear_if_quick() -> None:
    if keeps_traces():
        _clear(may_rewrite=_size() <= QUICK_BYTES and not installation.is_anyone_playing())


def clear_if_quiet() -> None:
    """A large file waits until no child is even signed in, since a lesson may be about to start."""
    if not is_clear():
        is_expected = _size() > QUICK_BYTES and Student.objects.filter(signed_in_until__gt=timezone.now()).exists()
        _clear(may_rewrite=not (is_expected or installation.is_anyone_playing()))


def _clear(*, may_rewrite: bool) -> None:
    try:
        waiting = list(Erasure.objects.filter(is_in_file=True).values_list("pk", flat=True))
        if _empty_the_log() and may_rewrite and _has_room():
            with connection.cursor() as cursor:
                cursor.execute("VACUUM")
            if _empty_the_log():
                Erasure.objects.filter(pk__in=waiting).update(is_in_file=False)
    except DatabaseError as error:
        logger.warning("An erased name may still be in the database's file (%s). It will be tried again.", error)


def _empty_the_log() -> bool:
    """False while something, such as a backup, is still reading the old pages."""
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")  # most of the work, while holding nobody up
        cursor.execute(f"PRAGMA busy_timeout={WAIT_FOR_READERS_MS}")
        try:
            is_busy, *_pages = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")
    return not is_busy


def _has_room() -> bool:
    """Rewriting makes a scratch copy, and another in the log. Running out would fill the disk for play too."""
    if shutil.disk_usage(_path().parent).free > 2 * _size():
        return True
    logger.warning("The disk is too full to rewrite the database's file, so an erased name may still be in it.")
    return False


def _path() -> Path:
    return Path(connection.settings_dict["NAME"])


def _size() -> int:
    return _path().stat().st_size
