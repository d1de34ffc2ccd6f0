import threading
from hashlib import sha256
from io import BytesIO
from math import cos, radians, sin

import discord
from PIL import Image

from bot.cards.card import Dial, Segment
from bot.ui import dial
from tests.support.party import MIXED


async def test_a_clock_is_drawn_off_the_event_loop_and_sent_with_alt_text(party, monkeypatch):
    threads, draw = set(), dial.png
    monkeypatch.setattr(dial, "png", lambda each: threads.add(threading.current_thread()) or draw(each))
    await party.average()
    told = await party.take_up("One.\nTwo.", MIXED)
    [picture] = told.message.attachments
    assert picture.description == "A clock with 1 tick filled. Its length is unknown."
    assert Image.open(BytesIO(await picture.read())).size == (dial.SIZE, dial.SIZE)
    assert threads
    assert threading.main_thread() not in threads


async def test_without_attach_files_the_words_stand_alone(party):
    await party.average()
    await party.take_up("One.\nTwo.", MIXED)
    table = party.table
    bare = table.guild.create_text_channel(
        "bare", overwrites={table.bot.user: discord.PermissionOverwrite(attach_files=False)}
    )
    card = await party.ana.choose(await party.ana.run("status", bare), "tower")
    assert "Clock:\n● 1 tick" in card
    assert "thumbnail" not in str(card.payload)


def test_each_mark_shows_in_the_picture():
    marks = [{}, {"wall": True}, {"branch": True}, {"false": True}, {"unknown": True}]
    pictures = [dial.png(Dial((Segment(filled=True), Segment(False, **each)), "")) for each in marks]
    assert len({sha256(each).digest() for each in pictures}) == len(marks)


def test_ticks_of_one_color_can_be_counted():
    image = Image.open(BytesIO(dial.png(Dial((Segment(filled=True),) * 4, ""))))
    ring = [image.getpixel((96 + 58 * cos(radians(at)), 96 + 58 * sin(radians(at))))[3] > 128 for at in range(360)]
    assert sum(inked and not ring[at - 1] for at, inked in enumerate(ring)) == 4
