"""Times an interaction from its arrival to what the bot sends, leaving out simcord's own waiting."""

from time import perf_counter


class Stopwatch(list):
    """Takes the place of simcord's list of requests, to note when each is made."""

    def __init__(self, env):
        super().__init__(env.http_requests)
        self._env, self.arrived, self.sent = env, None, []
        env.backend.http_requests = self
        env.backend.subscribers.insert(0, self._on_event)

    def append(self, request):
        self.sent.append(perf_counter())
        super().append(request)

    def lap(self):
        """Milliseconds to the last thing sent since the first interaction after the previous lap."""
        elapsed = (self.sent[-1] - self.arrived) * 1000
        self.arrived, self.sent = None, []
        return elapsed

    def _on_event(self, event, _):
        if event == "INTERACTION_CREATE" and self.arrived is None:
            self.arrived = perf_counter()
