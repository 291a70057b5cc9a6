"""The installed files, the stubs and the documentation."""

import doctest
import inspect
import pydoc
import re
from functools import partial
from importlib import metadata, resources
from pathlib import Path

import pytest
import rankring
from helpers import make, outcome

PAGE = Path(__file__).resolve().parents[2] / "docs/python.md"
FILES = resources.files(rankring)


def public_names(kind):
    return [name for name in dir(kind) if not name.startswith("_")]


def test_the_example_runs():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0
    assert attempted > 0


def test_the_wheel_holds_only_the_package():
    assert FILES.joinpath("py.typed").is_file()
    assert rankring.__version__ == metadata.version("rankring")
    folders = {file.parts[0] for file in metadata.files("rankring")}
    assert folders == {"rankring", f"rankring-{rankring.__version__}.dist-info"}


def test_the_description_is_the_manual_without_its_links_to_files():
    description = metadata.metadata("rankring").json["description"]
    assert description.startswith("# rankring for Python")
    assert "see performance." in " ".join(description.split())
    assert re.findall(r"\]\((?!#)[^)]*\)|!\[", description) == []


def test_every_method_is_documented(cls):
    page = PAGE.read_text(encoding="utf-8")
    for name in public_names(cls):
        assert getattr(cls, name).__doc__.strip().endswith("."), name
        assert re.search(rf"[`.]{name}[(`]", page), name


def test_every_method_takes_the_names_in_its_signature(cls):
    for name in public_names(cls):
        method = getattr(make(cls, [0, 1]), name)
        if not inspect.isbuiltin(method):
            continue
        names = list(inspect.signature(method).parameters)
        by_position = outcome(method, *[0] * len(names))
        method = getattr(make(cls, [0, 1]), name)
        assert outcome(partial(method, **dict.fromkeys(reversed(names), 0))) == by_position, name


def test_signatures_and_help():
    assert str(inspect.signature(rankring.Ranking().insert_at)) == "(rank, key)"
    assert str(inspect.signature(rankring.RankedDict.popitem)) == "(self, /, last=True)"
    assert str(inspect.signature(rankring.Ring)) == "(iterable=(), position=0)"
    assert str(inspect.signature(rankring.TreeList)) == "(iterable=())"
    assert list(rankring.Ring(position=1, iterable="ab")) == ["b", "a"]
    assert "move_to(self, /, key, rank)" in pydoc.plain(pydoc.render_doc(rankring.Ranking))


@pytest.mark.parametrize(
    ("arguments", "keywords", "message"),
    [
        ([0], {}, "missing required argument 'key'"),
        ([0, 1, 2], {}, r"takes at most 2 arguments \(3 given\)"),
        ([0], {"rank": 0}, "got multiple values for argument 'rank'"),
        ([0], {"kye": 0}, "got an unexpected keyword argument 'kye'"),
    ],
)
def test_wrong_arguments(arguments, keywords, message):
    with pytest.raises(TypeError, match=rf"insert_at\(\) {message}"):
        rankring.Ranking().insert_at(*arguments, **keywords)
