"""Who is in the sample class, and what they have played. The reports are not told any of it."""

from dataclasses import dataclass, field

from analytics.simulation import Child

CAREFUL = Child(slips=0.03)
ORDINARY = Child()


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
    SampleChild("Elif", "Kaya", ORDINARY),
    SampleChild("Finn", "Doherty", Child("bigger-numbers-win", uses=0.8)),
    SampleChild("Grace", "Lindqvist", CAREFUL),
    SampleChild("Hugo", "Ferreira", Child("add-across", uses=0.8), learns_at=3),
    SampleChild("Imani", "Brooks", ORDINARY, misses=4),
    SampleChild("Jonah", "Weiss", Child(guesses=0.5, unsure=0.3)),
    SampleChild("Keiko", "Mori", CAREFUL),
    SampleChild("Luis", "Herrera", Child("numerators-not-converted", uses=0.8)),
    SampleChild("Maya", "Haddad", Child("half-is-enough", uses=0.8)),
    SampleChild("Noah", "Campbell", Child("add-across")),
    SampleChild("Olu", "Adeyemi", ORDINARY),
    SampleChild("Priya", "Nair", Child("overfills", uses=0.8)),
]

LESSONS = [
    Lesson(28, "war"),
    Lesson(21, "frax", {"deck": "medium", "totals": "one-go"}),
    Lesson(14, "capture"),
    Lesson(8, "frax", {"deck": "medium"}),
    Lesson(7, "capture"),
    Lesson(3, "capture"),
    Lesson(1, "frax", {"deck": "hard", "totals": "one-go"}),
]
