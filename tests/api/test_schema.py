import subprocess
import sys

import yaml
from django.core.management import call_command

from tests import serving
from tests.api.callers import ROOT, schema

REWRITE = "Run: python manage.py spectacular --file docs/openapi.yaml"
HEAVY = ("rest_framework.serializers", "drf_spectacular.openapi", "games.api")


def test_the_committed_schema_is_the_codes_and_has_no_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "now.yaml")
    is_same = yaml.safe_load((tmp_path / "now.yaml").read_text(encoding="utf-8")) == schema()
    assert is_same, REWRITE


def test_anyone_may_read_the_schema(client):
    is_same = client.get(f"{ROOT}/schema/").json() == schema()
    assert is_same, REWRITE


def test_a_server_loads_the_api_only_when_it_is_asked_for(tmp_path):
    script = f"""
import sys
import config.asgi
from django.test import Client
assert Client().get("/learn/").status_code == 200
print([name in sys.modules for name in {HEAVY}])
assert Client().get("{ROOT}/classes/").status_code == 401
print([name in sys.modules for name in {HEAVY}])
"""
    environment = serving.own_environment(tmp_path)
    ran = subprocess.run([sys.executable, "-c", script], cwd=serving.PROJECT, env=environment, capture_output=True)
    assert ran.stdout.decode().splitlines() == [str([False] * 3), str([True] * 3)], ran.stderr
