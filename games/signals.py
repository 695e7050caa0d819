from django.dispatch import Signal

# Sent with `match_id` once new events are committed, on the request's thread: a receiver must not wait for anything.
events_saved = Signal()
