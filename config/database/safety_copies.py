"""Copies that nobody asked for, made before an upgrade or a restore.

They may hold children who are erased later, so they don't last. Erasing doesn't delete them at once, because after a
mistaken restore one of them is all that is left of a term's work.
"""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.db import connection
from django.utils import timezone

from config.database import backup
from config.database.backup_file import SUFFIX
from config.database.progress import Report

MOST_KEPT = 3
KEPT_FOR = timedelta(days=30)

_STAMP = r"(\d{4}-\d\d-\d\d-\d{6})"
# A `.part` is what a backup leaves when it is killed. A copy that someone has renamed is theirs, and stays.
_COPY = re.compile(rf"before-(?:upgrade|restore)-{_STAMP}(?:_\d+)?{re.escape(SUFFIX)}")
_UNFINISHED = re.compile(rf"(?!nightly-).*-{_STAMP}(?:_\d+)?{re.escape(SUFFIX)}\.\w+\.part")
_SET_ASIDE = re.compile(rf".*\.replaced-{_STAMP}(?:-wal|-shm)?")


def make(*, before: str, report: Report, keep: Path | None = None) -> Path:
    folder, name = backup.usual_folder(), f"before-{before}"
    path = backup.new_path(folder, name)
    backup.back_up(path=path, report=report)
    alike = (each for each in folder.glob(f"{name}-*") if _COPY.fullmatch(each.name))
    for each in sorted(each for each in alike if each not in (path, keep))[: 1 - MOST_KEPT]:
        each.unlink()
    return path


def set_database_aside() -> Path:
    """For a SQLite file that can't be read into a backup: a damaged one, or a newer version's."""
    connection.close()
    name = connection.settings_dict["NAME"]
    aside = f"{name}.replaced-{timezone.now():{backup.STAMP}}"
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{name}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return Path(aside)


def where(path: Path) -> str:
    return f"{path} (kept for up to {KEPT_FOR.days} days)"


def delete_old() -> None:
    for path, end in ends().items():
        if end < timezone.now():
            path.unlink(missing_ok=True)


def ends() -> dict[Path, datetime]:
    """When each copy's time is up."""
    found = [
        (each, _COPY.fullmatch(each.name) or _UNFINISHED.fullmatch(each.name)) for each in backup.in_usual_folder()
    ]
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        beside = (each for each in database.parent.iterdir() if each.name.startswith(f"{database.name}."))
        found += [(each, _SET_ASIDE.fullmatch(each.name)) for each in beside]
    return {
        path: datetime.strptime(name[1], backup.STAMP).replace(tzinfo=UTC) + KEPT_FOR for path, name in found if name
    }
