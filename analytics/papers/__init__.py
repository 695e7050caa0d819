"""Answers on paper, saved to children's records: typed into a grid, or from an uploaded worksheet."""
