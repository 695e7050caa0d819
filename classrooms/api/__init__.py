"""Classes and students in the REST API, and what all of its endpoints share."""
