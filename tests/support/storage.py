"""Looking into the database, and checking that undo leaves it as it was."""

import sqlite3
from contextlib import asynccontextmanager
from functools import lru_cache

from bot.store.rows import GameRow, Row

GAME_TABLES = sorted(each.class_.__tablename__ for each in Row.registry.mappers if issubclass(each.class_, GameRow))


_connected = lru_cache(maxsize=1)(sqlite3.connect)


def query(table, sql, *parameters):
    with _connected(table.database) as connection:
        return connection.execute(sql, parameters).fetchall()


def dump(table):
    return {name: query(table, f'SELECT * FROM "{name}" ORDER BY id') for name in GAME_TABLES}


@asynccontextmanager
async def undone(party):
    """Whatever is played inside must change the game, and `/dm undo` must then restore every row."""
    table = party.table
    before, [(last,)] = dump(table), query(table, "SELECT max(number) FROM log_entry")
    yield
    assert dump(table) != before
    while later := query(table, "SELECT number FROM log_entry WHERE number > ? AND images NOT NULL", last):
        assert "Undone" in await party.undo(action=str(min(later)[0]))
    assert dump(table) == before


@asynccontextmanager
async def unchanged(table):
    before = dump(table)
    yield
    assert dump(table) == before
