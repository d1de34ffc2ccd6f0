"""Interactions that arrive together, which simcord's actors cannot send by themselves."""

import asyncio
from contextlib import asynccontextmanager


@asynccontextmanager
async def at_once(table, times=1):
    """Holds back each interaction made inside, then delivers them all together, `times` over."""
    backend, held = table.env.backend, []
    emit, watch = backend.emit, table.watch
    backend.emit = lambda event, payload: (
        held.append(payload) if event == "INTERACTION_CREATE" else emit(event, payload)
    )
    table.watch = lambda *_: None
    try:
        yield held
    finally:
        backend.emit, table.watch = emit, watch
    await deliver(table, *held * times)


async def deliver(table, *interactions, to="the crowd"):
    before = asyncio.all_tasks()
    for payload in interactions:
        table.env.backend.emit("INTERACTION_CREATE", payload)
    # simcord gives up on a bot that stays busy for a few seconds, so the crowd's tasks are awaited first.
    while busy := [task for task in asyncio.all_tasks() - before if not task.done()]:
        await asyncio.wait(busy)
    await table.env.settle()
    table.collect(to)


def answers(table):
    return [sent.seen for sent in table.sent if sent.to == "the crowd" and sent.seen.text]
