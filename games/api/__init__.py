"""Decks, sessions, matches and a student's seat in the REST API."""
