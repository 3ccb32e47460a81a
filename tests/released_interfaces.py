"""Describes what users' programs depend on, as sets of strings that a release may only extend.

fixtures/released-interfaces.json holds this description of commit 87e5118.
"""

import csv
import json
from enum import EnumType
from typing import get_args

import typer

from monailabel_app.commands import register
from neuroseg.cli.main import app


def list_commands():
    """Return each command with each of its arguments, flags and choices."""
    server_commands = typer.Typer(add_completion=False)
    register(server_commands)
    groups = map(typer.main.get_command, (app, server_commands))
    return sorted({entry for group in groups for entry in _walk_command(group, "neuroseg")})


def _walk_command(command, prefix):
    yield prefix
    arguments = [param for param in command.params if param.param_type_name == "argument"]
    for parameter in command.params:
        if parameter in arguments:
            names = [f"argument {arguments.index(parameter)}"]
        else:
            names = [*parameter.opts, *parameter.secondary_opts]
        for name in names:
            yield f"{prefix} {name}"
            choices = _list_choices(parameter.type_descriptor.annotation)
            yield from (f"{prefix} {name} {choice}" for choice in choices)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _walk_command(subcommand, f"{prefix} {name}")


def _list_choices(annotation):
    if isinstance(annotation, EnumType):
        return [member.value for member in annotation]
    return [choice for argument in get_args(annotation) for choice in _list_choices(argument)]


def list_routes(openapi):
    """Return each route with each field and enumerated value of its request and its reply."""
    entries = set()
    for path, operations in openapi["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            entries.add(route)
            schemas = {
                f"?{parameter['name']}": parameter["schema"]
                for parameter in operation.get("parameters", [])
            }
            bodies = {"request": operation.get("requestBody", {})}
            bodies |= {
                code: reply for code, reply in operation["responses"].items() if code < "300"
            }
            for name, body in bodies.items():
                for part in body.get("content", {}).values():
                    schemas[name] = part.get("schema", {})
            for name, schema in schemas.items():
                definitions = openapi["components"]["schemas"]
                entries.update(_walk_schema(schema, definitions, f"{route} {name}"))
    return sorted(entries)


def _walk_schema(schema, definitions, prefix):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    yield prefix
    yield from (f"{prefix}={value}" for value in schema.get("enum", []))
    for name, child in schema.get("properties", {}).items():
        yield from _walk_schema(child, definitions, f"{prefix}.{name}")
    for child in *schema.get("anyOf", []), schema.get("items"), schema.get("additionalProperties"):
        if isinstance(child, dict):
            yield from _walk_schema(child, definitions, prefix)


def list_keys(value, prefix):
    """Return the path of every key in a JSON value."""
    if isinstance(value, list):
        return sorted({path for item in value for path in list_keys(item, prefix)})
    if not isinstance(value, dict):
        return [prefix]
    return sorted(
        path for key, item in value.items() for path in list_keys(item, f"{prefix}.{key}")
    )


def list_result_files(directory):
    """Return each file in `directory`, with the keys or the columns that it has."""
    entries = []
    for path in sorted(directory.iterdir()):
        entries.append(path.name)
        if path.suffix == ".json":
            entries += list_keys(json.loads(path.read_bytes()), path.name)
        elif path.suffix == ".csv":
            with path.open(encoding="utf-8-sig") as file:
                header = next(csv.reader(file))
            entries += (f"{path.name} {index} {column}" for index, column in enumerate(header))
    return entries
