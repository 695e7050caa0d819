"""The product with seeded dice: `python tests/seeded.py serve`. This file is in no installed copy."""

import os
import sys
from pathlib import Path
from random import Random


def seeded_source():
    """Matches are counted from the first that is seen, since their ids depend on which tests ran before."""
    order = {None: 0}
    return lambda match_id=None, last_event=0: Random(f"{order.setdefault(match_id, len(order))}.{last_event}")


if __name__ == "__main__":
    sys.path[0] = os.fspath(Path(__file__).resolve().parent.parent)
    from config.cli import main
    from config.jobs import child
    from games import randomness

    randomness.source = seeded_source()
    child.NICENESS = int(os.environ.get("TEST_JOB_NICENESS", child.NICENESS))
    main()
