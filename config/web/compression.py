"""Pages and pushed views are sent compressed: thirty devices share one weak access point."""

import re
import struct
import zlib
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.middleware.gzip import GZipMiddleware

from config.web.headers import Handler
from games.live.streams import Send

_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
_TEXT = re.compile(r"text/|[^;]*(json|javascript|svg|openapi)")
_GZIP_HEAD, _LAST_BLOCK = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff", b"\x03\x00"
_WINDOW = 13
# In bytes. Less than this would hardly shrink.
SHORT = 300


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


def compress_screens(get_response: Handler) -> Handler:
    """For a table's replies, which hold no token and so need no padding."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        accepted = request.META.get("HTTP_ACCEPT_ENCODING", "")
        if isinstance(response, JsonResponse) and len(response.content) >= SHORT and is_accepted(accepted):
            response.content = content = gzip_screen(response.content)
            response["Content-Encoding"], response["Content-Length"] = "gzip", len(content)
        return response

    return middleware


def gzip_screen(content: bytes) -> bytes:
    return _quickly(content, 16 + _WINDOW, zlib.Z_FINISH)


def for_stream(scope: Mapping[str, Any], send: Send) -> Send:
    accepted = b",".join(value for name, value in scope["headers"] if name == b"accept-encoding")
    return _CompressedStream(send) if is_accepted(accepted.decode("latin-1")) else send


class _CompressedStream:
    """One gzip stream of messages that are each compressed alone, so the page can read one at once.

    Then its size tells an eavesdropper nothing about the last, and an open stream holds no compressor.
    """

    def __init__(self, send: Send) -> None:
        self.send, self.head, self.checksum, self.size = send, _GZIP_HEAD, 0, 0

    async def __call__(self, message: Mapping[str, Any]) -> None:
        if message["type"] == "http.response.start":
            return await self.send({**message, "headers": [*message["headers"], (b"content-encoding", b"gzip")]})
        text = message.get("body", b"")
        self.checksum, self.size = zlib.crc32(text, self.checksum), (self.size + len(text)) % 2**32
        body, self.head = self.head + _blocks(text), b""
        if not message.get("more_body"):
            body += _LAST_BLOCK + struct.pack("<II", self.checksum, self.size)
        return await self.send({**message, "body": body})


def _blocks(text: bytes) -> bytes:
    """Deflate blocks (RFC 1951) that end on a whole byte."""
    if len(text) < SHORT:
        return struct.pack("<BHH", 0, len(text), 0xFFFF - len(text)) + text
    return _quickly(text, -_WINDOW, zlib.Z_SYNC_FLUSH)


def _quickly(text: bytes, wbits: int, flush: int) -> bytes:
    """zlib's defaults take longer to set up than a screen takes to compress."""
    compressor = zlib.compressobj(level=2, wbits=wbits, memLevel=5)
    return compressor.compress(text) + compressor.flush(flush)
