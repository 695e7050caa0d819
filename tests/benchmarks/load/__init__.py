"""A school of simulated children, playing through the real pages of a server that this starts."""
