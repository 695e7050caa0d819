from django.dispatch import Signal

# Sent with `match_id` once new events are committed, on the request's thread: a receiver must not wait for anything.
events_saved = Signal()

# Sent with `match_id` once the end of a game is committed.
match_finished = Signal()

# Sent about once a second by every web process, with `now`. Receivers must be idempotent and quick.
ticked = Signal()

# Sent with `table` and the `page` that caused it, once any change to a match is committed.
table_changed = Signal()

# Sent with `student_ids` once what those children should be looking at has changed: another seat, or none.
students_moved = Signal()
