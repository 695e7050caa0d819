"""Static files live under /static/<version>/, so that modules which import each other always change together."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage


@cache
def current() -> str:
    """A digest of every static file. While debugging there is none, and edits show at once."""
    if settings.DEBUG:
        return ""
    digest = hashlib.sha256()
    found = [(name, storage.path(name)) for finder in finders.get_finders() for name, storage in finder.list([])]
    for name, path in sorted(found):
        content = Path(path).read_bytes()
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return f"v{digest.hexdigest()[:10]}"


class Storage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return _url(name or "", current())


@cache
def _url(name: str, version: str) -> str:
    return StaticFilesStorage().url(f"{version}/{name}")
