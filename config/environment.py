"""What the settings read from the environment and the data folder."""

import os
import re
import secrets
import sqlite3
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from config import locks

# How this process's connections show in PostgreSQL, where `restore` looks for others like it.
PROCESS_NAME = f"fraction-table {secrets.token_hex(4)}"


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    return text(name).lower() in {"1", "true", "yes", "on"}


def number(name: str, default: int) -> int:
    given = text(name, str(default))
    if not (given.isascii() and given.isdigit() and len(given) < 10 and int(given) > 0):
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {given!r}.")
    return int(given)


def public_url() -> str:
    """As a browser gives it in `Origin`: in lower case, and without its scheme's usual port."""
    url = text("FRACTION_TABLE_URL").rstrip("/").lower()
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and url == f"{parts.scheme}://{parts.netloc}"
        is_usual_port = parts.port == (443 if parts.scheme == "https" else 80)
    except ValueError:
        is_sound = is_usual_port = False
    if url and not is_sound:
        raise ImproperlyConfigured(
            f"FRACTION_TABLE_URL must be like https://fractions.example.org, with no path after the host, not {url!r}."
        )
    return url.rpartition(":")[0] if is_usual_port else url


def redis_url() -> str:
    url = text("REDIS_URL")
    try:
        parts = urlsplit(url)
        has_server = parts.scheme in ("redis", "rediss") and bool(parts.hostname) and parts.port != 0
        is_sound = has_server and bool(re.fullmatch(r"/?[0-9]*", parts.path))
    except ValueError:
        is_sound = False
    if url and not is_sound:
        raise ImproperlyConfigured("REDIS_URL must be like redis://host:6379/0, or rediss:// for TLS.")
    if url.startswith("rediss:"):
        # Left to itself, Celery would trust any certificate.
        asked = dict(parse_qsl(parts.query))
        usual = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}
        return parts._replace(query=urlencode(usual | asked, safe="/")).geturl()
    return url


def mail_security(port: int) -> str:
    chosen = text("FRACTION_TABLE_MAIL_SECURITY").lower() or {587: "starttls", 465: "tls"}.get(port, "none")
    if chosen not in ("starttls", "tls", "none"):
        raise ImproperlyConfigured(f"FRACTION_TABLE_MAIL_SECURITY must be starttls, tls or none, not {chosen!r}.")
    return chosen


def school_accounts() -> dict[str, Any]:
    """The school's OpenID Connect provider. Empty if there is none."""
    names = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "TEACHER_DOMAINS", "STUDENT_DOMAINS", "STUDENT_ID_CLAIM")
    given: dict[str, Any] = {name: text(f"FRACTION_TABLE_OIDC_{name}") for name in names}
    if not any(given.values()):
        return {}
    for name in names[:4]:
        if not given[name]:
            raise ImproperlyConfigured(f"Signing in with the school's accounts needs FRACTION_TABLE_OIDC_{name} too.")
    if not re.fullmatch(r"(https://[\w.-]+|http://(127\.0\.0\.1|localhost))(:\d+)?(/[^\s?#]{0,150})?", given["ISSUER"]):
        raise ImproperlyConfigured("FRACTION_TABLE_OIDC_ISSUER must be like https://accounts.google.com.")
    for name in ("TEACHER_DOMAINS", "STUDENT_DOMAINS"):
        given[name] = [each.removeprefix("@") for each in given[name].lower().replace(",", " ").split()]
        if not all(re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)+", each) for each in given[name]):
            raise ImproperlyConfigured(f"FRACTION_TABLE_OIDC_{name} must be like school.example, with commas between.")
    if not find_spec("authlib"):
        raise ImproperlyConfigured("OpenID Connect needs its library. In the project's folder: pip install '.[oidc]'")
    return given


def data_folder() -> Path:
    folder = Path(text("FRACTION_TABLE_DATA") or platformdirs.user_data_dir("fraction-table", appauthor=False))
    try:
        folder.expanduser().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} can't be made ({error.strerror}). Set FRACTION_TABLE_DATA to another folder."
        ) from error
    return folder.expanduser().resolve()


def secret_key(folder: Path) -> str:
    """The key from the environment, or the one made at the first start."""
    path = folder / "secret-key"
    try:
        if key := text("FRACTION_TABLE_SECRET_KEY") or _read_key(path):
            return key
        with locks.alone(folder / "secret-key.lock"):
            if not _read_key(path):
                # Written aside first, so that a crash never leaves half a key.
                with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(50))
                Path(draft.name).replace(path)
        return _read_key(path)
    except (OSError, sqlite3.Error) as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} can't be used ({error}). Set FRACTION_TABLE_DATA to another folder."
        ) from error


def _read_key(path: Path) -> str:
    return path.read_text().strip() if path.exists() else ""


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    laptop: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "fraction-table.sqlite3"}
    chosen = _parse(url) if url else laptop
    if chosen["ENGINE"].endswith("sqlite3"):
        chosen["ENGINE"], chosen["CONN_MAX_AGE"] = "config.database.sqlite3", None
        usual = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without secure_delete, an erased child's name would stay in the file's free space.
            # Without fullfsync, macOS leaves a commit in the drive's cache, where a flat battery would lose it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
            "PRAGMA secure_delete=ON",
        }
    else:
        usual = {
            # Short waits, so that an outage is answered before a page gives up, and its end is noticed at once.
            "pool": {"min_size": 1, "max_size": 16, "timeout": 5, "reconnect_timeout": 2},
            "connect_timeout": 4,
            "tcp_user_timeout": 10_000,
            "keepalives_idle": 10,
            "application_name": PROCESS_NAME,
        }
    return chosen | {"OPTIONS": usual | chosen.get("OPTIONS", {})}


def _parse(url: str) -> dict[str, Any]:
    # The messages leave the URL out, since it holds a password.
    try:
        chosen = dict(dj_database_url.parse(url))
    except ValueError:
        chosen = {}
    if not (str(chosen.get("ENGINE")).endswith(("sqlite3", "postgresql")) and chosen["NAME"] not in ("", ":memory:")):
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://user:password@host:5432/name, with any @ : / # or ? in the password "
            "percent-encoded. Leave it unset for SQLite."
        )
    if str(chosen["ENGINE"]).endswith("postgresql") and not find_spec("psycopg_pool"):
        raise ImproperlyConfigured("PostgreSQL needs its driver. In the project's folder: pip install '.[postgres]'")
    return chosen
