from analytics.models.derived import Answer, Cursor, Summary
from analytics.models.judgement import Dismissal, LeftOut, Note, Reteach

__all__ = ["Answer", "Cursor", "Dismissal", "LeftOut", "Note", "Reteach", "Summary"]
