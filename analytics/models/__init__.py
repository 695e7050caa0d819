from analytics.models.derived import Answer, Cursor, Summary
from analytics.models.judgement import Dismissal, HandSetLevel, LeftOut, Note, Reteach

__all__ = ["Answer", "Cursor", "Dismissal", "HandSetLevel", "LeftOut", "Note", "Reteach", "Summary"]
