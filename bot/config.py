"""The operator's settings, from the environment and an optional TOML file."""

import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

PREFIX = "STOOLPIGEON_"
DEFAULT_FILE = Path("config.toml")

_SQLITE = ("sqlite:///", "sqlite+aiosqlite:///")
_POSTGRES = ("postgresql://", "postgres://", "postgresql+asyncpg://")


class ConfigError(Exception):
    """The message is for the operator, and never repeats a value: any of them could be the token."""


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    token: SecretStr = SecretStr("")
    database_url: str = "sqlite:///stoolpigeon.db"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(lambda v: str(v).lower())] = (
        "info"
    )
    shard_count: Annotated[int, Field(ge=0, le=10_000)] = 0
    shard_ids: tuple[int, ...] = ()
    requests_per_second: Annotated[int, Field(ge=1, le=1_000_000)] = 50

    @field_validator("token")
    @classmethod
    def _is_one_word(cls, token: SecretStr) -> SecretStr:
        if not re.fullmatch(r"\s*[!-~]*\s*", token.get_secret_value()):
            raise ValueError("a token has no spaces, line breaks or accents in it, so copy it again")
        return token

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, url: str) -> str:
        if url.startswith(_POSTGRES):
            try:
                parts = make_url(url)
                is_sound = "@" not in f"{parts.host}{parts.database}" and (parts.port or 0) < 2**16
            except ValueError, ArgumentError:
                is_sound = False
            if not is_sound:
                raise ValueError(
                    "write it as postgresql://user:password@host:5432/database, with %40 for an @ in a password"
                )
        elif not url.startswith(_SQLITE) or url.partition(":///")[2] in ("", ":memory:") or "?" in url:
            raise ValueError("it must name a SQLite file, as in sqlite:///stoolpigeon.db, or start with postgresql://")
        return url

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: Any) -> Any:
        """The environment has only text, such as 0,1."""
        return re.findall(r"[^\s,\[\]]+", str(ids)) if isinstance(ids, str | int) else ids

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: tuple[int, ...], others: ValidationInfo) -> tuple[int, ...]:
        count = others.data.get("shard_count", 0)
        if not all(0 <= each < count for each in ids):
            raise ValueError("each must be from 0 to one less than shard_count, which must be set")
        if 0 < len(set(ids)) < count and not others.data.get("database_url", "").startswith(_POSTGRES):
            raise ValueError("processes can share shards only on PostgreSQL, so database_url must name it")
        return tuple(sorted(set(ids)))

    @property
    def database(self) -> Path | URL:
        url = self.database_url
        return make_url(url) if url.startswith(_POSTGRES) else Path(os.path.expanduser(url.partition(":///")[2]))  # noqa: PTH111

    @property
    def share(self) -> float:
        """How much of the bot this process is."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids else 1

    def require_token(self) -> None:
        if not self.token.get_secret_value().strip():
            raise ConfigError("There is no bot token. Set DISCORD_TOKEN; the README says how to get one.")


def load(file: Path | None) -> Config:
    """The environment wins over the file. With no file named, config.toml is read if it is there."""
    file = file or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)
    values = _known(_read(file), "", f"in {file}") if file else {}
    environment = {name: value for name, value in os.environ.items() if name.upper().startswith(PREFIX) and value}
    if token := os.environ.get("DISCORD_TOKEN"):
        values["token"] = token
    try:
        return Config(**values | _known(environment, PREFIX, "in the environment"))
    except ValidationError as error:
        problem = error.errors()[0]
        raise ConfigError(
            f"The setting {problem['loc'][0]} is wrong: {problem['msg'].removeprefix('Value error, ')}."
        ) from None


def _read(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text("utf-8-sig"))
    except OSError as error:
        raise ConfigError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ConfigError(f"Cannot read {file}: save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{file} is not valid TOML: {error}.") from None


def _known(values: dict[str, Any], prefix: str, where: str) -> dict[str, Any]:
    names = {f"{prefix}{key}".lower(): key for key in Config.model_fields}
    for name in values:
        if name.lower() not in names:
            spelt = [each.upper() if prefix else each for each in names]
            nearest = get_close_matches(name.upper() if prefix else name.lower(), spelt, n=1)
            hint = f"Did you mean {nearest[0]}?" if nearest else f"The settings are {', '.join(spelt)}."
            raise ConfigError(f"Unknown setting {name[:40]} {where}. {hint}")
    return {names[name.lower()]: value for name, value in values.items()}
