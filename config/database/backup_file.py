"""A backup is gzipped lines of JSON, the same from either database, and is written and read a line at a time.

{"fraction-table-backup": 1, "made_at": "…", "migrations": [["games", "0001_initial"], …], "rows": 52}
{"table": "games_event", "columns": ["id", "number", …]}
[[1, 1, …], [2, 2, …], …]
"""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.duration import duration_iso_string

from config.database.schema import Migration

MARK, FORMAT = "fraction-table-backup", 1
SUFFIX = ".jsonl.gz"
_LONGEST_HEADER = 1024 * 1024


@dataclass(frozen=True)
class Header:
    made_at: datetime
    migrations: set[Migration]
    rows: int


@dataclass(frozen=True)
class Batch:
    table: str
    columns: list[str]
    rows: list[Any]


def damaged(path: Path, why: str) -> CommandError:
    return CommandError(f"{path} is damaged or incomplete ({why}). Try another backup.")


@contextmanager
def writing(path: Path, header: Header) -> Iterator[Callable[[Batch], None]]:
    """The file takes its name only once it is whole and on the disk. Only its owner may read it."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as raw:
            with gzip.GzipFile(filename="", mode="wb", fileobj=raw, compresslevel=4) as file:
                table = ""

                def line(value: object) -> None:
                    file.write(json.dumps(value, separators=(",", ":"), default=_as_text).encode() + b"\n")

                def write(batch: Batch) -> None:
                    nonlocal table
                    if batch.table != table:
                        table = batch.table
                        line({"table": table, "columns": batch.columns})
                    line(batch.rows)

                migrations = sorted(header.migrations)
                line({MARK: FORMAT, "made_at": header.made_at, "migrations": migrations, "rows": header.rows})
                yield write
            raw.flush()
            os.fsync(raw.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def read_header(path: Path) -> Header:
    try:
        with gzip.open(path) as file:
            first = json.loads(file.readline(_LONGEST_HEADER))
        if first[MARK] != FORMAT:
            raise CommandError(f"{path} was made by a newer Fraction Table. Upgrade this one first.")
        migrations = {(str(app), str(name)) for app, name in first["migrations"]}
        return Header(datetime.fromisoformat(first["made_at"]), migrations, int(first["rows"]))
    except (EOFError, zlib.error) as error:
        raise damaged(path, "its start can't be read") from error
    except (gzip.BadGzipFile, ValueError, TypeError, KeyError, RecursionError) as error:
        raise CommandError(f"{path} is not a backup. Give a file made by `fraction-table backup`, as it is.") from error
    except OSError as error:
        raise CommandError(f"{path} can't be read: {error.strerror}.") from error


def read_batches(path: Path) -> Iterator[Batch]:
    """Raises CommandError, at the latest after the last batch, unless every row is there and the checksum is right."""
    missing, heading = read_header(path).rows, {}
    try:
        with gzip.open(path) as file:
            file.readline()
            for line in map(json.loads, file):
                if isinstance(line, dict):
                    heading = line
                else:
                    missing -= len(line)
                    yield Batch(heading["table"], heading["columns"], line)
    except (OSError, EOFError, zlib.error, ValueError, TypeError, KeyError, RecursionError) as error:
        raise damaged(path, "it can't be read to its end") from error
    if missing:
        raise damaged(path, "it doesn't hold as many rows as it says")


def _as_text(value: object) -> str:
    """In the form that the column's `to_python` reads back, with nothing rounded."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)
