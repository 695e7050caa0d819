"""The games as pure Python: standard library only, exact arithmetic, no clock and no database."""
