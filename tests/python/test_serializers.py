"""as_builtin, and the containers as fields of pydantic."""

import json
from collections import OrderedDict
from datetime import date
from typing import Annotated, Any, Generic, TypeVar

import msgpack
import orjson
import pytest
from helpers import Node, make
from pydantic import BaseModel, Field, SerializeAsAny, TypeAdapter, ValidationError, WrapSerializer
from rankring import IntervalRanking, RankedDict, Ranking, Ring, TreeList, WeightedDict, as_builtin

A = TypeVar("A")
B = TypeVar("B")


def test_as_builtin_is_shallow_and_in_order(holder):
    first, second = Node(), Node()
    plain = as_builtin(make(holder, [first, second]))
    if holder in (RankedDict, WeightedDict):
        assert (type(plain), list(plain.items())) == (dict, [(first, first), (second, second)])
    else:
        assert (type(plain), plain) == (list, [first, second])


@pytest.mark.parametrize("foreign", [[], {}, {1}, OrderedDict(), None, TreeList])
def test_as_builtin_refuses_a_foreign_object(foreign):
    with pytest.raises(TypeError, match=f"type {type(foreign).__name__} is not"):
        as_builtin(foreign)


def test_as_builtin_refuses_too_many_ids_at_once():
    with pytest.raises(MemoryError, match="one by one"):
        as_builtin(IntervalRanking(range(3 * 10**9)))


@pytest.mark.parametrize("codec", [json, orjson, msgpack], ids=lambda codec: codec.__name__)
def test_as_builtin_as_a_default(codec):
    value = RankedDict(z=Ring("abc", 1), a=TreeList([IntervalRanking([2, 1]), WeightedDict(w=3)]))
    restored = codec.loads(codec.dumps(value, default=as_builtin))
    assert list(restored.items()) == [("z", ["b", "c", "a"]), ("a", [[2, 1], {"w": 3}])]
    with pytest.raises(TypeError):
        codec.dumps(TreeList([Node()]), default=as_builtin)


class Point(BaseModel):
    x: int


class Days(TreeList[date]):
    pass


class MoreDays(Days):
    pass


class Named(RankedDict[str, A]):
    pass


class Flipped(RankedDict[B, A], Generic[A, B]):
    pass


class Nested(Named[list[B]]):
    pass


FIELDS = [
    (TreeList, list),
    (TreeList[int], list[int]),
    (TreeList[Point], list[Point]),
    (Ranking[int], list[int]),
    (Ranking[date], list[date]),
    (RankedDict, dict),
    (RankedDict[int, date], dict[int, date]),
    (RankedDict[str, TreeList[int]], dict[str, list[int]]),
    (MoreDays, list[date]),
    (Named, dict[str, Any]),
    (Named[int], dict[str, int]),
    (Flipped[date, int], dict[int, date]),
    (Nested[int], dict[str, list[int]]),
    (TreeList[int] | RankedDict[str, int] | None, list[int] | dict[str, int] | None),
    (Annotated[TreeList[int], Field(min_length=2)], Annotated[list[int], Field(min_length=2)]),
]
INPUTS = [
    *([], [2, 1], ["2"], (2, 1), ["x"], ["2020-01-02"], [{"x": "1"}], "ab", None, 5),
    *({}, {"b": 1, "a": "2"}, {"2": "2020-01-02"}, {"a": [1, "2"]}),
]


def validated(adapter, validate):
    """The errors, or else all that can be dumped of the value."""
    try:
        value = validate(adapter)
    except ValidationError as error:
        return [(each["type"], each["input"]) for each in error.errors()]
    dumps = (
        adapter.dump_python(value, warnings="error"),
        adapter.dump_python(value, mode="json", exclude={0, "a"}, warnings="error"),
        adapter.dump_json(value, warnings="error"),
    )
    return repr(dumps)


@pytest.mark.parametrize(("ours", "theirs"), FIELDS, ids=str)
def test_a_field_is_as_a_list_or_a_dict(ours, theirs):
    both = TypeAdapter(ours), TypeAdapter(theirs)
    for mode in "validation", "serialization":
        assert both[0].json_schema(mode=mode) == both[1].json_schema(mode=mode)
    for given in INPUTS:
        for validate in (
            lambda adapter, given=given: adapter.validate_python(given),
            lambda adapter, given=given: adapter.validate_python(given, strict=True),
            lambda adapter, given=given: adapter.validate_json(json.dumps(given)),
            lambda adapter, given=given: adapter.validate_json(json.dumps(given), strict=True),
        ):
            assert validated(both[0], validate) == validated(both[1], validate), given


@pytest.mark.parametrize("strict", [False, True])
def test_a_field_has_its_own_class(strict):
    class Model(BaseModel, strict=strict):
        days: MoreDays
        sizes: Named[int]
        keys: Ranking[int]

    model = Model(days=MoreDays([date.min]), sizes=Named(b=1, a=2), keys=[3, 1, 3, 2])
    assert [type(value) for _, value in model] == [MoreDays, Named, Ranking]
    model.sizes.move_to_end("b")
    model.keys.swap_at(0, 1)
    text = '{"days":["0001-01-01"],"sizes":{"a":2,"b":1},"keys":[1,3,2]}'
    assert model.model_dump_json() == text
    assert Model.model_validate_json(text) == model == model.model_copy(deep=True)


class Recent(RankedDict[str, int]):
    def __init__(self, limit):
        super().__init__()
        self.limit = limit


@pytest.mark.parametrize("field", [Recent, RankedDict[str, int]])
def test_a_container_keeps_its_class_and_attributes(field):
    given = Recent(limit=3)
    given["a"] = "1"
    taken = TypeAdapter(field).validate_python(given)
    assert (type(taken), taken, taken.limit, given) == (Recent, {"a": 1}, 3, {"a": "1"})


def test_a_model_that_allows_arbitrary_types_still_validates():
    class Model(BaseModel, arbitrary_types_allowed=True):
        keys: Ranking[int]

    given = Ranking(["2", 1])
    assert (Model(keys=given).keys, given) == (Ranking([2, 1]), Ranking(["2", 1]))
    with pytest.raises(ValidationError, match="int_parsing"):
        Model(keys=Ranking("x"))


@pytest.mark.parametrize(
    ("ours", "theirs", "given"),
    [
        (TreeList[Point], list[Point], [{"x": 1}, {"x": 2}]),
        (Ranking[date], list[date], [date.min, date.max]),
        (Named[TreeList[date]], dict[str, list[date]], {"b": [date.min], "a": []}),
    ],
)
def test_every_way_to_dump_a_field(ours, theirs, given):
    def dumps(field):
        class Model(BaseModel):
            plain: field
            wrapped: Annotated[field, WrapSerializer(lambda value, dump: dump(value))]
            as_any: SerializeAsAny[field]
            untyped: Any = None

        model = Model(plain=given, wrapped=given, as_any=given)
        model.untyped = model.plain
        return [
            repr(dump(serialize_as_any=as_any, exclude=left_out, warnings="error"))
            for dump in (model.model_dump, model.model_dump_json)
            for as_any in (False, True)
            for left_out in (None, {name: {0, "b"} for name in Model.model_fields})
        ]

    assert dumps(ours) == dumps(theirs)


@pytest.mark.parametrize("given", [[1, 1], Ranking([1]), TreeList([1, 1]), {1: 1}, RankedDict()])
def test_a_union_takes_a_value_as_the_class_that_it_has(given):
    field = Ranking[int] | TreeList[int] | list[int] | RankedDict[int, int] | dict[int, int]
    taken = TypeAdapter(field).validate_python(given)
    assert (type(taken), taken) == (type(given), given)


def test_a_wrap_serializer_keeps_to_the_type_of_the_elements():
    class Secret(Point):
        password: str

    field = Annotated[TreeList[Point], WrapSerializer(lambda value, dump: dump(value))]
    assert TypeAdapter(field).dump_python(TreeList([Secret(x=1, password="p")])) == [{"x": 1}]


def test_a_union_gives_json_to_its_first_member():
    assert TypeAdapter(Ranking[int] | list[int]).validate_json("[1, 1]") == Ranking([1])
    assert TypeAdapter(list[int] | Ranking[int]).validate_json("[1, 1]") == [1, 1]


def test_errors_name_the_element():
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(RankedDict[str, TreeList[int]]).validate_python({"a": TreeList([1, "x"])})
    assert [error["loc"] for error in caught.value.errors()] == [("a", 1)]
    with pytest.raises(ValidationError, match="unhashable"):
        TypeAdapter(Ranking).validate_json("[[1]]")


class Tree(BaseModel, Generic[A]):
    labels: Ranking[A] = Ranking()
    children: TreeList["Tree[A]"] = Field(default_factory=TreeList)


def test_a_generic_model_that_holds_itself():
    tree = Tree[int].model_validate({"children": [{"labels": ["2", 1]}]})
    assert tree.children[0].labels == Ranking([2, 1])
    assert tree.model_dump() == {"labels": [], "children": [{"labels": [2, 1], "children": []}]}
    assert Tree[int].model_json_schema()["$defs"]["Tree_int_"]["properties"]["labels"] == {
        "default": [],
        "items": {"type": "integer"},
        "title": "Labels",
        "type": "array",
    }


def test_pydantic_is_imported_only_when_it_asks(run_alone):
    script = """
        import inspect
        inspect.getmembers(Kind[int]([1]))
        print("pydantic_core" in sys.modules)
    """
    assert run_alone(TreeList, script) == "False"
