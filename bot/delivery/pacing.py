"""Keeping under Discord's limit on all of a bot's requests, which discord.py learns of only by breaking it."""

import aiohttp
from aiolimiter import AsyncLimiter

_EXEMPT = {"interactions", "webhooks"}  # Replies do not count.
_MARGIN = 0.8


def paced(per_second: float) -> aiohttp.TraceConfig:
    """A tenth of a second's worth may go together."""
    burst = max(1, per_second / 10)
    limiter = AsyncLimiter(burst, burst / (per_second * _MARGIN))

    async def wait_for_a_turn(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if _EXEMPT.isdisjoint(request.url.parts):
            await limiter.acquire()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_for_a_turn)
    return trace
