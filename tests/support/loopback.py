"""Just enough of Discord, on 127.0.0.1, for the real process to log in to and serve."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager

from aiohttp import web

TOKEN = "a-token-with-MARKER-in-it"
USER = {"id": "42", "username": "Stoolpigeon", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": "4242", "name": "Stoolpigeon", "description": "", "icon": None, "bot_public": True,
    "bot_require_code_grant": False, "owner": USER, "verify_key": "", "flags": 0,
}  # fmt: skip

# Points discord.py at the stand-in before the bot loads, so that nothing is aimed at a real host.
LAUNCHER = """
import sys, discord, yarl
port = sys.argv.pop(1)
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
from bot.cli import main
main()
"""


def _json(body, status=200):
    return web.Response(body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json"})


class StandIn:
    def __init__(self):
        self.port = None
        self.commands = None
        self.identified = asyncio.Event()

    async def launch(self, folder, *arguments, **environment):
        inherited = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME", "LANG")}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCHER, str(self.port), *arguments),
            cwd=folder,
            env=inherited | environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return _json(USER)

    async def _application(self, _):
        return _json(APPLICATION)

    async def _register(self, request):
        self.commands = await request.json()
        return _json([])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            if frame.json()["op"] == 1:
                await socket.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                ready = {"user": USER, "guilds": [], "session_id": "1", "application": APPLICATION}
                ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/gateway"
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                self.identified.set()
        return socket


@asynccontextmanager
async def stand_in():
    discord, app = StandIn(), web.Application()
    app.router.add_get("/api/v10/users/@me", discord._me)
    app.router.add_get("/api/v10/oauth2/applications/@me", discord._application)
    app.router.add_put("/api/v10/applications/{id}/commands", discord._register)
    app.router.add_get("/gateway", discord._gateway)
    runner = web.AppRunner(app, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.port = runner.addresses[0][1]
    try:
        yield discord
    finally:
        await runner.cleanup()
