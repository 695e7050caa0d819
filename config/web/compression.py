"""Pages and pushed views are sent compressed: thirty devices share one weak access point."""

import re
import zlib
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from games.live.streams import Send

_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
_TEXT = re.compile(r"text/|[^;]*(json|javascript|svg|openapi)")


def is_accepted(accept_encoding: str) -> bool:
    return _GZIP.search(accept_encoding) is not None


def is_text(content_type: str) -> bool:
    return _TEXT.match(content_type) is not None


class CompressPages(GZipMiddleware):
    """Django pads each reply at random and masks its CSRF token, which is what makes this safe under HTTPS."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if is_text(response.get("Content-Type", "")) and is_accepted(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            return super().process_response(request, response)
        return response


def for_stream(scope: Mapping[str, Any], send: Send) -> Send:
    accepted = b",".join(value for name, value in scope["headers"] if name == b"accept-encoding")
    return _CompressedStream(send) if is_accepted(accepted.decode("latin-1")) else send


class _CompressedStream:
    """One gzip stream, flushed after each message so that the page can read it at once."""

    def __init__(self, send: Send) -> None:
        self.send = send
        # Every open stream holds one. These sizes take about 30 KB, where zlib's defaults take 260 KB.
        self.compressor = zlib.compressobj(level=3, wbits=16 + 12, memLevel=4)

    async def __call__(self, message: Mapping[str, Any]) -> None:
        if message["type"] == "http.response.start":
            return await self.send({**message, "headers": [*message["headers"], (b"content-encoding", b"gzip")]})
        # A full flush forgets the message, so that the size of the next tells an eavesdropper nothing about it.
        flush = zlib.Z_FULL_FLUSH if message.get("more_body") else zlib.Z_FINISH
        body = self.compressor.compress(message.get("body", b"")) + self.compressor.flush(flush)
        return await self.send({**message, "body": body})
