"""Lets the other web processes see this one's jobs, through Redis. Without REDIS_URL it does nothing.

Every key lasts only while its job's web process goes on renewing it, so a crash leaves nothing behind.
"""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import redis
from django.conf import settings

from config.jobs.job import Job, State
from games.live import relay

LASTS_SECONDS = 15


def claim(job: Job) -> str | None:
    """The id of the unfinished job for this request: its own, unless another was first. None if Redis is down."""
    if not settings.REDIS_URL:
        return job.id
    try:
        with relay.client().pipeline() as steps:
            steps.set(_name("for", job.key), job.id, nx=True, ex=LASTS_SECONDS)
            steps.get(_name("for", job.key))
            is_first, first = steps.execute()
        if is_first:
            relay.client().set(_name("job", job.id), json.dumps(asdict(job)), ex=LASTS_SECONDS)
    except redis.RedisError:
        return None
    return str(first.decode())


def renew(jobs: Collection[Job]) -> None:
    if settings.REDIS_URL and jobs:
        with suppress(redis.RedisError), relay.client().pipeline(transaction=False) as steps:
            for job in jobs:
                steps.set(_name("job", job.id), json.dumps(asdict(job)), ex=LASTS_SECONDS)
                steps.expire(_name("content", job.id) if job.is_over else _name("for", job.key), LASTS_SECONDS)
            steps.execute()


def finish(job: Job, content: bytes) -> None:
    if settings.REDIS_URL:
        with suppress(redis.RedisError), relay.client().pipeline() as steps:
            steps.set(_name("content", job.id), content, ex=LASTS_SECONDS)
            steps.set(_name("job", job.id), json.dumps(asdict(job)), ex=LASTS_SECONDS)
            steps.delete(_name("for", job.key))
            steps.execute()


def find(job_id: str) -> Job | None:
    text = _get("job", job_id)
    job = Job(**json.loads(text)) if text else None
    # After Redis has restarted, renewing brings back the job but not its reply.
    return None if job and job.state == State.DONE and not _has("content", job_id) else job


def content_of(job_id: str) -> bytes | None:
    return _get("content", job_id)


def _get(kind: str, job_id: str) -> bytes | None:
    found: Any = None
    if settings.REDIS_URL:
        with suppress(redis.RedisError):
            found = relay.client().get(_name(kind, job_id))
    return found  # type: ignore[no-any-return]


def _has(kind: str, job_id: str) -> bool:
    with suppress(redis.RedisError):
        return bool(relay.client().exists(_name(kind, job_id)))
    return False


def drop_content(job_id: str) -> None:
    if settings.REDIS_URL:
        with suppress(redis.RedisError):
            relay.client().delete(_name("content", job_id))


def _name(kind: str, which: str) -> str:
    return f"{settings.REDIS_PREFIX}:jobs:{kind}:{which}"
