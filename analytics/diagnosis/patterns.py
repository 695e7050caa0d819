"""The error patterns. They are in `games.rules.patterns`, since games ask what a holder would answer."""

from games.rules.patterns import PATTERNS, Pattern

__all__ = ["PATTERNS", "Pattern"]
