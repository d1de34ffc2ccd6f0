"""Looking into the database, and checking that undo leaves it as it was."""

import sqlite3
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path

import psycopg

from bot.store.rows import GameRow, Row
from tests.support.postgres import spelt

GAME_TABLES = sorted(each.class_.__tablename__ for each in Row.registry.mappers if issubclass(each.class_, GameRow))


@lru_cache(maxsize=1)
def _connected(location):
    if isinstance(location, Path):
        return sqlite3.connect(location, isolation_level=None)
    return psycopg.connect(spelt(location), autocommit=True)


def ask(location, sql, *parameters):
    """SQL that both kinds of database understand, with ? for each parameter."""
    sql = sql if isinstance(location, Path) else sql.replace("%", "%%").replace("?", "%s")
    cursor = _connected(location).execute(sql, parameters)
    return cursor.fetchall() if cursor.description else []


def query(table, sql, *parameters):
    return ask(table.database, sql, *parameters)


def dump(table):
    return {name: query(table, f'SELECT * FROM "{name}" ORDER BY id') for name in GAME_TABLES}


@asynccontextmanager
async def undone(party):
    """Whatever is played inside must change the game, and `/dm undo` must then restore every row."""
    table = party.table
    before, [(last,)] = dump(table), query(table, "SELECT max(number) FROM log_entry")
    yield
    assert dump(table) != before
    while later := query(table, "SELECT number FROM log_entry WHERE number > ? AND images IS NOT NULL", last):
        assert "Undone" in await party.undo(action=str(min(later)[0]))
    assert dump(table) == before


@asynccontextmanager
async def unchanged(table):
    before = dump(table)
    yield
    assert dump(table) == before
