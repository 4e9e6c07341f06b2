"""Describes the interface of whichever convtune is imported: signatures, exceptions, flags and PyTorch's ops."""

import inspect
import json
import pkgutil
from importlib import import_module

import convtune
from convtune import errors
from convtune.cli import main


def signature(function):
    """Such as `["x", "bias=None", "*out=None"]`, where a star marks a keyword-only parameter."""
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + each.name
        + ("" if each.default is each.empty else f"={each.default!r}")
        for each in inspect.signature(function).parameters.values()
    ]


def is_method(attribute):
    return inspect.isfunction(attribute) or inspect.ismethod(attribute)


def signatures(names):
    """An attribute that cannot be called has None."""
    described = {}
    for name in names:
        described[name] = signature(value := pkgutil.resolve_name(name))
        if inspect.isclass(value):
            for member in sorted({*vars(value), *value.__annotations__}):
                if not member.startswith("_") or member == "__call__":
                    attribute = getattr(value, member, None)
                    described[f"{name}.{member}"] = signature(attribute) if is_method(attribute) else None
    return described


def functions():
    return signatures(f"convtune:{name}" for name in convtune.__all__)


def exceptions():
    classes = inspect.getmembers(errors, lambda each: inspect.isclass(each) and issubclass(each, Exception))
    return {name: [base.__name__ for base in each.__mro__] for name, each in classes}


def flags():
    """By command, and by an option's spelling or an argument's position."""
    described = {}
    for name, command in main.commands.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for parameter in command.params:
            info = parameter.to_info_dict()
            facts = {key: info.get(key) for key in ("required", "nargs", "multiple", "is_flag", "default")}
            facts |= {key: value for key, value in info["type"].items() if key in ("choices", "min", "max")}
            spellings = [f"#{arguments.index(parameter)}"] if parameter in arguments else parameter.opts
            described |= {f"{name} {spelling}": facts for spelling in spellings}
    return json.loads(json.dumps(described))


def pytorch():
    import_module("convtune.torch")
    ops = import_module("torch").ops.convtune
    names = ("conv2d", "conv_transpose2d", "conv2d_input", "conv2d_weight")
    schemas = {name: str(getattr(ops, name).default._schema) for name in names}
    return {"ops": schemas, "functions": signatures(["convtune.torch:convert", "convtune.torch:shapes"])}


if __name__ == "__main__":
    parts = {part.__name__: part() for part in (functions, exceptions, flags, pytorch)}
    lines = {
        name: ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in part.items())
        for name, part in parts.items()
    }
    print("{" + ",\n".join(f'"{name}": {{\n{text}\n}}' for name, text in lines.items()) + "}")
