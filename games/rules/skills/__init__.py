"""The skills, and what a question asks of them."""

from games.rules.skills.demand import ENOUGH, Demand, cases_of, demands, difficulty_of, skill_of, worth_of
from games.rules.skills.skill import (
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
    HarderCase,
    Skill,
)

__all__ = [
    "ADD_LIKE",
    "ADD_UNLIKE",
    "COMPARING",
    "ENOUGH",
    "EQUIVALENTS",
    "ESTIMATING",
    "HALF",
    "IMPROPER",
    "NUMBER_LINE",
    "PICTURES",
    "SKILLS",
    "SPLITTING",
    "SUBTRACTING",
    "Demand",
    "HarderCase",
    "Skill",
    "cases_of",
    "demands",
    "difficulty_of",
    "skill_of",
    "worth_of",
]
