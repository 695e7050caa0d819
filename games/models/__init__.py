from games.models.assignment import Assignment, Participant
from games.models.deck import SavedDeck
from games.models.introduction import Introduction
from games.models.match import Event, Match, Occupancy
from games.models.path import PathGame

__all__ = ["Assignment", "Event", "Introduction", "Match", "Occupancy", "Participant", "PathGame", "SavedDeck"]
