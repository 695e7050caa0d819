"""What sessions do when a child signs in or leaves, a game ends, or time passes."""
