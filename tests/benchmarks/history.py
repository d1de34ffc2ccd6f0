"""A long past for a campaign, made by copying the rows of a short one."""

import sqlite3
from contextlib import closing

ACTIONS = 100_000
CAMPAIGNS = 10_000

_NEW_ID = "abs(random())"
_EARLIER = {"id": _NEW_ID, "seq": "-n"}
_COPIES = {
    "log_entry": (ACTIONS, "images NOT NULL", _EARLIER | {"number": "-n", "interaction_id": "-n"}),
    "notice": (ACTIONS, "state = 'SENT'", _EARLIER | {"key": "'old:' || n"}),
    "decision": (ACTIONS // 2, "outcome = 'ANSWERED'", _EARLIER),
    "ledger_line": (ACTIONS // 2, "true", _EARLIER | {"day": "-n"}),
    "clue": (ACTIONS // 2, "true", _EARLIER | {"origin": _NEW_ID}),
    "clock": (ACTIONS // 100, "true", _EARLIER | {"key": "n"}),
    "operation": (ACTIONS // 20, "NOT open", _EARLIER),
    "condition": (ACTIONS // 100, "true", _EARLIER | {"topic": "n"}),
    "rumor": (ACTIONS // 10, "true", _EARLIER | {"topic": "n % 500", "about": "n % 500"}),
    "contract": (ACTIONS // 10, "true", _EARLIER | {"month": "-n"}),
    "job": (ACTIONS // 20, "stage = 'OVER'", _EARLIER),
    "search": (ACTIONS // 100, "standing = 'WON'", _EARLIER | {"key": "n"}),
    "campaign": (CAMPAIGNS, "true", {"id": "n", "guild_id": "n"}),
    "binding": (CAMPAIGNS, "true", {"id": _NEW_ID, "campaign_id": "n", "guild_id": "n"}),
    "member": (CAMPAIGNS, "true", {"id": "n", "campaign_id": "n", "user_id": "n"}),
    "character": (CAMPAIGNS, "true", {"id": _NEW_ID, "campaign_id": "n", "member_id": "n"}),
}


def lengthen(database, share=1):
    """`share` scales the past."""
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, (most, where, changes) in _COPIES.items():
            copies = round(most * share)
            columns = [column[1] for column in connection.execute(f'PRAGMA table_info("{table}")')]
            values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
            made = connection.execute(
                f"""INSERT INTO "{table}"
                    WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT {copies})
                    SELECT {values} FROM counter, (SELECT * FROM "{table}" WHERE {where} ORDER BY rowid LIMIT 1)"""
            )
            assert made.rowcount == copies, table
