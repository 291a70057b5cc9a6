"""Gives the wheel its description. pyproject.toml has the build call this."""

import re
from pathlib import Path


def dynamic_metadata(_settings: object, _project: object) -> dict[str, object]:
    """Return the manual without its pictures and links to files, which an index cannot show."""
    page = Path("docs/python.md").read_text(encoding="utf-8")
    page = re.sub(r"!\[[^]]*\]\([^)]*\)", "", page)
    page = re.sub(r"\[([^]]*)\]\((?!#)[^)]*\)", r"\1", page)
    return {"readme": {"content-type": "text/markdown", "text": page}}
