from games.models.assignment import Assignment, Participant
from games.models.deck import SavedDeck
from games.models.introduction import Introduction
from games.models.match import Event, Match, Occupancy
from games.models.paper import Paper
from games.models.path import PathGame

__all__ = ["Assignment", "Event", "Introduction", "Match", "Occupancy", "Paper", "Participant", "PathGame", "SavedDeck"]
