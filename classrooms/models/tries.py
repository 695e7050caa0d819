from django.db import models


class Tries(models.Model):
    """Recent wrong tries at one secret. It is in the database so that every web process counts together."""

    key = models.CharField(max_length=80, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    wait_until = models.DateTimeField()
    forget_at = models.DateTimeField(db_index=True)
