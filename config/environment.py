"""What the settings read from the environment and the data folder."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    return text(name).lower() in {"1", "true", "yes", "on"}


def number(name: str, default: int) -> int:
    given = text(name, str(default))
    if not (given.isascii() and given.isdigit() and len(given) < 10 and int(given) > 0):
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {given!r}.")
    return int(given)


def data_folder() -> Path:
    folder = Path(text("FRACTION_TABLE_DATA") or platformdirs.user_data_dir("fraction-table", appauthor=False))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} can't be made ({error.strerror}). Set FRACTION_TABLE_DATA to another folder."
        ) from error
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """The key from the environment, or the one made at the first start."""
    if key := text("FRACTION_TABLE_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Written aside first, so that a crash never leaves half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    chosen: dict[str, Any] = (
        dict(dj_database_url.parse(url))
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "fraction-table.sqlite3"}
    )
    options = chosen.setdefault("OPTIONS", {})
    if chosen["ENGINE"].endswith("sqlite3"):
        chosen["CONN_MAX_AGE"] = None
        options.update(
            transaction_mode="IMMEDIATE",
            timeout=20,
            init_command="PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        )
    else:
        options["pool"] = {"min_size": 1, "max_size": 12, "timeout": 10}
    return chosen
