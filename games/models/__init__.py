from games.models.assignment import Assignment, Participant
from games.models.deck import SavedDeck
from games.models.match import Event, Match, Occupancy

__all__ = ["Assignment", "Event", "Match", "Occupancy", "Participant", "SavedDeck"]
