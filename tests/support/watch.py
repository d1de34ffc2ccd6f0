"""What must hold in every test, including the limits of Discord's that simcord does not enforce."""

import logging
from contextlib import contextmanager

from tests.support.storage import ask

EPHEMERAL = 64
NEW_MESSAGE, EDIT = (4, 5), (6, 7)  # Kinds of response, each at once or deferred.


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.records = []

    def emit(self, record):
        # A warning with an exception is a send that failed, which a test must have asked for.
        if record.levelno >= logging.ERROR or record.exc_info:
            self.records.append(record)


@contextmanager
def watched(table):
    """A test that causes errors on purpose takes them out of `table.errors`."""
    errors, interactions = Errors(), {}
    table.env.backend.subscribers.insert(
        0, lambda event, payload: event == "INTERACTION_CREATE" and interactions.update({payload["token"]: payload})
    )
    table.errors, table.watch = errors.records, _check_answer
    logging.getLogger().addHandler(errors)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(errors)
    assert not [errors.format(record) for record in errors.records]
    assert not table.dice.faces, "Some of the scripted dice were never rolled."
    assert_purses_equal_ledgers(table.database)
    for request in table.env.http_requests:
        _check_private(request, interactions)
        body = request.json if isinstance(request.json, dict) else {}
        message = body.get("data", body)
        if "embeds" in message:
            assert message["allowed_mentions"] == {"parse": []}


def assert_purses_equal_ledgers(database):
    wrong = ask(
        database,
        """SELECT name FROM character WHERE coalesce(purse, 0) !=
           (SELECT coalesce(sum(amount), 0) FROM ledger_line WHERE character_id = character.id AND unit = 'COIN')""",
    )
    assert not wrong


def _check_private(request, interactions):
    """Only /roll ever answers where others can see, and no tap edits a message that others can see."""
    _, resource, _, *rest = request.path.split("/")
    if resource not in ("interactions", "webhooks") or request.method != "POST":
        return
    asked, body = interactions[rest[0]], request.json
    if not asked.get("guild_id") or asked["data"].get("name") == "roll":
        return
    if resource == "webhooks" or body["type"] in NEW_MESSAGE:
        assert body.get("data", body).get("flags", 0) & EPHEMERAL, f"A public reply: {body}"
    elif body["type"] in EDIT:
        assert asked["message"].get("flags", 0) & EPHEMERAL, f"An edit of a public message: {body}"


def _check_answer(person, what, sent):
    answers = [each for each in sent if each.to == person.name and each.how in ("reply", "form", "suggestions")]
    assert answers, f"{what} was not acknowledged."
    for each in answers:
        for box in (label.get("component", {}) for label in each.seen.payload.get("components", ())):
            assert len(box.get("value") or "") <= box.get("max_length", 4000)
        choices = each.seen.payload.get("choices", ())
        assert len(choices) <= 25
        assert all(1 <= len(choice["name"]) <= 100 and len(choice["value"]) <= 100 for choice in choices)
