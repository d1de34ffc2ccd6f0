"""The baseline: 4 SELECTs, 2 UPDATEs and 3 INSERTs through the async ORM, a reply and a direct message.

It has one writer, and the same durability as Stoolpigeon.
"""

import asyncio
import os
import random

import discord
from discord import app_commands
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from bot.store.sqlite import take_control
from tests.loopback.payloads import User


class Base(DeclarativeBase):
    id: Mapped[int] = mapped_column(primary_key=True)


class Campaign(Base):
    __tablename__ = "campaign"
    dm: Mapped[int]


class Member(Base):
    __tablename__ = "member"
    actions: Mapped[int]


class Character(Base):
    __tablename__ = "character"
    purse: Mapped[int]


class Relation(Base):
    __tablename__ = "relation"
    owner: Mapped[int] = mapped_column(index=True)


class Text:
    owner: Mapped[int] = mapped_column(index=True)
    text: Mapped[str]


RECORDS = [type(name, (Text, Base), {"__tablename__": name}) for name in ("ledger", "rumor", "log")]


class PlainBot(discord.Client):
    def __init__(self, people):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.engine = create_async_engine("sqlite+aiosqlite:///plain.db", pool_size=1, max_overflow=0)
        take_control(
            self.engine.sync_engine, "BEGIN IMMEDIATE", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"
        )
        self.people = people
        self.turn = asyncio.Lock()
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(gather)

    async def setup_hook(self):
        await self.tree.sync()
        async with self.engine.begin() as connection:
            await connection.run_sync(Base.metadata.create_all)
        async with AsyncSession(self.engine) as session, session.begin():
            session.add_all(Campaign(id=each.channel, dm=each.id) for each in self.people if not each.seat)
            session.add_all(Member(id=each.id, actions=0) for each in self.people)
            session.add_all(Character(id=each.id, purse=0) for each in self.people)

    async def on_ready(self):
        print("Serving", flush=True)


@app_commands.command()
async def gather(interaction: discord.Interaction, about: str, source: str, how: str):
    bot, user = interaction.client, interaction.user.id
    async with bot.turn, AsyncSession(bot.engine, expire_on_commit=False) as session, session.begin():
        campaign = await session.get(Campaign, interaction.channel_id)
        member, character = await session.get(Member, user), await session.get(Character, user)
        relations = (await session.scalars(select(Relation).where(Relation.owner == user))).all()
        member.actions += 1
        character.purse -= 25 * random.randint(1, 6)
        text = f"{about}, {source}, {how}: {random.randint(1, 6) + random.randint(1, 6) + len(relations)}"
        session.add_all(record(owner=user, text=text) for record in RECORDS)
    await interaction.response.send_message(embed=discord.Embed(description=text), ephemeral=True)
    await (await bot.create_dm(discord.Object(campaign.dm))).send(embed=discord.Embed(description=text))


def main(servers, players):
    people = [User(server, seat) for server in range(servers) for seat in range(1 + players)]
    PlainBot(people).run(os.environ["DISCORD_TOKEN"], log_handler=None)
