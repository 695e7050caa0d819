"""The `fraction-table` command: Django's management commands under the product's name."""

import os
import sys


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        settings.INSTALLED_APPS  # noqa: B018 - loads the settings, whose faults Django would report as "Unknown command"
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(["fraction-table", *sys.argv[1:]])
