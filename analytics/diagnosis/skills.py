"""The skills. They are in `games.rules.skills`, since games choose questions by them."""

from games.rules.skills import (
    ADD_LIKE,
    ADD_UNLIKE,
    COMPARING,
    EQUIVALENTS,
    ESTIMATING,
    HALF,
    IMPROPER,
    NUMBER_LINE,
    PICTURES,
    SKILLS,
    SPLITTING,
    SUBTRACTING,
    Skill,
)

__all__ = [
    "ADD_LIKE",
    "ADD_UNLIKE",
    "COMPARING",
    "EQUIVALENTS",
    "ESTIMATING",
    "HALF",
    "IMPROPER",
    "NUMBER_LINE",
    "PICTURES",
    "SKILLS",
    "SPLITTING",
    "SUBTRACTING",
    "Skill",
]
