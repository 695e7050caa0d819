import socket
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connections

from classrooms.invitations import first_teacher_path
from config import built_in_worker, network
from config.demo import add_sample_class
from games.live import listeners


class Command(BaseCommand):
    help = "Brings the database up to date and serves Fraction Table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="open it to the classroom's network")
        parser.add_argument("--demo", action="store_true", help="add a sample class of simulated children")

    def handle(self, *args: Any, port: int, lan: bool, demo: bool, **options: Any) -> None:
        with network.listen("0.0.0.0" if lan else "127.0.0.1", port) as door:
            port = door.getsockname()[1]
            try:
                call_command("migrate", verbosity=0, interactive=False)
            except OperationalError as error:
                raise CommandError(f"The database can't be opened: {error}") from error
            if demo:
                add_sample_class(report=self.stdout.write)
            if lan and (address := network.lan_address()):
                settings.LAN_URL = f"http://{address}:{port}"
            self.welcome(settings.PUBLIC_URL or f"http://127.0.0.1:{port}", lan=lan)
            connections.close_all()
            if not settings.REDIS_URL:
                built_in_worker.start()
            config = uvicorn.Config(
                "config.asgi:application",
                lifespan="on",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=3,
            )
            with suppress(KeyboardInterrupt):
                Server(config).run(sockets=[door])

    def welcome(self, address: str, *, lan: bool) -> None:
        self.stdout.write(f"Fraction Table is at {address}/ (Ctrl+C stops it).")
        if settings.LAN_URL:
            self.stdout.write(f"The classroom reaches it at {settings.LAN_URL}/")
        elif lan:
            self.stdout.write("This machine seems to be on no network, so other devices can't reach it yet.")
        elif not settings.PUBLIC_URL:
            self.stdout.write("Only this machine can reach it. For a classroom, start it with --lan.")
        if path := first_teacher_path():
            self.stdout.write(f"Create the first teacher, once, at {address}{path}")
        self.stdout.flush()


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Streams never end by themselves, and would hold up the stop.
        for listener in listeners.everyone():
            listener.end()
        await super().shutdown(sockets)
