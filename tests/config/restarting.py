"""Runs `serve`, and again whenever it is killed, as a service manager would: python -m tests.config.restarting PORT

Each server is a process of its own that opens the database afresh. Only the importing is done once, before forking.
"""

import os
import sys
from importlib import import_module

import django
from django.core.management import call_command


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    call_command("check")
    import_module("config.management.commands.serve")
    import_module("games.catalogue").kits()
    while server := os.fork():
        if not os.WIFSIGNALED(os.waitpid(server, 0)[1]):
            sys.exit("The server stopped by itself")
    call_command("serve", port=int(sys.argv[1]))


if __name__ == "__main__":
    main()
