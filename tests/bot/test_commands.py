"""The registered commands, held to Discord's limits."""

import re
from pathlib import Path

import pytest

SUBCOMMANDS = (1, 2)


@pytest.fixture
def registered(table):
    [request] = [each for each in table.env.http_requests if each.method == "PUT"]
    return request.json


def size(node):
    choices = sum(len(choice["name"]) + len(str(choice["value"])) for choice in node.get("choices", ()))
    return len(node["name"]) + len(node["description"]) + choices + sum(map(size, node.get("options", ())))


def walk(node):
    yield node
    for option in node.get("options", ()):
        yield from walk(option)


def leaves(node, path=""):
    children = [option for option in node.get("options", ()) if option["type"] in SUBCOMMANDS]
    if not children:
        yield f"{path}{node['name']}", node.get("options", [])
    for child in children:
        yield from leaves(child, f"{path}{node['name']} ")


async def test_every_command_is_within_discords_limits(registered):
    assert 9 <= len(registered) <= 100
    for command in registered:
        assert size(command) <= 8000
        assert command["contexts"] == [0]
        for node in walk(command):
            options, choices = node.get("options", []), node.get("choices", [])
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
            # discord.py marks a missing or shortened description with an ellipsis.
            assert 1 <= len(node["description"]) <= 100
            assert "…" not in node["description"], node["name"]
            assert len({option["name"] for option in options}) == len(options) <= 25
            required = [option.get("required", False) for option in options]
            assert required == sorted(required, reverse=True)
            assert len(choices) <= 25
            assert not (choices and node.get("autocomplete"))
            assert all(1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in choices)
            assert all(abs(node.get(bound) or 0) < 2**53 for bound in ("min_value", "max_value"))
            assert (node.get("max_length") or 0) <= 6000


async def test_the_manual_lists_every_command_with_its_options(registered):
    manual = Path("docs/commands.md").read_text()
    expected = {
        " ".join([f"/{name}", *(each["name"] if each["required"] else f"[{each['name']}]" for each in options)])
        for command in registered
        for name, options in leaves(command)
    }
    assert set(re.findall(r"^\| `(/.*?)` \|", manual, re.MULTILINE)) == expected
