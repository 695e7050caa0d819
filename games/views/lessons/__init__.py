"""The pages of sessions: the teacher's list, forms, board and controls, and the child's buttons."""
