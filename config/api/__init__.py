"""The REST API put together: its routes, its one error shape and its schema."""

ROUTES = "config.api.routes"
