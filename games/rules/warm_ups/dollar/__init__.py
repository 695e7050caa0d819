"""Divide the Dollar: two secret bids, kept only if they add up to a dollar or less."""
