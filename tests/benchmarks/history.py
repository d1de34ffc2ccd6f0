"""A long past for a campaign, made by copying the rows of a short one."""

from pathlib import Path

from bot.store.rows import Row
from tests.support.storage import ask

ACTIONS = 100_000
CAMPAIGNS = 10_000

_NEW_ID = "{random}"
_EARLIER = {"id": _NEW_ID, "seq": "-n"}
_COPIES = {
    "log_entry": (ACTIONS, "images IS NOT NULL", _EARLIER | {"number": "-n", "interaction_id": "-n"}),
    "notice": (ACTIONS, "state = 'SENT'", _EARLIER | {"key": "'old:' || n"}),
    "decision": (ACTIONS // 2, "outcome = 'ANSWERED'", _EARLIER),
    "ledger_line": (ACTIONS // 2, "true", _EARLIER | {"day": "-n"}),
    "clue": (ACTIONS // 2, "true", _EARLIER | {"origin": _NEW_ID}),
    "clock": (ACTIONS // 100, "true", _EARLIER | {"key": "n"}),
    "operation": (ACTIONS // 20, "NOT open", _EARLIER),
    "condition": (ACTIONS // 100, "true", _EARLIER | {"topic": "n"}),
    "rumor": (ACTIONS // 10, "true", _EARLIER | {"topic": "n % 500", "about": "n % 500"}),
    "contract": (ACTIONS // 10, "true", _EARLIER | {"month": "-n", "key": "n % 500"}),
    "job": (ACTIONS // 20, "stage = 'OVER'", _EARLIER),
    "search": (ACTIONS // 100, "standing = 'WON'", _EARLIER | {"key": "n"}),
    "campaign": (CAMPAIGNS, "true", {"id": "n", "guild_id": "n"}),
    "binding": (CAMPAIGNS, "true", {"id": _NEW_ID, "campaign_id": "n", "guild_id": "n"}),
    "member": (CAMPAIGNS, "true", {"id": "n", "campaign_id": "n", "user_id": "n"}),
    "character": (CAMPAIGNS, "true", {"id": _NEW_ID, "campaign_id": "n", "member_id": "n"}),
}


def lengthen(database, share=1):
    """`share` scales the past."""
    random = "abs(random())" if isinstance(database, Path) else "(random() * 9e18)::bigint"
    for table, (most, where, changes) in _COPIES.items():
        copies, columns = round(most * share), [f'"{each.name}"' for each in Row.metadata.tables[table].columns]
        values = ", ".join(changes.get(column.strip('"'), column) for column in columns).format(random=random)
        model = f'SELECT * FROM "{table}" WHERE {where} ORDER BY {"id" if table == "campaign" else "seq"} LIMIT 1'
        made = ask(
            database,
            f"""INSERT INTO "{table}" ({", ".join(columns)})
                WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {copies})
                SELECT {values} FROM counter, ({model}) AS model
                RETURNING 1""",
        )
        assert len(made) == copies, table
    if not isinstance(database, Path):
        ask(database, "ANALYZE")  # As autovacuum would have done along the way.
