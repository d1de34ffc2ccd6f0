"""Databases of their own for tests, on the PostgreSQL that TEST_POSTGRES_URL names."""

import os
import secrets
from contextlib import contextmanager

import psycopg
from sqlalchemy import make_url

SERVER = os.environ.get("TEST_POSTGRES_URL")


def spelt(location):
    """As the database_url setting has it."""
    if isinstance(location, os.PathLike):
        return f"sqlite:///{location}"
    return location.render_as_string(hide_password=False)


def administer(*statements):
    with psycopg.connect(SERVER, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@contextmanager
def new_database(template=None):
    name = f"test_{secrets.token_hex(8)}"
    administer(f"CREATE DATABASE {name} TEMPLATE {template.database if template else 'template0'}")
    try:
        yield make_url(SERVER).set(database=name)
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")
