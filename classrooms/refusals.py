from django.core.exceptions import PermissionDenied


class NotAllowed(PermissionDenied):
    """A refusal whose words are meant for the person who asked. No other error's words reach a page."""
