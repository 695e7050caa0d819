"""What privacy needs to know of the installation around it. `config` answers, from `AppConfig.ready`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Backups:
    folder: str
    most_kept: int  # of the nightly ones
    kept: int
    last_worked: datetime | None
    is_overdue: bool
    failure: str  # why the latest try failed, if it did
    # When the last automatic copy that holds a child who is erased now will go. None if there is no such copy.
    held_until: datetime | None


backups: Callable[[], Backups]
# Whether a table would notice if the database were held up now.
is_anyone_playing: Callable[[], bool]
