"""A class's Today and Plan."""
