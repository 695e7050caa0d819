"""One module a game, each with its `KIT`."""
