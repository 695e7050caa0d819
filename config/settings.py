"""Settings. With nothing in the environment this is a teacher's laptop; docs/deploy.md lists the rest."""

from pathlib import Path
from urllib.parse import urlsplit

from config import environment
from config.api_settings import *  # noqa: F403

PACKAGE = Path(__file__).resolve().parent
DATA_FOLDER = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_FOLDER)
DEBUG = environment.flag("FRACTION_TABLE_DEBUG")

# A laptop's address changes with the network, so any host is answered unless the public address is given.
PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1"] if PUBLIC_URL else ["*"]
LAN_URL = ""  # set by `serve --lan`
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

# HTTPS is the proxy's job. Without it none of this may be on, or a classroom on plain HTTP couldn't sign in.
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header over plain HTTP, and say so in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
BACKUP_FOLDER = environment.text("FRACTION_TABLE_BACKUP_FOLDER")
BACKUPS_KEPT = environment.number("FRACTION_TABLE_BACKUPS_KEPT", 7)
REDIS_URL = environment.redis_url()
REDIS_PREFIX = environment.text("FRACTION_TABLE_REDIS_PREFIX", "fraction-table")

INSTALLED_APPS = [
    "config",
    "analytics",
    "games",
    "classrooms",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "template_partials",
    # Not rest_framework: its template tags would load the API into every process.
    "knox",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "config.web.health.answer_monitors",
    "django.middleware.security.SecurityMiddleware",
    "config.web.static_files.StaticFiles",
    "config.web.compression.CompressPages",
    "config.web.headers.protect_pages",
    "config.web.language.follow_browser",
    "config.web.request_size.refuse_large_requests",
    "config.web.try_again.TryAgain",
    "config.web.try_again.Sessions",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.jobs.handing_over.Jobs",
    "config.access_log.log_teachers",
]
# What a move and a table's poll pass through. They get JSON, and have nothing to do with a teacher's session.
TABLE_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.web.compression.compress_screens",
    "config.web.headers.protect_pages",
    "config.web.language.follow_browser",
    "config.web.request_size.refuse_large_requests",
    "config.web.try_again.TryAgain",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]

ROOT_URLCONF = "config.urls"

# A wheel carries the templates inside this package; a checkout has them beside it.
CHECKOUT_TEMPLATES = PACKAGE.parent / "templates"
TEMPLATE_FINDERS = ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else CHECKOUT_TEMPLATES],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [("config.templating.loader.Loader", TEMPLATE_FINDERS)])],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "games.templatetags.fractions",
                "games.templatetags.remember",
            ],
        },
    }
]
FORM_RENDERER = "config.forms.Renderer"

STATIC_URL = "/static/"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "config.web.static_version.Storage"},
}
WHITENOISE_USE_FINDERS = True

LARGEST_REQUEST = 2 * 1024 * 1024
LARGEST_UPLOAD = DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024
# Enough for a field for each of 2,000 children, and a few for each of their tables.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
REPORTS_LATE_SECONDS = environment.number("FRACTION_TABLE_REPORTS_LATE", 120)
MOVES_A_SECOND = environment.number("FRACTION_TABLE_MOVES_A_SECOND", 30)

SESSION_ENGINE = "config.web.sessions"
AUTH_USER_MODEL = "classrooms.Teacher"
LOGIN_URL = "classrooms:teacher-sign-in"
LOGIN_REDIRECT_URL = "classrooms:classes"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
OIDC = environment.school_accounts()

EMAIL_HOST = environment.text("FRACTION_TABLE_MAIL_HOST")
EMAIL_PORT = environment.number("FRACTION_TABLE_MAIL_PORT", 587)
EMAIL_HOST_USER = environment.text("FRACTION_TABLE_MAIL_USER")
EMAIL_HOST_PASSWORD = environment.text("FRACTION_TABLE_MAIL_PASSWORD")
EMAIL_USE_TLS = environment.mail_security(EMAIL_PORT) == "starttls"
EMAIL_USE_SSL = environment.mail_security(EMAIL_PORT) == "tls"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("FRACTION_TABLE_MAIL_FROM", EMAIL_HOST_USER)

# The source is British. Never plain "en", which gettext takes for en_US.
LANGUAGE_CODE = "en-gb"
# Each is named in its own language.
LANGUAGES = [("en-us", "English (US)"), ("en-gb", "English (UK)"), ("es", "Español")]
LOCALE_PATHS = [PACKAGE / "locale"]
FORMAT_MODULE_PATH = "config.locale"
TIME_ZONE = "UTC"
USE_TZ = True

CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"global_keyprefix": f"{REDIS_PREFIX}:", "socket_connect_timeout": 2, "socket_timeout": 10}
    if REDIS_URL
    else {"polling_interval": 0.2}
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
# No limit. With one, a task that could not be acknowledged while Redis was down would block its worker for ever.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "analytics.tasks.sweep", "schedule": 15.0, "options": {"expires": 15}},
    "back-up": {"task": "config.tasks.back_up", "schedule": 3600.0, "options": {"expires": 3600}},
    "tidy-up": {"task": "config.tasks.tidy_up", "schedule": 3600.0, "options": {"expires": 3600}},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else "config.logs.Discreet",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "psycopg.pool": {"level": "ERROR"}},
}
