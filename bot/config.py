"""The operator's settings, from the environment and an optional TOML file."""

import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, SecretStr, ValidationError, field_validator

PREFIX = "STOOLPIGEON_"
DEFAULT_FILE = Path("config.toml")

_SQLITE = ("sqlite:///", "sqlite+aiosqlite:///")


class ConfigError(Exception):
    """The message is for the operator, and never repeats a value: any of them could be the token."""


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    token: SecretStr = SecretStr("")
    database_url: str = "sqlite:///stoolpigeon.db"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(lambda v: str(v).lower())] = (
        "info"
    )

    @field_validator("token")
    @classmethod
    def _is_one_word(cls, token: SecretStr) -> SecretStr:
        if not re.fullmatch(r"\s*[!-~]*\s*", token.get_secret_value()):
            raise ValueError("a token has no spaces, line breaks or accents in it, so copy it again")
        return token

    @field_validator("database_url")
    @classmethod
    def _names_a_file(cls, url: str) -> str:
        if not url.startswith(_SQLITE) or url.partition(":///")[2] in ("", ":memory:") or "?" in url:
            raise ValueError("it must name a SQLite file, as in sqlite:///stoolpigeon.db")
        return url

    @property
    def database(self) -> Path:
        return Path(self.database_url.partition(":///")[2]).expanduser()


def load(file: Path | None) -> Config:
    """The environment wins over the file. With no file named, config.toml is read if it is there."""
    file = file or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)
    values = _known(_read(file), "", f"in {file}") if file else {}
    environment = {name: value for name, value in os.environ.items() if name.upper().startswith(PREFIX) and value}
    if token := os.environ.get("DISCORD_TOKEN"):
        values["token"] = token
    try:
        config = Config(**values | _known(environment, PREFIX, "in the environment"))
    except ValidationError as error:
        problem = error.errors()[0]
        raise ConfigError(
            f"The setting {problem['loc'][0]} is wrong: {problem['msg'].removeprefix('Value error, ')}."
        ) from None
    if not config.token.get_secret_value().strip():
        raise ConfigError("There is no bot token. Set DISCORD_TOKEN; the README says how to get one.")
    return config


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
