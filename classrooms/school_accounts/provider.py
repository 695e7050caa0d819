"""Asking the school's provider who someone is. Its library is loaded at the first sign-in, and never on a laptop."""

import hashlib
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

logger = logging.getLogger(__name__)

GOOGLE = "https://accounts.google.com"
TIMEOUT_SECONDS = 5


class NoAnswer(Exception):
    """The sign-in was cancelled, or the provider couldn't be reached, or its answer couldn't be trusted."""


@dataclass(frozen=True, slots=True)
class Identity:
    issuer: str
    subject: str  # a digest
    email: str  # empty unless the provider vouches for it
    name: str
    school_id: str

    @property
    def domain(self) -> str:
        return self.email.partition("@")[2]


def is_on() -> bool:
    return bool(settings.OIDC)


def is_on_for_students() -> bool:
    return bool(settings.OIDC.get("STUDENT_DOMAINS"))


def send_there(request: HttpRequest, return_to: str) -> HttpResponse:
    with _asking() as client:
        # Devices are shared, so the last person's account is never taken without a word.
        response: HttpResponse = client.authorize_redirect(request, return_to, prompt="select_account")
    return response


def identify(request: HttpRequest) -> Identity:
    """For the request with which the browser comes back. The library checks state, nonce, signature and audience."""
    issuer = settings.OIDC["ISSUER"]
    with _asking() as client:
        known_as = [client.server_metadata["issuer"], *(["accounts.google.com"] if issuer == GOOGLE else [])]
        wanted = {"iss": {"essential": True, "values": known_as}, "aud": {"essential": True, "value": client.client_id}}
        token = client.authorize_access_token(request, claims_options=wanted)
        claims = token["userinfo"]
        if "email" not in claims and "userinfo_endpoint" in client.server_metadata:
            more = client.userinfo(token=token)
            claims = {**more, **claims} if more["sub"] == claims["sub"] else claims
        return identity_in(claims, issuer=issuer.rstrip("/"))


def identity_in(claims: Mapping[str, Any], *, issuer: str) -> Identity:
    # Microsoft says `xms_edov` instead. Google also verifies private accounts at a school's address: they lack `hd`.
    is_verified = any(claims.get(name) in (True, "true") for name in ("email_verified", "xms_edov"))
    is_managed = issuer != GOOGLE or bool(claims.get("hd"))
    email = str(claims.get("email", "")).strip()
    # Some other letters have an ASCII lower case, and could pose as another's address.
    email = email.lower() if is_verified and is_managed and email.isascii() else ""
    claim = settings.OIDC.get("STUDENT_ID_CLAIM")
    school_id = email.partition("@")[0] if claim == "email" else str(claims.get(claim) or "") if claim else ""
    subject = hashlib.sha256(str(claims["sub"]).encode()).hexdigest()
    return Identity(issuer, subject, email, str(claims.get("name") or ""), school_id)


@contextmanager
def _asking() -> Iterator[Any]:
    from authlib.common.errors import AuthlibBaseError
    from joserfc.errors import JoseError

    issuer = settings.OIDC["ISSUER"].rstrip("/")
    try:
        client = _client(issuer, settings.OIDC["CLIENT_ID"], settings.OIDC["CLIENT_SECRET"])
        if (named := client.load_server_metadata()["issuer"]).rstrip("/") != issuer:
            raise ValueError(f"it calls itself {named}, so set FRACTION_TABLE_OIDC_ISSUER to the school's own issuer")
        yield client
    except (AuthlibBaseError, JoseError, OSError, ValueError, KeyError) as error:
        # Not the provider's description, which may name the person.
        why = error.error if isinstance(error, AuthlibBaseError) else error
        logger.warning("A sign-in through %s failed: %r", issuer, str(why)[:300])
        raise NoAnswer from error


@cache
def _client(issuer: str, client_id: str, secret: str) -> Any:
    """One for the process, since it keeps the provider's description and keys."""
    from authlib.integrations.django_client import OAuth

    return OAuth().register(
        "school",
        client_id=client_id,
        client_secret=secret,
        server_metadata_url=f"{issuer}/.well-known/openid-configuration",
        client_kwargs={
            "scope": "openid email profile",
            "code_challenge_method": "S256",
            "default_timeout": TIMEOUT_SECONDS,
        },
    )
