"""The API's addresses as the rest of the site sees them. Its endpoints are in `config.api.routes`."""

from django.urls import path, re_path
from django.views.generic import RedirectView, TemplateView

from classrooms.api import tokens_page
from config.api import gate

urlpatterns = [
    path("account/tokens/", tokens_page.tokens, name="api-tokens"),
    path("account/tokens/<int:token_id>/revoke/", tokens_page.revoke, name="revoke-api-token"),
    path("api/v1/", RedirectView.as_view(pattern_name="api-reference")),
    path("api/v1/docs/", TemplateView.as_view(template_name="config/api_reference.html"), name="api-reference"),
    path("api/v1/schema/", gate.schema, name="api-schema"),
    re_path(r"^api/", gate.endpoint),
]
