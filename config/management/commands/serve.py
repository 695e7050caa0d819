from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.db import connection, connections

from classrooms.invitations import first_teacher_path
from config import built_in_worker, network
from config.database import sharing, upgrade
from config.management.base import DatabaseCommand
from config.web.request_size import BoundedHead
from config.web.server import Server as Server


class Command(DatabaseCommand):
    help = "Brings the database up to date and serves Fraction Table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="open it to the classroom's network")
        parser.add_argument("--demo", action="store_true", help="add a sample class of simulated children")

    def handle(self, *args: Any, port: int, lan: bool, demo: bool, **options: Any) -> None:
        network.allow_many_connections()
        with suppress(KeyboardInterrupt), ExitStack() as held:
            door = held.enter_context(network.listen("0.0.0.0" if lan else "127.0.0.1", port))
            port = door.getsockname()[1]
            if lan and (address := network.lan_address()):
                settings.LAN_URL = f"http://{address}:{port}"
            with sharing.turn():
                upgrade.bring_up_to_date(report=self.report)
                self.warn_of_another()
                held.enter_context(sharing.in_use())
                if demo:
                    from config.demo import add_sample_class  # the simulation is no use in memory otherwise

                    add_sample_class(report=self.report)
                self.welcome(f"http://127.0.0.1:{port}", lan=lan)
            connections.close_all()
            if not settings.REDIS_URL:
                built_in_worker.start()
            config = uvicorn.Config(
                "config.asgi:application",
                http=BoundedHead,
                lifespan="on",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=3,
            )
            Server(config).run(sockets=[door])

    def warn_of_another(self) -> None:
        if not settings.REDIS_URL and sharing.is_used_by_another():
            self.report(
                f"Fraction Table is already running on the database {connection.settings_dict['NAME']}. That does no "
                "harm, but give a class just one address: moves cross from one server to the other slowly."
            )

    def welcome(self, address: str, *, lan: bool) -> None:
        lines = [f"Fraction Table is at {address}/ (Ctrl+C stops it)."]
        if settings.PUBLIC_URL:
            lines.append(f"Its public address is {settings.PUBLIC_URL}/")
        elif settings.LAN_URL:
            lines.append(f"The classroom reaches it at {settings.LAN_URL}/")
        elif lan:
            lines.append("This machine seems to be on no network, so other devices can't reach it yet.")
        else:
            lines.append("Only this machine can reach it. For a classroom, start it with --lan.")
        if settings.REDIS_URL:
            lines.append("With Redis, reports need `fraction-table worker` and `fraction-table beat` running too.")
        if path := first_teacher_path():
            lines.append(f"Create the first teacher, once, at {settings.PUBLIC_URL or address}{path}")
        self.report("\n".join(lines))
