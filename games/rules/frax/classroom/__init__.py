"""The Classroom rules: one question a round at each child's own level, and the BONUS cards that go with it."""
