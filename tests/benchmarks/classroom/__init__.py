"""Simulated children at FRAX's Classroom rules."""
