"""`python -m tests.browser.screenshots [FOLDER]` makes the pictures in docs/images, with simulated children."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.scratch import scratch_database


def main(folder=None):
    with scratch_database(), TemporaryDirectory() as scratch:
        # These need Django to be set up.
        from tests import serving
        from tests.browser import album
        from tests.browser.devices import NEEDS_CHROMIUM, Devices, chromium_path, launched

        if not chromium_path():
            sys.exit(f"This command {NEEDS_CHROMIUM}.")
        folder = Path(folder or serving.PROJECT / "docs" / "images")
        folder.mkdir(parents=True, exist_ok=True)
        environment = serving.shared_environment(Path(scratch))
        with (
            serving.running(Path(scratch), environment) as server,
            launched() as browser,
            Devices(browser, server.port) as devices,
        ):
            album.Album(devices, server, folder).fill()


if __name__ == "__main__":
    main(*sys.argv[1:2])
