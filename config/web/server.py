"""uvicorn's server, accepting its own connections and ending its streams when it stops."""

import asyncio
import logging
import socket
from contextlib import suppress
from typing import Any

import uvicorn

from games.live import listeners

logger = logging.getLogger(__name__)

# After a failed accept, so that running out of sockets doesn't spin.
REST_SECONDS = 0.05


class Server(uvicorn.Server):
    """On Windows, asyncio's own loop closes the listening socket for good when one accept fails (cpython#93821).

    A tablet that drops off the Wi-Fi as it connects is enough.
    """

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self.accepting = [asyncio.create_task(self._accept(each)) for each in sockets or ()]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self.accepting:
            task.cancel()
        await asyncio.gather(*self.accepting, return_exceptions=True)
        # Streams never end by themselves, and would hold up the stop.
        for listener in listeners.everyone():
            listener.end()
        await super().shutdown(sockets)

    async def _accept(self, door: socket.socket) -> None:
        loop, is_failing = asyncio.get_running_loop(), False
        door.setblocking(False)
        async with asyncio.TaskGroup() as opening:
            while True:
                try:
                    connection, _address = await loop.sock_accept(door)
                except OSError as error:
                    if not is_failing:
                        logger.warning("A connection could not be accepted (%s).", error.strerror)
                    is_failing = True
                    await asyncio.sleep(REST_SECONDS)
                else:
                    is_failing = False
                    opening.create_task(self._open(connection))

    async def _open(self, connection: socket.socket) -> None:
        with suppress(OSError):  # the device has gone already
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
            return
        connection.close()

    def _protocol(self) -> asyncio.Protocol:
        protocol: Any = self.config.http_protocol_class
        made: asyncio.Protocol = protocol(
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
        return made
