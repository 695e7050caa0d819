from games.models.assignment import Assignment, Participant
from games.models.deck import SavedDeck
from games.models.introduction import Introduction
from games.models.match import Event, Match, Occupancy
from games.models.paper import Paper
from games.models.path import PathGame
from games.models.plan import GroupChoice, Plan, PlannedLesson

__all__ = [
    "Assignment",
    "Event",
    "GroupChoice",
    "Introduction",
    "Match",
    "Occupancy",
    "Paper",
    "Participant",
    "PathGame",
    "Plan",
    "PlannedLesson",
    "SavedDeck",
]
