"""WhiteNoise, serving straight from the installed apps: compressed in memory, with nothing to collect or build."""

import gzip
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from config.web import compression, static_version

FOREVER = "public, max-age=31536000, immutable"


class StaticFiles(WhiteNoiseMiddleware):
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if settings.DEBUG or not request.path_info.startswith(self.static_prefix):
            return super().__call__(request)  # type: ignore[no-any-return]
        # Another version's address finds nothing, rather than a file that a browser would keep under the wrong name.
        versioned = f"{self.static_prefix}{static_version.current()}/"
        is_versioned = request.path_info.startswith(versioned)
        path = self.static_prefix + request.path_info.removeprefix(versioned) if is_versioned else request.path_info
        if (file := self.files.get(path)) is None:
            return HttpResponse("No such file.\n", "text/plain", status=404, headers={"Cache-Control": "no-store"})
        response = _compressed(file, request) or self.serve(file, request)
        if response.status_code < 400:
            response["Cache-Control"] = FOREVER if is_versioned else "no-cache"
        response["Vary"] = "Accept-Encoding"
        return response


def _compressed(file: StaticFile, request: HttpRequest) -> HttpResponse | None:
    is_plain_get = request.method == "GET" and "Range" not in request.headers
    if not (is_plain_get and compression.is_accepted(request.headers.get("Accept-Encoding", ""))):
        return None
    path, headers = file.get_path_and_headers({})
    content_type = dict(headers)["Content-Type"]
    if not compression.is_text(content_type):
        return None
    content = _read_compressed(path)
    return HttpResponse(content, content_type, headers={"Content-Encoding": "gzip", "Content-Length": len(content)})


@cache
def _read_compressed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)
