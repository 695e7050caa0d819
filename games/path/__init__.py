"""My path: short games through the skills, which a child may play whenever no lesson is on.

Pages and the API both go through these functions. What can't be done raises `Refusal`.
"""

from games.path.journey import Journey, journeys
from games.path.opening import set_open, why_shut
from games.path.playing import play_stage
from games.path.scoring import journey_of

__all__ = ["Journey", "journey_of", "journeys", "play_stage", "set_open", "why_shut"]
