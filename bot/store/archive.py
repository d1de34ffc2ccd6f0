"""A whole campaign as a zip: a manifest, and a JSON line for each row. Nothing in one is trusted."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from io import BytesIO
from typing import Annotated, Any, TypedDict
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile
from zlib import error as zlib_error

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Column, Table, select

from bot.store.rows import FIRST_ID, Frozen, Row, new_id
from bot.store.work import Work
from rules import files
from rules.errors import RuleError

FORMAT = "stoolpigeon campaign"
VERSION = 1
MAX_BYTES = 25_000_000
MAX_UNPACKED = 150_000_000
MAX_ROWS = 600_000
MAX_TEXT = 500_000
BATCH = 1000

type Rows = dict[str, list[dict[str, Any]]]

# What belongs to one server or one install stays behind.
_LEFT_TABLES = ("binding", "notice")
_LEFT_COLUMNS = {
    "campaign": ("guild_id", "home_channel_id", "dm_channel_id", "dm_channel_seal", "purge_at"),
    "member": ("is_dm", "dormant", "entered"),
    "log_entry": ("interaction_id", "images", "touched"),
    "search": ("channel_id", "wake_at"),
    "pace": ("date", "wake_at"),
}
TABLES = {table.name: table for table in Row.metadata.sorted_tables if table.name not in _LEFT_TABLES}

_ID_COLUMNS = ("id", "origin", "entry_id", "clock_id", "subject_id")  # Besides foreign keys.
_HOLDING_IDS = {
    "decision": ("payload", "topic"),
    "log_entry": ("cast", "summary"),
    "search": ("hunt",),
    "search_round": ("result",),
}
_ID = re.compile("(?<![0-9])[0-9]{19}(?![0-9])")


def gather(session: Work, campaign_id: int) -> Rows:
    """A batch at a time, so that other work gets its turn."""
    rows: Rows = {}
    for name, table in TABLES.items():
        mine = table.c.id == campaign_id if name == "campaign" else table.c.campaign_id == campaign_id
        found = session.execute(select(*_columns(table)).where(mine).execution_options(yield_per=BATCH)).mappings()
        rows[name] = sorted(map(dict, found), key=lambda row: (row.get("seq", 0), row.get("user_id", 0)))
    return rows


def pack(rows: Rows, extras: Mapping[str, bytes]) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("manifest.json", json.dumps({"format": FORMAT, "version": VERSION}))
        for name, table in TABLES.items():
            archive.writestr(
                f"data/{name}.jsonl", b"".join(_adapter(table).dump_json(row) + b"\n" for row in rows[name])
            )
        for name, data in extras.items():
            archive.writestr(name, data)
    if sum(map(len, rows.values())) > MAX_ROWS or sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED:
        raise RuleError("The campaign is too large for an export that could be imported. The host has the database.")
    return file.getvalue()


def unpack(data: bytes) -> Rows:
    archive = files.as_zip(data, MAX_UNPACKED, "an export from /campaign export")
    try:
        manifest = TypeAdapter(dict[str, str | int]).validate_json(archive.read("manifest.json"))
        if manifest != {"format": FORMAT, "version": VERSION}:
            raise RuleError(f"That export is not of version {VERSION}. If it is a later one, the bot needs upgrading.")
        texts = {name: archive.read(f"data/{name}.jsonl") for name in TABLES}
    except KeyError, ValidationError:
        raise RuleError("That zip is not a whole export from /campaign export.") from None
    except BadZipFile, zlib_error, RuntimeError, EOFError, OSError:
        raise RuleError("That export is damaged.") from None
    if sum(text.count(b"\n") for text in texts.values()) > MAX_ROWS:
        raise RuleError(f"An export can hold {MAX_ROWS:,} rows at most.")
    rows = {name: _read(TABLES[name], text.split(b"\n")) for name, text in texts.items()}
    _require_linked(rows)
    return rows


def renumber(rows: Rows) -> None:
    """Every id gets a fresh one, even one that names no row here, so that none can reach another campaign."""
    fresh = defaultdict[int, int](new_id)

    def within(text: str) -> str:
        return _ID.sub(lambda found: str(fresh[old]) if (old := int(found[0])) >= FIRST_ID else found[0], text)

    for name, table in TABLES.items():
        ids = [each.name for each in _columns(table) if each.foreign_keys or each.name in _ID_COLUMNS]
        for row in rows[name]:
            row.update({each: fresh[row[each]] for each in ids if row[each] is not None})
            for column in _HOLDING_IDS.get(name, ()):
                kind = table.c[column].type
                if isinstance(kind, Frozen):
                    row[column] = kind.adapter.validate_json(within(kind.adapter.dump_json(row[column]).decode()))
                else:
                    row[column] = within(row[column])


def _columns(table: Table) -> list[Column[Any]]:
    return [each for each in table.columns if each.name not in _LEFT_COLUMNS.get(table.name, ())]


@cache
def _adapter(table: Table) -> TypeAdapter[Any]:
    plain = {int: Annotated[int, Field(gt=-(2**63), lt=2**63)], str: Annotated[str, Field(max_length=MAX_TEXT)]}

    def shape(column: Column[Any]) -> Any:
        kind: Any = column.type.shape if isinstance(column.type, Frozen) else column.type.python_type
        kind = kind if isinstance(column.type, Frozen) else plain.get(kind, kind)
        return kind | None if column.nullable else kind

    return TypeAdapter(TypedDict(table.name, {each.name: shape(each) for each in _columns(table)}))  # type: ignore[operator]


def _read(table: Table, lines: Iterable[bytes]) -> list[dict[str, Any]]:
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            rows += [_adapter(table).validate_json(line)] if line.strip() else []
        except ValidationError as errors:
            error = errors.errors(include_input=False)[0]
            raise RuleError(
                f"data/{table.name}.jsonl, line {number}, {'.'.join(map(str, error['loc']))[:80]}: {error['msg']}."
            ) from None
    return rows


def _require_linked(rows: Rows) -> None:
    ids = {name: {row["id"] for row in each} for name, each in rows.items()}
    if len(rows["campaign"]) != 1 or len(set().union(*ids.values())) != sum(map(len, rows.values())):
        raise RuleError("An export holds one campaign, and each of its rows once.")
    for name, table in TABLES.items():
        for key in table.foreign_keys:
            if not {row[key.parent.name] for row in rows[name]} - {None} <= ids[key.column.table.name]:
                raise RuleError(f"In data/{name}.jsonl, a {key.parent.name} names a row that is not in the export.")
