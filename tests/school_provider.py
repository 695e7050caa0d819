"""An OpenID Connect provider that isn't ours (oidc-provider-mock), on the loopback address."""

import re
import threading
from contextlib import contextmanager
from urllib.parse import quote

import httpx
from oidc_provider_mock import app
from werkzeug.serving import make_server


class Provider:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False)
        self.environment = {
            "FRACTION_TABLE_OIDC_ISSUER": url,
            "FRACTION_TABLE_OIDC_CLIENT_ID": "fraction-table",
            "FRACTION_TABLE_OIDC_CLIENT_SECRET": "a secret",
            "FRACTION_TABLE_OIDC_TEACHER_DOMAINS": "school.example, Example.org",
            "FRACTION_TABLE_OIDC_STUDENT_DOMAINS": "pupils.school.example",
            "no_proxy": "127.0.0.1",
        }

    def add(self, subject, email, **claims):
        claims = {"email": email, "email_verified": True} | claims
        self.http.put(f"/users/{quote(subject)}", json=claims).raise_for_status()
        return subject


@contextmanager
def running():
    mock = app(require_nonce=True)

    @mock.after_request
    def load_nothing_from_elsewhere(response):
        """Its pages link to a stylesheet on the internet."""
        if response.mimetype == "text/html":
            response.set_data(re.sub(rb"<link[^>]*>", b"", response.get_data()))
        return response

    server = make_server("127.0.0.1", 0, mock, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.05]).start()
    provider = Provider(f"http://127.0.0.1:{server.server_port}")
    try:
        yield provider
    finally:
        provider.http.close()
        server.shutdown()
