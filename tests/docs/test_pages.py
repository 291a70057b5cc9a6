"""The docs quote compiled files, and their links lead somewhere."""

import re
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_snippets_come_from_the_examples():
    sources = [path.read_text() for path in (ROOT / "examples").glob("*.cpp")]
    snippets = [
        s for page in PAGES for s in re.findall(r"```cpp\n(.*?)```", page.read_text(), re.S)
    ]
    assert snippets
    for snippet in snippets:
        forms = [snippet, textwrap.indent(snippet, "  ")]
        assert any(form in source for form in forms for source in sources), snippet


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_row_belongs_to_a_table(page):
    for rows in re.findall(r"(?:^\|.*\n)+", prose(page), re.M):
        assert re.match(r".*\n\|[-:| ]+\n", rows), rows
