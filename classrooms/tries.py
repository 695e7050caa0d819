"""Slowing down guesses at one secret, without touching anybody else's."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from classrooms.models import Tries


@dataclass(frozen=True, slots=True)
class Limit:
    """After `free` wrong tries comes a wait of `first_wait` seconds, which doubles each time up to `longest_wait`."""

    name: str
    free: int
    first_wait: int
    longest_wait: int
    memory: timedelta

    def take_turn(self, who: object) -> int:
        """Counts a try as wrong until `forgive` says otherwise, so that tries sent together all count.

        Gives 0, or the seconds to wait if it is too soon, and then the try must not be looked at.
        """
        now = timezone.now()
        with transaction.atomic():
            Tries.objects.filter(forget_at__lte=now).delete()
            tries, _is_new = Tries.objects.select_for_update().get_or_create(
                key=self._key(who), defaults={"wait_until": now, "forget_at": now + self.memory}
            )
            if tries.count >= self.free and tries.wait_until > now:
                return math.ceil((tries.wait_until - now).total_seconds())
            tries.count += 1
            if tries.count >= self.free:
                tries.wait_until = now + self.wait_after(tries.count)
            tries.save()
        return 0

    def wait_after(self, count: int) -> timedelta:
        if count < self.free:
            return timedelta()
        return timedelta(seconds=min(self.first_wait * 2 ** min(count - self.free, 20), self.longest_wait))

    def forgive(self, who: object) -> None:
        Tries.objects.filter(key=self._key(who)).delete()

    def give_back(self, who: object) -> None:
        """Uncounts one try that turned out not to be wrong, and leaves the others counted."""
        Tries.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1, wait_until=timezone.now())

    def count(self, who: object) -> int:
        recent = Tries.objects.filter(key=self._key(who), forget_at__gt=timezone.now()).first()
        return recent.count if recent else 0

    def wait(self, who: object) -> int:
        return self.waits([who]).get(who, 0)

    def waits(self, everyone: Iterable[object]) -> dict[object, int]:
        """Seconds left, for those who must wait."""
        now, keys = timezone.now(), {self._key(who): who for who in everyone}
        waiting = Tries.objects.filter(key__in=keys, wait_until__gt=now, forget_at__gt=now)
        return {keys[tries.key]: math.ceil((tries.wait_until - now).total_seconds()) for tries in waiting}

    def _key(self, who: object) -> str:
        return f"{self.name}:{hashlib.sha256(str(who).encode(errors='replace')).hexdigest()[:40]}"


# These three are counted in `picture_tries`, which says what each is for.
PICTURES = Limit("pictures", free=4, first_wait=10, longest_wait=300, memory=timedelta(hours=12))
PICTURES_ON_A_DEVICE = Limit("device", free=8, first_wait=30, longest_wait=900, memory=PICTURES.memory)
PICTURES_ON_NEW_DEVICES = Limit("new", free=10, first_wait=30, longest_wait=900, memory=PICTURES.memory)
# By network address, which a whole school shares: far more than its children could mistype.
CLASS_CODES = Limit("codes", free=600, first_wait=2, longest_wait=2, memory=timedelta(minutes=10))
# Short, since a child who knows the teacher's address mustn't be able to hold up the lesson.
PASSWORDS = Limit("passwords", free=6, first_wait=5, longest_wait=60, memory=timedelta(hours=12))
# Guesses at one account from every network together. Its wait is the shorter, so that no one network can keep it up.
PASSWORDS_FROM_ANYWHERE = Limit("anywhere", free=30, first_wait=10, longest_wait=10, memory=timedelta(hours=12))
RESET_MAIL = Limit("reset", free=3, first_wait=600, longest_wait=3600, memory=timedelta(hours=12))
