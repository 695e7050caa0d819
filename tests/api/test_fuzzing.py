"""Schemathesis against a real server. FUZZ_EXAMPLES=200 makes a longer pass."""

import os

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests import serving
from tests.api.callers import ROOT, operations
from tests.api.scene import request_for

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
CHECKS = [not_a_server_error, checks.content_type_conformance, checks.response_schema_conformance]
# These end what the others need, so they go last, in this order.
LAST = """
signing_in_sign_out signing_in_sign_in students_sign_in students_reissue_card sessions_finish sessions_next_activity
sessions_swap_groups sessions_end sessions_cancel students_remove students_destroy decks_destroy classes_archive
classes_destroy school_teachers_hand_over school_teachers_partial_update school_teachers_disable
""".split()  # noqa: SIM905


@pytest.fixture
def server(transactional_db, tmp_path):
    """With allowances that no pass can spend, since a 429 tries nothing."""
    allowances = {"FRACTION_TABLE_API_A_MINUTE": "1000000", "FRACTION_TABLE_MOVES_A_SECOND": "100000"}
    with serving.running(tmp_path, serving.shared_environment(tmp_path) | allowances, worker=False) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.mark.slow
def test_no_request_gets_a_500_or_a_reply_outside_the_schema(server, scene):
    names = sorted(operations(), key=lambda name: (LAST.index(name) if name in LAST else -1, not name.startswith("my")))
    with requests.Session() as session:
        session.trust_env = False
        served = schemathesis.openapi.from_dict(session.get(f"{server.url}{ROOT}/schema/").json())
        served.config.generation.update(with_security_parameters=False)
        statuses = {name: fuzz(served, name, scene, session, server.url) for name in names}
    assert {name for name, each in statuses.items() if each & {401, 403, 429}} <= {"signing_in_sign_out"}
    assert sum(min(each) < 300 for each in statuses.values()) > 0.7 * len(names), statuses


def fuzz(served, name, scene, session, url):
    """Random ids would only ever get 404, so most requests are pointed at things that exist."""
    method, template, described = operations()[name]
    path, good = request_for(name, template, scene)
    operation, statuses = served[ROOT + template][method], set()
    headers = scene.callers["student" if template.startswith("/me/") else "owner"].headers
    if template.startswith("/school/"):
        headers = scene.callers["administrator"].headers
    has_input = "requestBody" in described or any(each["in"] == "query" for each in described.get("parameters", ()))
    modes = list(schemathesis.GenerationMode) if has_input else [schemathesis.GenerationMode.POSITIVE]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes)

    @settings(max_examples=EXAMPLES if has_input else 2, phases=[Phase.generate], suppress_health_check=HealthCheck)
    @given(cases, st.integers(0, 4))
    def send(case, realism):
        if realism < 4 and "{id}" in template:
            case.path_parameters["id"] = path.split("/")[template.split("/").index("{id}")]
        if realism < 3 and good and isinstance(case.body, dict):
            case.body |= {key: good[key] for key in good if key.endswith("_id") or key == "phase"}
        reply = case.call(base_url=url, session=session, headers=dict(headers), timeout=60)
        case.validate_response(reply, checks=CHECKS)
        statuses.add(reply.status_code)

    send()
    return statuses
