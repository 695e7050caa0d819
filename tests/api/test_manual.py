import json
import os
import re
import shutil
import subprocess

import pytest

from games import catalogue
from games.rules import codec
from tests.api.callers import token_for
from tests.serving import PROJECT

MANUAL = (PROJECT / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ("bash", "curl", "jq"))), reason="needs bash, curl and jq")
def test_the_manuals_commands_lead_to_a_report(server, owner, tmp_path):
    script = "\n".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    environment = os.environ | {"SERVER": server.url, "TOKEN": token_for(owner), "no_proxy": "127.0.0.1"}
    command = ["bash", "-e", "-o", "pipefail", "-c", script]
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=120)
    assert ran.returncode == 0, ran
    report = json.loads((tmp_path / "report.json").read_bytes())
    answers = {each["student"]["name"]: each["answers"] for each in report["students"]}
    assert answers == {"Ben Okafor": 0, "Zoë Tremblay": 1}


def test_the_manual_names_every_kind_of_move():
    kinds = {codec.kind_of(move) for kit in catalogue.kits().values() for move in kit.rules.seat_moves}
    assert {kind for kind in kinds if f"`{kind}`" not in MANUAL} == set()
