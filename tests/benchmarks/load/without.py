"""The server with a part of it switched off, to show what that part is worth: `without.py PART serve`."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def switch_off(part):
    from config import asgi
    from config.web.lanes import Lane
    from games import right_of_way

    if part == "lanes":
        lanes = [each for each in vars(asgi).values() if isinstance(each, Lane)]
        shared = ThreadPoolExecutor(sum(each.threads._max_workers for each in lanes))
        for each in lanes:
            each.threads = shared
    # This goes with the lanes too, or pages would hold the threads of the very moves that they stood aside for.
    right_of_way.giving_way = lambda seconds: lambda: None
    right_of_way.taking_turns = lambda: lambda: None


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
