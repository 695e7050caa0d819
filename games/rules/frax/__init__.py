"""FRAX: two to eight players bid for a share of a goal. `game.FRAX` holds the rules."""
