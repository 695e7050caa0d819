"""From answers to patterns and levels, as pure functions: nothing here knows Django or the database."""
