"""What higher apps are told about people. Each signal about a child carries `student`."""

from django.dispatch import Signal

student_signed_in = Signal()
# Also when a sign-in on another device, a new card or removal ends the old sign-in.
student_signed_out = Signal()
# Removed, moved to another class or about to be erased; also carries `classroom`.
student_left_class = Signal()
# Archived, or about to be deleted, so its sessions should end. It carries `classroom` alone.
class_closed = Signal()
