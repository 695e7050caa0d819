"""How large a request may be, and receiving one without tying up a thread."""

import asyncio
from collections.abc import Awaitable, Callable
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.web.headers import Handler
from config.web.refusals import refuse
from games.live.streams import Message, Receive, Send

MEGABYTE = 1024 * 1024
LARGEST_HEAD = 64 * 1024
# A sender who is silent for this long has gone.
PATIENCE_SECONDS = 60

App = Callable[[Message, IO[bytes], Send], Awaitable[None]]


def largest_body(content_type: str) -> int:
    is_upload = content_type.lower().startswith("multipart/form-data")
    return int(settings.LARGEST_UPLOAD if is_upload else settings.LARGEST_REQUEST)


def refuse_large_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        length, largest = str(request.META.get("CONTENT_LENGTH", "")), largest_body(request.content_type or "")
        if length.isdecimal() and int(length) > largest:
            detail = _("The most that can be sent at once is %(size)s MB. Send a smaller file, or less text.")
            detail %= {"size": largest // MEGABYTE}
            return refuse(request, status=413, code="too-large", title=_("That is too large"), detail=detail)
        return get_response(request)

    return middleware


async def receive_whole(app: App, scope: Message, receive: Receive, send: Send) -> None:
    """Calls `app` once the body is here. Otherwise a few uploads on weak Wi-Fi would hold all of its threads."""
    headers = dict(scope["headers"])
    if b"content-length" not in headers and b"transfer-encoding" not in headers:
        return await app(scope, BytesIO(), send)
    largest = largest_body(headers.get(b"content-type", b"").decode("latin-1"))
    size = int(headers.get(b"content-length", 0))
    with BytesIO() if 0 < size <= MEGABYTE else SpooledTemporaryFile(MEGABYTE) as body:
        if size <= largest:
            if not await _receive_into(body, receive, largest):
                return await _give_up(send)
            size = body.tell()
            body.seek(0)

        if b"transfer-encoding" in headers:
            # Django refuses a large request by this header, unread. A chunked one has none of its own.
            kept = [each for each in scope["headers"] if each[0] not in (b"content-length", b"transfer-encoding")]
            scope = {**scope, "headers": [*kept, (b"content-length", b"%d" % size)]}
        return await app(scope, body, send)


async def _receive_into(body: IO[bytes], receive: Receive, largest: int) -> bool:
    """Stops once there is too much. False if the sender went away."""
    while body.tell() <= largest:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            return False
        if message["type"] == "http.disconnect":
            return False
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            break
    return True


async def _give_up(send: Send) -> None:
    await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
    await send({"type": "http.response.body"})


class BoundedHead(HttpToolsProtocol):
    """uvicorn's fast parser, which by itself takes an address and headers of any size."""

    head_size: int | None = None  # None between one request's headers and the next request

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.head_size = 0

    def on_headers_complete(self) -> None:
        self.head_size = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        # In pieces, so that the limit doesn't depend on how much the network hands over at once.
        for start in range(0, len(data), LARGEST_HEAD // 4):
            if self.transport.is_closing():
                return
            super().data_received(piece := data[start : start + LARGEST_HEAD // 4])
            if self.head_size is not None:
                self.head_size += len(piece)
                if self.head_size >= LARGEST_HEAD:
                    self.send_400_response(f"The address and headers are longer than {LARGEST_HEAD // 1024} KB.")
