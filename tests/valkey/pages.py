"""The manual's pages on the module, and the programs in them."""

import re

import redis
from servers import ROOT

COMMANDS, RECIPES, OPERATIONS = (
    (ROOT / f"docs/{name}.md").read_text()
    for name in ("server", "server-recipes", "server-operations")
)


def blocks(page, language):
    """The code blocks in that language, by the heading that they stand under."""
    sections = re.findall(r"^#+ ([A-Z].*?)\n(.*?)(?=^#+ [A-Z]|\Z)", page, re.S | re.M)
    found = {title: re.findall(f"```{language}\n(.*?)```", text, re.S) for title, text in sections}
    return {title: "".join(code) for title, code in found.items() if code}


class Recipe:
    """Runs the recipes with these headings, and has the names that they define as attributes."""

    def __init__(self, server, *headings, protocol=2):
        r = server.client(protocol, decode_responses=True)
        vars(self).update(redis=redis, r=r, call=r.execute_command)
        for heading in headings:
            exec(blocks(RECIPES, "python")[heading], vars(self))
