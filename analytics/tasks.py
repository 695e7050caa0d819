from celery import shared_task

from analytics import aggregation


@shared_task
def catch_up(match_ids: list[int]) -> None:
    aggregation.catch_up(match_ids=match_ids)


@shared_task
def sweep() -> None:
    """Picks up whatever a lost message left."""
    aggregation.bring_up_to_date()
