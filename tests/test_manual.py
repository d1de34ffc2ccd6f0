"""The manual stays true."""

import re
from pathlib import Path

PAGES = [Path("README.md"), *Path("docs").glob("*.md")]


def test_each_guard_names_a_test_that_exists():
    written = {name for file in Path("tests").rglob("*.py") for name in re.findall(r"def (test_\w+)", file.read_text())}
    named = set(re.findall(r"`(test_\w+)`", Path("docs/guards.md").read_text()))
    assert named
    assert named - written == set()


def test_each_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for target, heading in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), (page, target)
            if heading:
                headings = re.findall(r"^#+ (.*)$", linked.read_text(), re.MULTILINE)
                assert heading in [re.sub(r"[^\w -]", "", each).replace(" ", "-").lower() for each in headings], page
