"""Interactions that arrive together, which simcord's actors cannot send by themselves."""

from contextlib import asynccontextmanager
from unittest.mock import patch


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
    for payload in interactions:
        table.env.backend.emit("INTERACTION_CREATE", payload)
    with patch.object(table.env, "settle_timeout", 300):  # A crowd can take long on a busy machine.
        await table.env.settle()
    table.collect(to)


def answers(table):
    return [sent.seen for sent in table.sent if sent.to == "the crowd" and sent.seen.text]
