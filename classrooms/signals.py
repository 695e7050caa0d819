"""What higher apps are told about people. Each signal about a child carries `student`."""

from django.dispatch import Signal

student_signed_in = Signal()
# Also when a new card, removal or a sign-in on another device ends the old sign-in; the last has `is_changing_device`.
student_signed_out = Signal()
# Removed, moved to another class or about to be erased; also carries `classroom`.
student_left_class = Signal()
# Archived, or about to be deleted, so its sessions should end. It carries `classroom` alone.
class_closed = Signal()
# The pages of `student_ids` are now to be drawn in another language.
language_changed = Signal()
