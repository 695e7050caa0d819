"""The server under load: its own data folder and, with DATABASE_URL and REDIS_URL, its own database and keys."""

import os
import secrets
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

import django
import psutil

from tests import serving

# So that what this process asks of PostgreSQL isn't counted as the server's.
OWN_NAME = "load-benchmark"


@dataclass
class Installation:
    urls: list[str]
    parts: dict[str, list[serving.Running]]
    services: dict[str, Callable[[], float]]  # each gives its CPU seconds so far

    @property
    def processes(self):
        return [each for part in self.parts.values() for each in part]

    @cached_property
    def _families(self):
        heads = {name: [psutil.Process(each.process.pid) for each in part] for name, part in self.parts.items()}
        return {
            name: [*part, *(child for head in part for child in head.children(recursive=True))]
            for name, part in heads.items()
        }

    def cpu_seconds(self):
        own = {name: sum(sum(each.cpu_times()[:2]) for each in family) for name, family in self._families.items()}
        return own | {name: read() for name, read in self.services.items()}

    def megabytes(self):
        return sum(each.memory_info().rss for family in self._families.values() for each in family) >> 20

    def faults(self):
        return [line for each in self.processes for line in each.output().splitlines() if " ERROR " in line]


@contextmanager
def installed(*, web=1, without=None):
    """Also turns this process's Django to the installation's data."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fraction-table-load-")))
        environment = serving.own_environment(folder)
        name, services, own = f"fraction_table_load_{secrets.token_hex(4)}", {}, {}
        if (url := os.environ.get("DATABASE_URL", "")).startswith("postgres"):
            environment["DATABASE_URL"] = stack.enter_context(_database(url, name))
            own["DATABASE_URL"] = f"{environment['DATABASE_URL']}&application_name={OWN_NAME}"
            if urlsplit(url).hostname in (None, "127.0.0.1", "localhost"):
                services["postgresql"] = _postgresql_cpu(name)
        if url := os.environ.get("REDIS_URL"):
            environment |= {"REDIS_URL": url, "FRACTION_TABLE_REDIS_PREFIX": name}
            stack.callback(_forget_keys, url, name)
            services["redis"] = stack.enter_context(_redis_cpu(url))
        command = [sys.executable, str(Path(__file__).with_name("without.py")), without] if without else serving.SEEDED
        servers = (serving.running(folder, environment, command=command, worker=False) for _ in range(web))
        parts = {"web": [stack.enter_context(each) for each in servers]}
        if url:
            workers = (serving.process([*serving.MANAGE, each], folder, environment) for each in ("worker", "beat"))
            parts["worker"] = [stack.enter_context(each) for each in workers]

        os.environ.clear()
        os.environ.update(environment | own, DJANGO_SETTINGS_MODULE="config.settings", DJANGO_ALLOW_ASYNC_UNSAFE="1")
        django.setup()
        stack.callback(django.db.connections.close_all)
        yield Installation([each.url for each in parts["web"]], parts, services)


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


def _postgresql_cpu(name):
    """Of the server's backends, and of the processes that serve every database, such as the one that writes the log."""
    last_seen = {}

    def seconds():
        with django.db.connection.cursor() as sql:
            sql.execute(
                "SELECT pid FROM pg_stat_activity WHERE (datname = %s OR datname IS NULL) AND application_name != %s",
                [name, OWN_NAME],
            )
            for (pid,) in sql.fetchall():
                with suppress(psutil.NoSuchProcess):
                    last_seen[pid] = sum(psutil.Process(pid).cpu_times()[:2])
        return sum(last_seen.values())

    return seconds


@contextmanager
def _redis_cpu(url):
    import redis

    with redis.Redis.from_url(url) as client:
        yield lambda: sum(map(client.info("cpu").get, ("used_cpu_sys", "used_cpu_user")))


def _forget_keys(url, prefix):
    import redis

    with redis.Redis.from_url(url) as client:
        for key in client.scan_iter(f"{prefix}*"):
            client.delete(key)
