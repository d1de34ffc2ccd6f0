"""The gateway: a session for each shard, which can be dropped and resumed."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from tests.loopback import payloads


class Session:
    def __init__(self, socket):
        self.socket = socket
        self.events = []

    async def dispatch(self, name, data):
        self.events.append(json.dumps({"op": 0, "t": name, "s": len(self.events) + 1, "d": data}))
        with suppress(ConnectionError):  # It is sent again on resuming.
            await self.socket.send_str(self.events[-1])


class Gateway:
    def __init__(self, servers):
        self.url = None
        self.guilds = [payloads.server_id(number) for number in range(servers)]
        self.shards = 1
        self.sessions = {}
        self.resumed = 0
        self.identified = asyncio.Event()

    def session_for(self, guild_id):
        """Direct messages belong to shard 0."""
        return self.sessions[(guild_id >> 22) % self.shards if guild_id else 0]

    async def drop(self, shard=0):
        await self.sessions[shard].socket.close(code=4000)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        with suppress(ConnectionError):
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._hear(socket, **frame.json())
        return socket

    async def _hear(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 2:
            await self._identify(socket, *d.get("shard", (0, 1)))
        elif op == 6:
            session = self.sessions[int(d["session_id"])]
            missed, session.socket = session.events[d["seq"] :], socket
            for event in missed:
                await socket.send_str(event)
            await session.dispatch("RESUMED", {})
            self.resumed += 1

    async def _identify(self, socket, shard, count):
        self.shards, self.sessions[shard] = count, (session := Session(socket))
        guilds = [each for each in self.guilds if (each >> 22) % count == shard]
        ready = {"user": payloads.BOT, "application": payloads.APPLICATION, "shard": [shard, count]}
        ready |= {"guilds": [{"id": str(each), "unavailable": True} for each in guilds]}
        await session.dispatch("READY", ready | {"session_id": str(shard), "resume_gateway_url": self.url})
        for each in guilds:
            await session.dispatch("GUILD_CREATE", payloads.guild(each))
        self.identified.set()
