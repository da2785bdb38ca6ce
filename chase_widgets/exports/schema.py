"""The JSON Schema of a scenario, for editors: pydantic's, with the shorthands that we also read."""

import json
import re
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from .. import systems
from ..core.scenario import AnyCase, Cast, Number, Objectives, OneOrMore
from ..core.system import System

_SHEET = {
    "description": "A character file; or two, for a driver and a vehicle.",
    "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}, "maxItems": 2}],
}
_NAME = {"type": ["string", "number"]}  # a name may be 1925
_UNKNOWN = {"ge": "minimum", "le": "maximum"}  # pydantic's own words, left after a validator


def schema(rules: str = systems.NAMES[0]) -> str:
    """It checks keys, types and ranges. That names refer to something is checked on loading."""
    system = systems.system(rules)
    found = _Generator(system).generate(TypeAdapter(system.scenario).core_schema)
    found["properties"]["rules"] = _any_of([system.name])
    if system.name != systems.NAMES[0]:
        found["allOf"].append(_has("rules"))
    head = {"$schema": _Generator.schema_dialect, "title": f"A chase: {system.title}"}
    return json.dumps(head | _plain(found), indent=1, ensure_ascii=False) + "\n"


def _pattern(word: str) -> str:
    """Whatever its case, and with a space or a dash for an underscore."""
    return re.sub("[a-z]", lambda m: f"[{m[0]}{m[0].upper()}]", word).replace("_", "[ _-]")


def _any_of(words: list[str]) -> JsonSchemaValue:
    """An editor offers the first form, and accepts the second."""
    pattern = f"^({'|'.join(map(_pattern, words))})$"
    return {"anyOf": [{"enum": words}, {"type": "string", "pattern": pattern}]}


def _has(key: str) -> JsonSchemaValue:
    in_any_case = {"not": {"propertyNames": {"not": {"pattern": f"^{_pattern(key)}$"}}}}
    return {"anyOf": [{"required": [key]}, in_any_case]}


class _Generator(GenerateJsonSchema):
    def __init__(self, system: System) -> None:
        super().__init__()
        self.system = system

    def _of(self, kind: Any) -> JsonSchemaValue:
        return self.generate_inner(TypeAdapter(kind).core_schema)

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | _NAME

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        found, reader = super().function_before_schema(schema), schema["function"]["function"]
        if reader is get_args(Number)[1].func:
            return {"type": ["integer", "string"], "pattern": "^-?[0-9]+%?$"}
        if reader is AnyCase.func and "enum" in found:
            return _any_of(found["enum"])
        if reader is OneOrMore.func:
            return {"anyOf": [found, found["items"]]}
        if reader is get_args(Objectives)[1].func:
            return found | {"propertyNames": _any_of(["quarry", "pursuers", "pursuer"])}
        if reader is Cast.func:
            return self._cast(found)
        return found

    def _cast(self, people: JsonSchemaValue) -> JsonSchemaValue:
        sheet = self.resolve_ref_schema(people["additionalProperties"])
        sheet["properties"]["sheet"], sheet["type"] = _SHEET, ["object", "null"]
        listed = {"type": "array", "minItems": 1, "items": {"anyOf": [_NAME, people]}}
        return {"anyOf": [people | {"minProperties": 1}, listed, {"type": "string"}]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        found, also = super().model_schema(schema), self.system.shorthands.get(schema["cls"], {})
        name, keys = schema["cls"].__name__, found["properties"]
        for key in (key for key in also if key):
            typed = {"type", "anyOf"} & keys[key].keys() and keys[key].get("items") != {}
            keys[key] = {"anyOf": [*([keys[key]] if typed else []), self._of(also[key])]}
        home = "#" if schema["cls"] is self.system.scenario else f"#/$defs/{name}"
        home += "/anyOf/0" * ("" in also)
        found["patternProperties"] = {f"^{_pattern(k)}$": f"{home}/properties/{k}" for k in keys}
        if required := found.pop("required", []):
            found["allOf"] = list(map(_has, required))
        return {"anyOf": [found, self._of(also[""])]} if "" in also else found


def _plain(part: Any, named: bool = False) -> Any:
    """Less what an editor has no use for. In a `named` part, the keys are a scenario's."""
    if isinstance(part, list):
        return [_plain(item) for item in part]
    if not isinstance(part, dict):
        return part
    if named:  # pydantic refuses a reference into a definition, so those are made here
        return {k: {"$ref": v} if isinstance(v, str) else _plain(v) for k, v in part.items()}
    return {
        _UNKNOWN.get(key, key): _plain(value, key in ("properties", "patternProperties", "$defs"))
        for key, value in part.items()
        if key not in ("title", "minLength", "maxLength")
        if key != "default" or (value != "" and isinstance(value, int | str))
    }
