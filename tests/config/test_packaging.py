"""The product as pip installs it, run away from the checkout."""

import re
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from tests import serving
from tests.speaking import in_spanish


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of its own."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    copy = shutil.copytree(serving.PROJECT, tmp_path / "repository", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "Copy", cwd=copy)
    return copy


def install(source, folder):
    """Into a new environment that borrows this one's libraries, but not its link to the checkout."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "libraries.pth").write_text("\n".join(site.getsitepackages()))
    flags = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(shutil.which("python", path=paths["scripts"]), "-m", "pip", "install", *flags, source, cwd=folder)
    return shutil.which("fraction-table", path=paths["scripts"])


@pytest.mark.slow
@pytest.mark.real_clock
@pytest.mark.parametrize("way", ["wheel", "git URL"])
def test_an_installed_copy_serves_the_demo_with_its_templates_static_files_and_catalogues(repository, tmp_path, way):
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=repository)
        (source,) = tmp_path.glob("*.whl")
    command = install(source, tmp_path / "environment")
    shutil.rmtree(repository, ignore_errors=True)

    without_gettext = serving.own_environment(tmp_path) | {"PATH": str(Path(command).parent)}
    with (
        serving.running(tmp_path, without_gettext, "--demo", command=[command]) as server,
        httpx.Client(base_url=server.url, follow_redirects=True, timeout=60, trust_env=False) as browser,
    ):
        assert browser.get("/healthz").status_code == 200
        link = serving.wait_until(lambda: re.search(r"first teacher, once, at (\S+)", server.output()))[1]
        for address in (link, "/learn/"):
            page = browser.get(address)
            files = re.findall(r'"(/static/[^"]+)"', page.text)
            assert (page.status_code, len(files) >= 3) == (200, True)
            assert {browser.get(each).status_code for each in files} == {200}
        assert in_spanish("Class code") in browser.get("/join/", headers={"Accept-Language": "es"}).text
        american = browser.get("/capture/sheet/", headers={"Accept-Language": "en-US"}).text
        assert "Name and color<" in american
