"""Calls from Hypothesis, which is synchronous, all carried out in the one task that simcord needs."""

import asyncio


class Stage:
    def __init__(self):
        self._runner = asyncio.Runner()
        self._jobs = asyncio.Queue()
        self._task = self._runner.get_loop().create_task(self._serve())

    def run(self, job):
        done = self._runner.get_loop().create_future()
        self._jobs.put_nowait((job, done))
        return self._runner.get_loop().run_until_complete(done)

    def close(self):
        self._runner.close()

    async def _serve(self):
        while True:
            job, done = await self._jobs.get()
            try:
                done.set_result(await job)
            except Exception as error:
                done.set_exception(error)
