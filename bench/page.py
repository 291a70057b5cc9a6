"""Writes tables into the marked parts of a page."""

import re
from collections.abc import Iterable
from pathlib import Path


def table(header: list[str], rows: Iterable[list[str]], text_columns: int = 1) -> str:
    rule = ["---"] * text_columns + ["--:"] * (len(header) - text_columns)
    top, *body = (f"| {' | '.join(row)} |\n" for row in [header, *rows])
    return "".join([top, f"|{'|'.join(rule)}|\n", *body])


def ratio(value: float) -> str:
    """With two significant digits, which is all that the noise allows."""
    rounded = float(f"{value:.2g}")
    return f"{rounded:,.{2 if rounded < 1 else 1 if rounded < 10 else 0}f}"


def rewrite(page: Path, parts: dict[str, str]) -> None:
    """Replaces what stands between <!-- NAME --> and <!-- end -->, for each part that has text."""
    marked = re.compile(r"(<!-- ([a-z0-9-]+) -->\n)(.*?)(<!-- end -->)", re.DOTALL)
    page.write_text(marked.sub(lambda m: m[1] + (parts.get(m[2]) or m[3]) + m[4], page.read_text()))
