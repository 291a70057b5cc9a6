"""Containers as the fields of a pydantic model. pydantic is imported only when it asks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import GenericAlias
from typing import TYPE_CHECKING, Any, get_args, get_origin

from ._container import as_builtin

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema


class ModelField:
    """Is validated, dumped and described as a list or a dict of the same elements is."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler, /
    ) -> CoreSchema:
        from pydantic_core import core_schema

        builtin = dict if issubclass(cls, Mapping) else list
        arguments = element_types(source if issubclass(class_of(source), cls) else cls)
        plain = handler.generate_schema(GenericAlias(builtin, arguments) if arguments else builtin)

        def unwrap(value: Any) -> object:
            return as_builtin(value) if isinstance(value, cls) else value  # type: ignore[call-overload]

        def dump(value: object, dump_plain: Callable[[object], object]) -> object:
            return dump_plain(unwrap(value))

        # JSON goes straight to the plain schema, since strict mode reads it by rules of its own.
        accepted = core_schema.json_or_python_schema(
            json_schema=plain,
            python_schema=core_schema.no_info_before_validator_function(unwrap, plain),
        )
        return core_schema.no_info_after_validator_function(
            cls._rankring_validated,
            accepted,
            serialization=core_schema.wrap_serializer_function_ser_schema(dump, schema=plain),
        )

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
