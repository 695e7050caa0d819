"""One event of a stored game, with the game before and after it."""

from dataclasses import dataclass
from typing import Any

from games.models import Event


@dataclass(frozen=True, slots=True)
class Step:
    record: Event  # its number, time, seat and who made it
    event: Any  # the rules' own event
    before: Any
    after: Any
