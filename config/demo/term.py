"""Who is in the sample class, and what they have played. The reports are not told any of it."""

from dataclasses import dataclass, field

from analytics.simulation import Child

CAREFUL = Child(slips=0.03)
ORDINARY = Child()
SHAKY = Child(guesses=0.4)
GRADE, UNIT = 5, "grade-5"


@dataclass(frozen=True)
class SampleChild:
    given: str
    family: str
    child: Child
    # From this lesson on they play as CAREFUL, so that a label can be seen to fade.
    learns_at: int | None = None
    misses: int | None = None


@dataclass(frozen=True)
class Lesson:
    days_ago: int
    game: str
    options: dict[str, object] = field(default_factory=dict)


CHILDREN = [
    SampleChild("Amara", "Osei", Child("add-across", uses=0.75)),
    SampleChild("Ben", "Whitlock", CAREFUL),
    SampleChild("Chloé", "Marchand", Child("overfills")),
    SampleChild("Dev", "Raman", Child("add-across overfills")),
    SampleChild("Elif", "Kaya", SHAKY, learns_at=2),
    SampleChild("Finn", "Doherty", Child("bigger-numbers-win", uses=0.8)),
    SampleChild("Grace", "Lindqvist", SHAKY, learns_at=1),
    SampleChild("Hugo", "Ferreira", Child("add-across", uses=0.8), learns_at=3),
    SampleChild("Imani", "Brooks", ORDINARY, misses=4),
    SampleChild("Jonah", "Weiss", Child(guesses=0.5, unsure=0.3)),
    SampleChild("Keiko", "Mori", Child("add-across", uses=0.8), learns_at=2),
    SampleChild("Luis", "Herrera", Child("numerators-not-converted", uses=0.8)),
    SampleChild("Maya", "Haddad", Child("half-is-enough", uses=0.8)),
    SampleChild("Noah", "Campbell", Child("add-across")),
    SampleChild("Olu", "Adeyemi", SHAKY, learns_at=3),
    SampleChild("Priya", "Nair", Child("overfills", uses=0.8)),
]

# Before the unit. Its own first check-up then shows what has changed since this one.
LESSONS = [
    Lesson(28, "check-up", {"grade": GRADE}),
    Lesson(21, "frax", {"deck": "medium", "rules": "classroom", "rounds": 6}),
    Lesson(14, "capture"),
    Lesson(7, "capture"),
]
# How many days ago each of the unit's first lessons was.
UNIT_DAYS = (3, 2, 1)
# Their games are cut down, so that the server starts sooner.
SHORTER = {"boards": 1, "battles": 8}
