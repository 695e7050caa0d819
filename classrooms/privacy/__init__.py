"""A child's data: handed over whole, erased, kept for a time, and who has seen it."""

from classrooms.privacy.erasing import Erased, erase, erase_all
from classrooms.privacy.exporting import export

__all__ = ["Erased", "erase", "erase_all", "export"]
