import socket
from io import StringIO

import pytest
from django.core.management import call_command

from config import built_in_worker, network
from config.management.commands import serve


@pytest.mark.parametrize(
    ("flags", "host", "said"),
    [([], "127.0.0.1", "Only this machine"), (["--lan"], "0.0.0.0", "reaches it at http://laptop.test:")],
)
def test_only_lan_opens_the_server_to_the_classroom(transactional_db, monkeypatch, settings, flags, host, said):
    asked, output = [], StringIO()
    settings.LAN_URL = ""
    monkeypatch.setattr(network, "listen", lambda at, port: asked.append(at) or socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(network, "lan_address", lambda: "laptop.test")
    monkeypatch.setattr(built_in_worker, "start", lambda: None)
    monkeypatch.setattr(serve.Server, "run", lambda self, sockets: None)
    call_command("serve", *flags, stdout=output, stderr=output)
    assert asked == [host]
    assert said in output.getvalue()
