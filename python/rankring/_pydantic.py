"""Containers as the fields of a pydantic model. pydantic is imported only when it asks."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from types import GenericAlias
from typing import TYPE_CHECKING, Any, get_args, get_origin

from ._container import as_builtin

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema, SchemaSerializer


class SerializerOnDemand:
    """Dumps a container as the list or the dict of its elements, whatever their types."""

    serializer: SchemaSerializer | None = None

    def __get__(self, _container: object, _cls: type) -> SchemaSerializer:
        if "pydantic_core" not in sys.modules:  # `inspect` and `mock` read every attribute
            raise AttributeError("__pydantic_serializer__ exists once pydantic is imported")
        if self.serializer is None:
            from pydantic_core import SchemaSerializer, core_schema

            dump = core_schema.wrap_serializer_function_ser_schema(
                lambda container, dump_plain: dump_plain(as_builtin(container))
            )
            self.serializer = SchemaSerializer(core_schema.any_schema(serialization=dump))
        return self.serializer


class ModelField:
    """Is validated, dumped and described as a list or a dict of the same elements is."""

    __slots__ = ()
    # pydantic asks for this where it goes by a value's class, as under `serialize_as_any`.
    __pydantic_serializer__ = SerializerOnDemand()

    @classmethod
    def __get_pydantic_core_schema__(
        cls: Any, source: Any, handler: GetCoreSchemaHandler, /
    ) -> CoreSchema:
        from pydantic_core import core_schema

        builtin = dict if issubclass(cls, Mapping) else list
        arguments = element_types(source if issubclass(class_of(source), cls) else cls)
        plain = handler.generate_schema(GenericAlias(builtin, arguments) if arguments else builtin)

        def validate(value: Any, validate_plain: Callable[[object], object]) -> object:
            if not isinstance(value, cls):
                return validate_plain(value)
            # A copy keeps a subclass's attributes, and needs no __init__ that takes the elements.
            ours: Any = next(base for base in cls.__mro__ if ModelField in base.__bases__)
            validated = ours._rankring_validated(validate_plain(as_builtin(value)))
            twin = value._rankring_copy()
            twin._rankring_swap(validated)
            return twin

        def give_way(value: object, match_inexactly: Callable[[object], object]) -> object:
            """A union prefers an exact match, so `Ranking[int] | list[int]` leaves a list alone."""
            return value if isinstance(value, cls) else match_inexactly(value)

        def finish(value: object) -> object:
            return value if isinstance(value, cls) else cls._rankring_validated(value)

        def dump(value: Any, dump_plain: Callable[[object], object]) -> object:
            return dump_plain(as_builtin(value) if isinstance(value, cls) else value)

        from_python = core_schema.chain_schema(
            [
                core_schema.no_info_wrap_validator_function(validate, plain),
                core_schema.no_info_wrap_validator_function(give_way, core_schema.any_schema()),
            ]
        )
        # JSON goes straight to the plain schema, since strict mode reads it by rules of its own.
        accepted = core_schema.json_or_python_schema(
            json_schema=plain,
            python_schema=from_python,
            # A field's own serializer takes the place of that of the outermost schema, not of this.
            serialization=core_schema.wrap_serializer_function_ser_schema(dump, schema=plain),
        )
        return core_schema.no_info_after_validator_function(finish, accepted)

    @classmethod
    def _rankring_validated(cls: Any, elements: Any) -> object:
        """Return the container for a list or a dict that has passed validation."""
        return cls(elements)


def class_of(annotation: Any) -> Any:
    return get_origin(annotation) or annotation


def element_types(annotation: Any) -> tuple[Any, ...]:
    """Return the arguments that an annotation gives our class, through any subclasses between."""
    cls, arguments = class_of(annotation), get_args(annotation)
    if ModelField in cls.__bases__:
        return arguments
    bases = vars(cls).get("__orig_bases__", cls.__bases__)
    parent = next(base for base in bases if issubclass(class_of(base), ModelField))
    if arguments and variables_in(parent):
        # Generic[...] sets the order of a class's variables. Otherwise it is that of their use.
        used = dict.fromkeys(variable for base in bases for variable in variables_in(base))
        given = dict(zip(vars(cls).get("__parameters__", used), arguments, strict=True))
        parent = parent[tuple(given[variable] for variable in variables_in(parent))]
    return element_types(parent)


def variables_in(annotation: Any) -> tuple[Any, ...]:
    return annotation.__parameters__ if get_origin(annotation) else ()
