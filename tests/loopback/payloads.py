"""What Discord sends, with only the fields that discord.py needs."""

from dataclasses import dataclass

EVERYTHING = str(2**47 - 1)
JOINED = "2026-01-01T00:00:00+00:00"
BOT = {"id": "42", "username": "Stoolpigeon", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": "4242", "name": "Stoolpigeon", "description": "", "icon": None, "bot_public": True,
    "bot_require_code_grant": False, "owner": BOT, "verify_key": "", "flags": 0,
}  # fmt: skip

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def server_id(number):
    """Server n is on shard n, counting round."""
    return (72_000_000_000 + number) << 22


@dataclass(frozen=True)
class User:
    """Seat 0 at a server is its DM's. Each server has one channel."""

    server: int
    seat: int

    @property
    def guild(self):
        return server_id(self.server)

    @property
    def channel(self):
        return self.guild + 1

    @property
    def id(self):
        return self.guild + 10 + 2 * self.seat

    @property
    def inbox(self):
        """The channel of their direct messages."""
        return self.id + 1

    @property
    def name(self):
        return f"Player {self.seat}"


def user(user_id, name="Somebody"):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def member(who):
    return {"user": who, "roles": [], "joined_at": JOINED, "flags": 0, "permissions": EVERYTHING}


def guild(guild_id):
    channel = {"id": str(guild_id + 1), "type": 0, "name": "downtime", "position": 0, "permission_overwrites": []}
    return {
        "id": str(guild_id), "name": "A server", "owner_id": "1", "unavailable": False, "member_count": 1,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": EVERYTHING, "colors": {}}],
        "channels": [channel], "members": [member(BOT)],
    }  # fmt: skip


def message(message_id, channel_id, body):
    return {
        "id": str(message_id), "channel_id": str(channel_id), "author": BOT, "type": 0, "timestamp": JOINED,
        "edited_timestamp": None, "tts": False, "pinned": False, "mention_everyone": False, "mentions": [],
        "mention_roles": [], "attachments": [], "content": body.get("content") or "", "flags": body.get("flags", 0),
        "embeds": body.get("embeds", []), "components": body.get("components", []),
    }  # fmt: skip


def interaction(interaction_id, who, kind, data, on=None):
    """`on` is the message that was tapped."""
    payload = {
        "id": str(interaction_id), "application_id": APPLICATION["id"], "type": kind, "data": data, "version": 1,
        "token": f"t{interaction_id}", "attachment_size_limit": 10 * 2**20, "app_permissions": EVERYTHING,
    } | ({"message": on} if on else {})  # fmt: skip
    if on and on["channel_id"] == str(who.inbox):
        return payload | {"user": user(who.id, who.name), "channel": {"id": str(who.inbox), "type": 1}}
    here = {"guild_id": str(who.guild), "channel": {"id": str(who.channel), "type": 0}}
    return payload | here | {"member": member(user(who.id, who.name))}


def command(name, options):
    top, *sub = name.split()
    given = [{"name": key, "type": _OPTION_TYPES[type(value)], "value": value} for key, value in options.items()]
    return {
        "id": "1",
        "type": 1,
        "name": top,
        "options": [{"name": sub[0], "type": 1, "options": given}] if sub else given,
    }


def answers(form, typed):
    boxes = [{"type": 18, "component": {"type": 4, "custom_id": name, "value": text}} for name, text in typed.items()]
    return {"custom_id": form["custom_id"], "components": boxes}


def words(body):
    """All the text of a message."""
    parts = [body.get("content") or ""]
    for embed in body.get("embeds", ()):
        parts += [embed.get("title", ""), embed.get("description", "")]
        parts += [f"{field['name']}: {field['value']}" for field in embed.get("fields", ())]
    return "\n".join(filter(None, parts))


def labels(body):
    """Each button's id, by its label."""
    return {each.get("label"): each["custom_id"] for row in body["components"] for each in row["components"]}
