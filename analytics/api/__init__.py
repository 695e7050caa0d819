"""Mastery and patterns in the REST API."""
