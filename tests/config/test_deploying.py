"""docs/deploy.md and the container files agree with the product."""

import os
import re
import runpy
import tomllib
from pathlib import Path

from tests.serving import PROJECT

READ_BY_UVICORN = {"FORWARDED_ALLOW_IPS"}
SETTINGS = ("config/settings.py", "config/api_settings.py")
APPS = ("config", "analytics", "games", "classrooms")


def text_of(name):
    return (PROJECT / name).read_text(encoding="utf-8")


def documented():
    table = text_of("docs/deploy.md").partition("\n## Settings")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", table, re.MULTILINE))


def test_the_docs_list_every_setting_with_its_default_and_no_other(monkeypatch, tmp_path):
    defaults = {}

    def text(name, default=""):
        defaults[name] = default
        return str(tmp_path) if name == "FRACTION_TABLE_DATA" else default

    monkeypatch.setattr("config.environment.text", text)
    for name in SETTINGS:
        runpy.run_path(os.fspath(PROJECT / name))
    assert set(documented()) == set(defaults) | READ_BY_UVICORN
    given = {name: f"`{default}`" for name, default in defaults.items() if default}
    assert {name: documented()[name] for name in given} == given


def test_only_the_settings_read_the_environment():
    hands_on = r'\.setdefault\("DJANGO_SETTINGS| \| {"PYTHONPATH"'
    reads = re.compile(rf"\bgetenv\b|\benviron\b(?!{hands_on})|environment\.(text|flag|number)\(")
    sources = (path.relative_to(PROJECT) for app in APPS for path in (PROJECT / app).rglob("*.py"))
    readers = {path for path in sources if reads.search(text_of(path))}
    assert readers == set(map(Path, ("config/environment.py", *SETTINGS)))


def test_the_container_files_set_only_real_settings():
    files = "".join(map(text_of, ("Dockerfile", "compose.yaml", "Caddyfile")))
    assert set(re.findall(r"\b(?:FRACTION_TABLE|DATABASE|REDIS|FORWARDED)_[A-Z_]+", files)) <= set(documented())


def test_the_image_is_built_from_everything_that_the_package_needs():
    project = tomllib.loads(text_of("pyproject.toml"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {*wheel["packages"], *wheel["force-include"], project["project"]["readme"], "constraints.txt"}
    assert needed <= set(re.findall(r"^!(.+)", text_of(".dockerignore"), re.MULTILINE))
