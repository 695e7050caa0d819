"""Settings of the REST API."""

from config import environment

API_REQUESTS_A_MINUTE = environment.number("FRACTION_TABLE_API_A_MINUTE", 1200)

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["classrooms.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["classrooms.api.permissions.IsTeacher"],
    "DEFAULT_THROTTLE_CLASSES": ["classrooms.api.throttling.PersonThrottle"],
    "DEFAULT_PARSER_CLASSES": ["classrooms.api.parsing.StorableJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "classrooms.api.listing.Pages",
    "DEFAULT_SCHEMA_CLASS": "config.api.operations.Operation",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "config.api.errors.answer",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}

KNOX_TOKEN_MODEL = "knox.AuthToken"
REST_KNOX = {"TOKEN_PREFIX": "ft_", "TOKEN_TTL": None}

SPECTACULAR_SETTINGS = {
    "TITLE": "Fraction Table API",
    "VERSION": "1",
    "DESCRIPTION": """\
## Basics

Send `Authorization: Bearer <token>`. A **teacher's token** comes from Account → API tokens. A **student's token** \
comes from signing the student in, and works under `/me/` only.

Fractions are strings as written, such as `"2/4"` and `"1 1/2"`. Times are ISO 8601 with an offset. Seats count \
from 0 and tables from 1. Every error has a `code`, a `detail` and, where one is at fault, the `field`.

Text for people follows `Accept-Language`, and is British English without it. Codes and ids never change.""",
    "TAGS": [
        {"name": "account", "description": "The teacher whose token it is."},
        {"name": "classes", "description": "A teacher's own classes, and those that they co-teach."},
        {"name": "students", "description": "The children whose present or last class is the teacher's."},
        {"name": "games", "description": "What a session can be set to play."},
        {"name": "decks", "description": "FRAX decks, and how they will play."},
        {"name": "sessions", "description": "Live lessons and practice, with the teacher's controls."},
        {"name": "plans", "description": "A class's unit, its lessons, and the groups that follow a lesson."},
        {"name": "matches", "description": "A match is one game at one table."},
        {"name": "papers", "description": "Printed check-ups and worksheets, with the answers typed in."},
        {"name": "reports", "description": "Mastery and error patterns."},
        {"name": "school", "description": "Running a whole school. Takes an administrator's token."},
        {"name": "me", "description": "One student's seat: all that a client or a bot needs. Takes a student's token."},
    ],
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "DEFAULT_GENERATOR_CLASS": "config.api.schema.Generator",
    "POSTPROCESSING_HOOKS": [
        "config.api.schema.add_game_shapes",
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
    ],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SORT_OPERATION_PARAMETERS": False,
}
