"""The check-up: questions for one child, each chosen from their answers so far."""
