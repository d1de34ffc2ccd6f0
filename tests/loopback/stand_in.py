"""The HTTP side, and what people do."""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from time import perf_counter

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway

TOKEN = "a-token-with-MARKER-in-it"
PATIENCE = 60
DEFERRED = (5, 6)
# Without these, discord.py makes one request at a time on each route.
_HEADERS = {
    "Content-Type": "application/json", "Via": "1.1 google", "X-Ratelimit-Limit": "100000",
    "X-Ratelimit-Remaining": "99999", "X-Ratelimit-Reset-After": "1",
}  # fmt: skip


def respond(body, status=200):
    return web.Response(body=json.dumps(body).encode(), status=status, headers=_HEADERS)


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


@dataclass(eq=False)
class Exchange:
    """One interaction. Awaiting it gives the reply, or the form that it opened."""

    id: int
    channel: int
    sent: float = field(default_factory=perf_counter)
    waited: float | None = None  # Seconds until it was acknowledged.
    reply: asyncio.Future = field(default_factory=asyncio.Future)

    def __await__(self):
        return asyncio.wait_for(asyncio.shield(self.reply), PATIENCE).__await__()


class StandIn:
    def __init__(self, servers):
        self.port = None
        self.gateway = Gateway(servers)
        self.commands = None
        self.messages = defaultdict(list)  # For each channel.
        self.repeats = 0  # Messages that were dropped because their nonce had been seen.
        self.requests = Counter()  # Tries at posting, for each channel.
        self.times = []  # Of the requests that count towards Discord's 50 a second.
        self.faults = {}  # For a channel or "replies": an async function that gives a response, or None to go on.
        self._exchanges, self._nonces, self._ids = {}, {}, count(2**60)

    @property
    def delivered(self):
        return len(self._nonces)

    async def start(self, who, command, /, **options):
        return await self._send(who, payloads.COMMAND, payloads.command(command, options))

    async def run(self, who, command, /, **options):
        return await (await self.start(who, command, **options))

    async def tap(self, who, message, label):
        data = {"custom_id": payloads.labels(message)[label], "component_type": 2}
        return await (await self._send(who, payloads.COMPONENT, data, message))

    async def submit(self, who, message, form, /, **typed):
        return await self._send(who, payloads.MODAL_SUBMIT, payloads.answers(form, typed), message)

    async def fill(self, who, message, label, /, **typed):
        return await (await self.submit(who, message, await self.tap(who, message, label), **typed))

    async def arrival(self, channel, words):
        """The first message in a channel with these words, once there is one."""
        return await until(lambda: next((each for each in self.messages[channel] if words in payloads.words(each)), 0))

    async def _send(self, who, kind, data, on=None):
        payload = payloads.interaction(number := next(self._ids), who, kind, data, on)
        exchange = self._exchanges[payload["token"]] = Exchange(number, int(payload["channel"]["id"]))
        await self.gateway.session_for(int(payload.get("guild_id", 0))).dispatch("INTERACTION_CREATE", payload)
        return exchange

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return respond({"message": "401: Unauthorized", "code": 0}, 401)
        return respond(payloads.BOT)

    async def _application(self, _):
        return respond(payloads.APPLICATION)

    async def _where(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return respond({"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": limit})

    async def _register(self, request):
        self.commands = await request.json()
        return respond([])

    async def _callback(self, request):
        body, exchange = await _body(request), self._exchanges[request.match_info["token"]]
        if (fault := await self._fault("replies")) is not None:
            return fault
        if exchange.waited is not None:
            return respond({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
        exchange.waited = perf_counter() - exchange.sent
        if body["type"] not in DEFERRED:
            self._answer(exchange, body["data"])
        return respond({"interaction": {"id": str(exchange.id), "type": 2}, "resource": {"type": body["type"]}})

    async def _follow_up(self, request):
        return respond(self._answer(self._exchanges[request.match_info["token"]], await _body(request)))

    def _answer(self, exchange, body):
        message = body if "custom_id" in body else payloads.message(next(self._ids), exchange.channel, body)
        if not exchange.reply.done():
            exchange.reply.set_result(message)
        return message

    async def _open_inbox(self, request):
        self.times.append(perf_counter())
        user_id = int((await request.json())["recipient_id"])
        return respond({"id": str(user_id + 1), "type": 1, "recipients": [payloads.user(user_id)]})

    async def _post(self, request):
        self.times.append(perf_counter())
        channel, body = int(request.match_info["channel"]), await _body(request)
        self.requests[channel] += 1
        if (fault := await self._fault(channel)) is not None:
            return fault
        if body["nonce"] in self._nonces:
            self.repeats += 1
        else:
            self._nonces[body["nonce"]] = payloads.message(next(self._ids), channel, body)
            self.messages[channel].append(self._nonces[body["nonce"]])
        return respond(self._nonces[body["nonce"]])

    async def _edit(self, request):
        self.times.append(perf_counter())
        channel, wanted = int(request.match_info["channel"]), request.match_info["message"]
        message = next(each for each in reversed(self.messages[channel]) if each["id"] == wanted)
        message.update(payloads.message(wanted, channel, await _body(request)))
        return respond(message)

    async def _fault(self, where):
        return await self.faults[where]() if where in self.faults else None


async def _body(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


@web.middleware
async def _forgiving(request, handler):
    try:
        return await handler(request)
    except ConnectionError:  # The bot was killed in mid-request.
        return respond({}, 400)


@asynccontextmanager
async def stand_in(servers=0):
    discord, api = StandIn(servers), "/api/v10"
    app = web.Application(middlewares=[_forgiving], client_max_size=2**25)
    app.add_routes(
        [
            web.get("/gateway", discord.gateway.serve),
            web.get(api + "/gateway/bot", discord._where),
            web.get(api + "/users/@me", discord._me),
            web.get(api + "/oauth2/applications/@me", discord._application),
            web.put(api + "/applications/{id}/commands", discord._register),
            web.post(api + "/interactions/{id}/{token}/callback", discord._callback),
            web.post(api + "/webhooks/{id}/{token}", discord._follow_up),
            web.patch(api + "/webhooks/{id}/{token}/messages/@original", discord._follow_up),
            web.post(api + "/users/@me/channels", discord._open_inbox),
            web.post(api + "/channels/{channel}/messages", discord._post),
            web.patch(api + "/channels/{channel}/messages/{message}", discord._edit),
        ]
    )
    runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
    discord.port = runner.addresses[0][1]
    discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway"
    try:
        yield discord
    finally:
        await runner.cleanup()
