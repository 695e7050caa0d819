"""Hand-written SQL behaves the same whether or not Django's cursor runs it."""

import pytest
from django.db import IntegrityError, connection, transaction

from classrooms import sql


def test_values_stay_values_and_a_doubled_percent_sign_is_one(db):
    assert sql.run("SELECT %s, '5%%', %s", ["100% '?' %s", 7]) == [("100% '?' %s", "5%", 7)]


def test_a_write_gives_no_rows_and_its_failure_is_djangos_own(students):
    ada, ben = students[0].pk, students[1].pk
    assert sql.run("UPDATE classrooms_student SET language = %s WHERE id = %s", ["es", ada]) == []
    with pytest.raises(IntegrityError), transaction.atomic():
        sql.run("UPDATE classrooms_student SET id = %s WHERE id = %s", [ben, ada])


def test_whatever_watches_queries_sees_it(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        sql.run("SELECT 1", [])
    seen = []
    with connection.execute_wrapper(lambda execute, query, *rest: seen.append(query) or execute(query, *rest)):
        sql.run("SELECT 2", [])
    assert seen == ["SELECT 2"]


def test_nothing_runs_in_a_transaction_that_must_roll_back(db):
    with transaction.atomic():
        transaction.set_rollback(True)
        with pytest.raises(transaction.TransactionManagementError):
            sql.run("SELECT 1", [])
