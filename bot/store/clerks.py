"""Running jobs on an engine's connections, each in a session of its own."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, cast

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.batch import Batch
from bot.store.errors import DEADLOCK, Outage, sqlstate
from bot.store.health import Health
from bot.store.turns import Turns
from bot.store.work import Work

BATCH_SECONDS = 0.25  # After which a transaction takes on no more jobs.


@dataclass(slots=True)
class _Job:
    work: Callable[[Work], Any]
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    result: Any = None
    error: Exception | None = None

    def settle(self) -> None:
        if self.answer.cancelled():
            return
        if self.error:
            self.answer.set_exception(self.error)
        else:
            self.answer.set_result(self.result)


class Clerks:
    """Up to `batch` waiting jobs share a transaction, and none is answered before it is committed."""

    def __init__(self, engine: AsyncEngine, use: str, count: int, *, batch: int = 1, locking: bool = False) -> None:
        self._engine = engine
        self._health = Health(use)
        self._count, self._batch, self._locking = count, batch, locking
        self._closed = False
        self._waiting: Turns[_Job] = Turns()
        self._clerks: set[asyncio.Task[Any] | None] = set()

    async def run[T](self, work: Callable[[Work], T], party: int) -> T:
        if self._closed:
            raise Outage
        self._waiting.add(party, job := _Job(work))
        if len(self._clerks) < self._count:
            self._clerks.add(asyncio.create_task(self._serve()))
        return cast("T", await job.answer)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*filter(None, self._clerks))
        await self._engine.dispose()

    async def _serve(self) -> None:
        try:
            while self._waiting:
                if not (job := self._waiting.take()).answer.cancelled():
                    await self._transact([job], self._batch)
        finally:
            self._clerks.remove(asyncio.current_task())

    async def _transact(self, jobs: list[_Job], most: int) -> None:
        try:
            with self._health.watching():
                async with self._engine.begin() as connection:
                    await connection.run_sync(self._run_all, jobs, most)
        except Exception as error:
            if len(jobs) > 1 or sqlstate(error) == DEADLOCK:  # Nothing was kept, and nobody has seen a die.
                for job in jobs:
                    await self._transact([job], 1)
                return
            jobs[0].error = error
        for job in jobs:
            job.settle()

    def _run_all(self, connection: Connection, jobs: list[_Job], most: int) -> None:
        batch, until = Batch(connection), monotonic() + BATCH_SECONDS
        for job in jobs:  # Which grows meanwhile.
            self._run(batch, job, shared=most > 1)
            if self._waiting and len(jobs) < most and monotonic() < until:
                jobs.append(self._waiting.take())
        batch.insert()

    def _run(self, batch: Batch, job: _Job, *, shared: bool) -> None:
        """A refusal leaves a shared transaction good for the other jobs. An error from the database does not."""
        with Work(batch, locking=self._locking) as session:
            try:
                with batch.all_or_nothing() if shared else nullcontext():
                    job.result, job.error = job.work(session), None
            except Exception as error:
                if not shared or isinstance(error, SQLAlchemyError) or not batch.connection.in_transaction():
                    raise
                job.error = error
            else:
                batch.take_from(session)
