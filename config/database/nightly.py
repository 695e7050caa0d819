"""A backup every night, unasked. A laptop that was off at night makes it when it next starts."""

import logging
import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error
from django.db.models import Max
from django.utils import timezone

from classrooms.models import Classroom, Erasure, Student
from classrooms.privacy.installation import Backups
from classrooms.school.time_zone import school_zone
from config.database import backup, safety_copies
from config.database.backup_file import SUFFIX
from games.activity import is_anyone_playing

logger = logging.getLogger(__name__)

NIGHT = time(1)
# Until then a backup waits for a moment when nobody is playing.
OVERDUE = timedelta(hours=48)
WORKED, FAILED = "backup-worked.txt", "backup-failed.txt"
_NAME = re.compile(rf"nightly-(\d{{4}}-\d\d-\d\d-\d{{6}})(?:_\d+)?{re.escape(SUFFIX)}(\.\w+\.part)?")


def back_up_if_due() -> None:
    made = _made()
    newest = max(made.values(), default=None)
    is_due = newest < _last_night() if newest else _has_real_children()
    if is_due and (_is_overdue(newest) or not is_anyone_playing()):
        _back_up()
    _delete_old()


def status() -> Backups:
    made = _made()
    # The folder may be out of reach, so a note in the data folder also says when.
    noted = [datetime.fromisoformat(text)] if (text := _read(WORKED)) else []
    newest = max([*made.values(), *noted], default=None)
    ends = list(safety_copies.ends().values())
    if newest or _made(is_whole=False):
        ends.append(timezone.now() + timedelta(days=settings.BACKUPS_KEPT))
    return Backups(
        folder=str(_folder()),
        most_kept=settings.BACKUPS_KEPT,
        kept=len(made),
        last_worked=newest,
        is_overdue=_is_overdue(newest),
        failure=_read(FAILED),
        held_until=max(ends, default=None),
    )


def _back_up() -> None:
    try:
        # A folder of the school's choosing is never made: it may be on a drive that isn't plugged in.
        folder = _folder() if settings.BACKUP_FOLDER else backup.usual_folder()
        backup.back_up(path=backup.new_path(folder, "nightly"), report=logger.debug)
    except (CommandError, Error, OSError) as error:
        logger.error("The nightly backup failed, and will be tried again in an hour. %s", error)
        _write(FAILED, str(error))
    else:
        _write(WORKED, timezone.now().isoformat())
        _write(FAILED, "")


def _delete_old() -> None:
    """Past the number kept, or holding a child who was erased that many days ago. The newest always stays."""
    now, made = timezone.now(), _made()
    long_ago = Erasure.objects.filter(at__lte=now - timedelta(days=settings.BACKUPS_KEPT))
    erased_at = long_ago.aggregate(last=Max("at"))["last"]
    for place, path in enumerate(sorted(made, reverse=True)):
        if place >= settings.BACKUPS_KEPT or (place and erased_at and made[path] <= erased_at):
            path.unlink(missing_ok=True)
    for path, begun in _made(is_whole=False).items():
        if begun < now - timedelta(hours=12):  # its process was killed
            path.unlink(missing_ok=True)


def _made(*, is_whole: bool = True) -> dict[Path, datetime]:
    """A backup that someone has renamed is theirs. One dated in the future was made while the clock was wrong."""
    names = ((path, _NAME.fullmatch(path.name)) for path in _folder().glob("nightly-*"))
    made = {
        path: datetime.strptime(name[1], backup.STAMP).replace(tzinfo=UTC)
        for path, name in names
        if name and is_whole == (name[2] is None)
    }
    return {path: at for path, at in made.items() if at <= timezone.now()}


def _last_night() -> datetime:
    now = timezone.now().astimezone(school_zone())
    night = datetime.combine(now.date(), NIGHT, now.tzinfo)
    return night if night <= now else night - timedelta(days=1)


def _is_overdue(newest: datetime | None) -> bool:
    children = Classroom.objects.filter(is_sample=False, enrolments__isnull=False)
    since = newest or children.order_by("enrolments__joined_at").values_list("enrolments__joined_at", flat=True).first()
    return since is not None and since < timezone.now() - OVERDUE


def _has_real_children() -> bool:
    return Student.objects.filter(enrolments__classroom__is_sample=False).exists()


def _folder() -> Path:
    return Path(settings.BACKUP_FOLDER or Path(settings.DATA_FOLDER) / "backups")


def _read(note: str) -> str:
    path = Path(settings.DATA_FOLDER) / note
    return path.read_text(encoding="utf-8") if path.exists() else ""


def _write(note: str, text: str) -> None:
    with suppress(OSError):  # a full disk is in the server's log, and soon shows as an overdue backup
        (Path(settings.DATA_FOLDER) / note).write_text(text, encoding="utf-8")
