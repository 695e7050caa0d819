from django.conf import settings
from django.db import models


def language_field() -> "models.CharField[str, str]":
    """Empty until somebody chooses."""
    return models.CharField(max_length=10, choices=settings.LANGUAGES, blank=True, db_default="", default="")
