"""FRAX cards and decks: what is in them, how often they score, and how to change that."""
