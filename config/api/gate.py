"""The way in. The API is imported at its first request, so a server that only holds lessons never loads it."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from config.api import ROUTES as ROUTES


# The API reads no cookies, so another site has nothing to ride on.
@csrf_exempt
def endpoint(request: HttpRequest) -> HttpResponseBase:
    try:
        view, args, kwargs = resolve(request.path_info, ROUTES)
    except Resolver404:
        detail = _("There is no such endpoint. Each starts with /api/v1/ and ends with a slash.")
        return JsonResponse({"code": "not-found", "detail": detail}, status=404)
    request.encoding = "utf-8"
    return view(request, *args, **kwargs)  # type: ignore[no-any-return]


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    from config.api.schema import as_json

    return HttpResponse(as_json(), content_type="application/json")
