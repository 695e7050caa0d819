"""Pages and pushed views are sent compressed: thirty devices share one weak access point."""

import re
import struct
import zlib
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from games.live.streams import Send

_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
_TEXT = re.compile(r"text/|[^;]*(json|javascript|svg|openapi)")
_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"
_WORTH_COMPRESSING = 300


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
    """One gzip stream whose messages are compressed apart, so that an idle stream holds no compressor (256 KB)."""

    def __init__(self, send: Send) -> None:
        self.send = send
        self.opening = _GZIP_HEADER
        self.checksum = self.size = 0

    async def __call__(self, message: Mapping[str, Any]) -> None:
        if message["type"] == "http.response.start":
            return await self.send({**message, "headers": [*message["headers"], (b"content-encoding", b"gzip")]})
        plain = message.get("body", b"")
        self.checksum, self.size = zlib.crc32(plain, self.checksum), self.size + len(plain)
        body = self.opening + _block(plain)
        self.opening = b""
        if not message.get("more_body"):
            body += _LAST_BLOCK + struct.pack("<II", self.checksum, self.size % 2**32)
        return await self.send({**message, "body": body})


def _block(plain: bytes) -> bytes:
    if len(plain) < _WORTH_COMPRESSING:
        return struct.pack("<BHH", 0, len(plain), len(plain) ^ 0xFFFF) + plain  # deflate's stored block
    compressor = zlib.compressobj(level=3, wbits=-zlib.MAX_WBITS, memLevel=6)
    return compressor.compress(plain) + compressor.flush(zlib.Z_SYNC_FLUSH)
