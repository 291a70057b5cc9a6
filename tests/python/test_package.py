"""The installed files, the stubs and the documentation."""

import ast
import doctest
import re
from importlib import metadata, resources
from pathlib import Path

import rankring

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


def test_every_method_is_documented(kind):
    page = PAGE.read_text(encoding="utf-8")
    for name in public_names(kind):
        assert getattr(kind, name).__doc__.strip().endswith("."), name
        assert re.search(rf"[`.]{name}\(", page), name


def test_the_stubs_name_the_compiled_arguments(kind):
    """stubtest cannot read the signature of a nanobind method."""
    tree = ast.parse(FILES.joinpath("_core.pyi").read_text())
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}

    def declared(name):
        node = classes.get(name)
        for base in node.bases if node else ():
            yield from declared(base.value.id)
        for item in node.body if node else ():
            if isinstance(item, ast.FunctionDef) and not item.name.startswith("_"):
                yield item.name, [argument.arg for argument in item.args.args]

    def compiled(name):
        signature = getattr(kind.__base__, name).__doc__.splitlines()[0]
        return [argument.arg for argument in ast.parse(f"def {signature}: ...").body[0].args.args]

    base = kind.__base__
    assert dict(declared(base.__name__)) == {name: compiled(name) for name in public_names(base)}
