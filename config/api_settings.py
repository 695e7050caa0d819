"""Settings of the REST API."""
