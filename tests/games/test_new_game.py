"""A new game changes no shared code, so shared code may not know one game from another."""

import re

import pytest

from games import catalogue
from tests.serving import PROJECT

SHARED = [
    "games/learn/first_round.py",
    "games/learn/topics.py",
    "games/learn/introductions.py",
    "templates/games/learn/picture.html",
    "analytics/hooks.py",
    "analytics/simulation/table.py",
]


@pytest.mark.parametrize("path", SHARED)
def test_shared_code_names_no_game(path):
    quoted = set(re.findall(r'"([\w-]+)"', (PROJECT / path).read_text(encoding="utf-8")))
    assert not quoted & catalogue.kits().keys()
