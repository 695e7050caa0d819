"""The games and settings that lessons and groups use."""

from games.rules.patterns.pattern import PLAYERS, frax_drill
from games.units.content import Activity


def frax(deck: str, **options: object) -> Activity:
    return Activity("frax", {"deck": deck, "rules": "classroom", **options})


def frax_pair(faces: str, goals: str) -> Activity:
    """For two, with a deck of only these cards."""
    recipe = frax_drill("", faces, "numeral", goals).options["recipe"]
    return Activity("frax", {"deck": "recipe", "recipe": recipe, "rules": "classroom"}, PLAYERS)


def war(level: str, *, with_pictures: bool = False) -> Activity:
    return Activity("war", {"level": level, "with_pictures": with_pictures, "battles": 20})


def match(level: str) -> Activity:
    return Activity("match", {"level": level, "boards": 3})


def capture(board: str, *, running_total: bool = False) -> Activity:
    return Activity("capture", {"board": board, "minutes": 15, "running_total": running_total})


def learn(page: str) -> Activity:
    return Activity("learn-page", {"page": page})


DOLLAR = Activity("divide-the-dollar", {"in_fractions": True, "rounds": 12})

# By skill id: with the teacher, practising, and ready for more.
FOR_GROUPS = {
    "read-pictures": (learn("what-is-a-fraction"), match("easy"), match("medium")),
    "number-line": (learn("number-line"), frax("starter"), frax("easy")),
    "equivalents": (learn("equivalent"), match("medium"), capture("standard")),
    "compare": (learn("comparing"), war("medium", with_pictures=True), war("hard")),
    "half": (learn("comparing"), capture("short", running_total=True), capture("standard")),
    "add-like": (learn("adding-like"), frax("starter"), frax("easy")),
    "split": (learn("adding-like"), capture("short", running_total=True), capture("standard")),
    "improper": (learn("mixed-numbers"), frax("starter"), frax("medium")),
    "add-unlike": (learn("adding-unlike"), frax("medium"), frax("hard")),
    "subtract": (learn("subtracting"), DOLLAR, capture("standard")),
    "estimate": (learn("comparing"), frax("easy"), frax("hard")),
}
