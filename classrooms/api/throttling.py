"""An allowance for each person. Addresses are never counted, since a whole school shares one."""

from typing import Any

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from rest_framework.throttling import SimpleRateThrottle


class PersonThrottle(SimpleRateThrottle):
    """A teacher's tokens share one allowance. Each process counts for itself, so counting costs no query."""

    cache = LocMemCache("api-requests", {"OPTIONS": {"MAX_ENTRIES": 10_000}})

    def get_rate(self) -> str:
        return f"{settings.API_REQUESTS_A_MINUTE}/minute"

    def get_cache_key(self, request: Any, view: Any) -> str | None:
        return request.user and f"{type(request.user).__name__}-{request.user.pk}"
