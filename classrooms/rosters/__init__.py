"""Class lists: read from a paste or a file, compared with the class, and imported."""
