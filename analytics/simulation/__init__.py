"""Simulated children with planted patterns, who play by the real rules: for the sample class, benchmarks and tests."""

from analytics.simulation.child import Child
from analytics.simulation.table import next_move, play_game

__all__ = ["Child", "next_move", "play_game"]
