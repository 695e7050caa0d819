"""The server with a part of it switched off, to show what that part is worth: `without.py PART serve`."""

import os
import sys
from pathlib import Path


def switch_off(part):
    from config import asgi
    from games import right_of_way

    if part == "lanes":
        asgi._tables = asgi._quick = asgi._pages
        asgi._pages.threads._max_workers += asgi.TABLE_THREADS + 1
    # A move that shares the pages' lane would stand aside for itself, so this goes with the lanes.
    right_of_way.giving_way = lambda seconds: lambda: None


if __name__ == "__main__":
    sys.path[0] = os.fspath(Path(__file__).resolve().parents[3])
    import uvicorn

    from config.cli import main
    from games import randomness
    from tests.seeded import seeded_source

    part, load = sys.argv.pop(1), uvicorn.Config.load
    uvicorn.Config.load = lambda config: (load(config), switch_off(part))
    randomness.source = seeded_source()
    main()
