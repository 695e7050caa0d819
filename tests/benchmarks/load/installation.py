"""The server under load: its own data folder and, with DATABASE_URL and REDIS_URL, its own database and keys."""

import os
import secrets
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

import django
import psutil

from tests import serving


@dataclass
class Installation:
    url: str
    processes: list[serving.Running]

    @cached_property
    def _family(self):
        heads = [psutil.Process(each.process.pid) for each in self.processes]
        return [*heads, *(child for head in heads for child in head.children(recursive=True))]

    def cpu_seconds(self):
        return sum(sum(each.cpu_times()[:2]) for each in self._family)

    def megabytes(self):
        return sum(each.memory_info().rss for each in self._family) >> 20

    def faults(self):
        return [line for each in self.processes for line in each.output().splitlines() if " ERROR " in line]


@contextmanager
def installed():
    """Also turns this process's Django to the installation's data."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fraction-table-load-")))
        environment = serving.own_environment(folder)
        name = f"fraction_table_load_{secrets.token_hex(4)}"
        if (url := os.environ.get("DATABASE_URL", "")).startswith("postgres"):
            environment["DATABASE_URL"] = stack.enter_context(_database(url, name))
        if url := os.environ.get("REDIS_URL"):
            environment |= {"REDIS_URL": url, "FRACTION_TABLE_REDIS_PREFIX": name}
            stack.callback(_forget_keys, url, name)
        processes = [stack.enter_context(serving.running(folder, environment, worker=False))]
        for command in ("worker", "beat") if url else ():
            processes.append(stack.enter_context(serving.process([*serving.MANAGE, command], folder, environment)))

        os.environ.clear()
        os.environ.update(environment, DJANGO_SETTINGS_MODULE="config.settings", DJANGO_ALLOW_ASYNC_UNSAFE="1")
        django.setup()
        stack.callback(django.db.connections.close_all)
        yield Installation(processes[0].url, processes)


@contextmanager
def _database(url, name):
    import psycopg

    with psycopg.connect(url, autocommit=True) as link:
        link.execute(f"CREATE DATABASE {name}")
        try:
            parts = urlsplit(url)
            yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}"
        finally:
            link.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _forget_keys(url, prefix):
    import redis

    with redis.Redis.from_url(url) as client:
        for key in client.scan_iter(f"{prefix}*"):
            client.delete(key)
