"""The wheel alone, installed as the README tells a teacher to: none of the development tools, and no constraints."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from importlib import metadata

import httpx
import pytest
from django.core.management import get_commands
from packaging.requirements import Requirement
from packaging.version import Version

from tests import serving
from tests.api.callers import Caller
from tests.release import bot_0_1_0 as bot
from tests.release.offered import APPS

EMAIL = "rivera@example.org"
MAKE_TOKEN = f"""
from classrooms.api.tokens import create_token
from classrooms.models import Teacher
teacher = Teacher.objects.create_teacher(email="{EMAIL}", name="Ms Rivera", password="three quarters of a pizza")
print(create_token(teacher=teacher, name="Test", can_write=True))
"""
IMPORT_EVERYTHING = f"""
import importlib, importlib.util, pkgutil
assert not importlib.util.find_spec("pytest")
for app in {APPS}:
    for each in pkgutil.walk_packages(importlib.import_module(app).__path__, app + "."):
        importlib.import_module(each.name)
"""
FILES = {
    "class.csv": "First name,Last name\nZoë,Tremblay\n",
    "school.csv": f"Class,Teacher,First name,Last name,Student ID\nOtters,{EMAIL},Zoë,Tremblay,1\n",
    "sums.csv": "student,problem,answer\nZoë,2/3+3/5,5/8\n",
    "cases.jsonl": (serving.PROJECT / "tests/games/cases/frax.jsonl").read_text().splitlines()[0],
}
KEPT_RUNNING = ["worker", "beat"]
# In an order that works.
COMMANDS = [
    "import_roster class.csv --dry-run --json",
    "import_school school.csv --dry-run --json",
    "undo_import --help",
    "merge_students --help",
    "diagnose sums.csv --json",
    "judge cases.jsonl",
    "decks --json",
    f"reset_password {EMAIL}",
    f"make_administrator {EMAIL}",
    "makemessages --help",
    "rebuild_reports",
    "backup copy.jsonl.gz",
    "restore copy.jsonl.gz --overwrite",
]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def installed(tmp_path):
    if not (shutil.which("pipx") and os.environ.get("REDIS_URL")):
        pytest.skip("needs pipx, and REDIS_URL")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, cwd=serving.PROJECT)
    places = {f"PIPX_{name}": str(tmp_path / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run("pipx", "install", *tmp_path.glob("*.whl"), cwd=tmp_path, env=os.environ | places)
    return str(tmp_path / "BIN_DIR" / "fraction-table")


def play_to_a_report(token, http):
    teacher = Caller(token, http)
    class_id = teacher.post("/classes/", name="Otters", time_zone="UTC")["id"]
    roster = teacher.post(f"/classes/{class_id}/roster/", text="Zoë Tremblay\nBen Okafor")["students"]
    players = [Caller(teacher.post(f"/students/{each['student_id']}/sign-in/")["token"], http) for each in roster]
    session = teacher.post("/sessions/", class_id=class_id, game="war", options={"battles": 3})["id"]
    teacher.post(f"/sessions/{session}/start/")
    (match_id,) = {player.get("/me/")["match_id"] for player in players}
    bot.play_out(players, match_id)
    path = f"/classes/{class_id}/report/"
    serving.wait_until(lambda: not teacher.get(path)["is_behind"], what="the worker")
    return teacher.get(path)


def test_no_command_is_left_out():
    ours = {name for name, app in get_commands().items() if app in APPS}
    assert ours == {"serve", *KEPT_RUNNING, *(line.split()[0] for line in COMMANDS)}


@pytest.mark.installs
@pytest.mark.timeout(900)
@pytest.mark.real_clock
def test_every_command_runs_and_a_worker_on_redis_makes_a_report(installed, tmp_path):
    environment = serving.own_environment(tmp_path) | {
        "REDIS_URL": os.environ["REDIS_URL"],
        "FRACTION_TABLE_REDIS_PREFIX": f"fraction-table-installed-{os.getpid()}",
    }
    environment.pop("PYTHONPATH", None)

    def command(*arguments):
        return run(installed, *arguments, cwd=tmp_path, env=environment)

    with ExitStack() as stack:
        server = stack.enter_context(serving.running(tmp_path, environment, command=[installed], worker=False))
        started = (serving.process([installed, each], tmp_path, environment) for each in KEPT_RUNNING)
        others = [*map(stack.enter_context, started)]
        http = stack.enter_context(httpx.Client(base_url=server.url, timeout=60, trust_env=False))
        report = play_to_a_report(command("shell", "-c", MAKE_TOKEN).split()[-1], http)
        assert [each["answers"] for each in report["students"]] == [3, 3]
        assert json.loads(http.get("/api/v1/schema/").content)["paths"]
        for each in (server, *others):
            assert (each.process.poll(), "Traceback" in each.output()) == (None, False), each.output()

    command("shell", "-c", IMPORT_EVERYTHING)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for line in COMMANDS:
        assert command(*line.split()), line


@pytest.mark.parametrize("library", ["a2wsgi", "drf-spectacular", "uvicorn", "whitenoise"])
def test_a_library_whose_inner_parts_we_use_is_held_to_the_tested_series(library):
    project = tomllib.loads((serving.PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}[library]
    tested = Version(metadata.version(library))
    assert tested in allowed
    assert f"{tested.major}.{tested.minor + 1}" not in allowed
