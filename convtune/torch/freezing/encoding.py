"""A frozen model's parts as JSON, and back.

A JSON list is a list. Every other container or object is a mapping of one tag to its content. Tensors refer by number
to blocks of bytes, which are kept apart.

Nothing is pickled, and reading imports nothing that the text names. A graph calls only PyTorch's operators and
`_FUNCTIONS`. The only other code that runs is that of the results' classes, where the program has imported them itself.
"""

import inspect
import math
import operator
import sys
from collections import OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass, make_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Any

import torch

from convtune.errors import InputError, unknown
from convtune.torch import internals
from convtune.torch.freezing import graphs
from convtune.torch.freezing.arguments import Signature, Structure
from convtune.torch.freezing.capturing import Capture, Expected
from convtune.torch.freezing.copying import Skeleton
from convtune.torch.freezing.graphs import Facts
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.freezing.pickling import NodeName, OperatorName, PlainGraph
from convtune.torch.snapshot import bytes_of, has_bytes, storage_id

_RECORDS: dict[str, Any] = {
    "facts": Facts,
    "spec": TensorSpec,
    "expected": Expected,
    "graph": PlainGraph,
    "signature": Signature,
}
_CONTAINERS: dict[str, Any] = {"tuple": tuple, "size": torch.Size, "set": set, "deque": deque}
_MAPPINGS: dict[str, Any] = {"dict": dict, "ordered": OrderedDict}
_TEXTS: dict[str, Any] = {"node": NodeName, "operator": OperatorName, "device": torch.device, "complex": complex}
_SETTINGS = torch.dtype, torch.layout, torch.memory_format
# These are all that a graph may call, besides PyTorch's operators.
_FUNCTIONS = {
    **{
        f"operator.{name}": getattr(operator, name)
        for name in operator.__all__
        if "getter" not in name and "call" not in name
    },
    **{f"math.{name}": getattr(math, name) for name in ("ceil", "floor", "trunc", "sqrt", "pow")},
    **{f"torch.{name}": value for name, value in vars(torch).items() if name.startswith(("sym_", "_sym_"))},
    "round": round,
    "read_state": graphs.read_state,
    "write_state": graphs.write_state,
}
# PyTorch writes a graph as Python code, with each argument's `repr`. That is safe only for these types.
_LITERALS = type(None), bool, int, float, complex, str, NodeName, torch.device, *_SETTINGS
_MODULE_FIELDS = "_parameters", "_buffers", "_modules", "_non_persistent_buffers_set"
_HOLE = torch.empty(0, device="meta")  # It stands for a tensor among the arguments or the results.


class MissingOperator(Exception):
    """A graph calls an operator that no library has registered."""


class Encoder:
    def __init__(self) -> None:
        self.blocks: list[torch.Tensor] = []  # the bytes of each storage
        self._storages: dict[object, int] = {}
        self._tensors: dict[int, int] = {}
        self.tensors: list[Any] = []

    def __call__(self, value: Any) -> Any:
        if value is None:
            return None
        if isinstance(value, list):
            return list(map(self, value))
        if isinstance(value, int | float | str) and not isinstance(value, (Enum, *_TEXTS.values())):
            return value  # JSON writes a subclass, such as NumPy's float64, as the plain type.
        tag, content = self._tagged(value)
        return {tag: content}

    def _tagged(self, value: Any) -> tuple[str, Any]:
        kind = type(value)
        for tag in (tag for table in (_RECORDS, _CONTAINERS, _MAPPINGS, _TEXTS) for tag in table if table[tag] is kind):
            if tag in _RECORDS:
                return tag, self._fields(value._asdict())
            return tag, str(value) if tag in _TEXTS else self(list(value.items() if tag in _MAPPINGS else value))
        match value:
            case torch.Tensor():
                return "tensor", None if value is _HOLE else self._number_of(value)
            case torch.dtype() | torch.layout() | torch.memory_format():
                return "torch", str(value).removeprefix("torch.")
            case torch.fx.immutable_collections.immutable_dict() | defaultdict():
                return self._tagged(dict(value))
            case bytes():
                return "bytes", value.hex()
            case slice():
                return "slice", self([value.start, value.stop, value.step])
            case Structure():
                return "structure", self(value.around(iter(lambda: _HOLE, None)))
            case inspect.Signature():
                return "parameters", [
                    [own.name, own.kind.name, own.default is None] for own in value.parameters.values()
                ]
            case Capture():
                return "capture", self._fields(value.__getstate__())
            case Skeleton():
                blank = vars(Skeleton())
                return "module", self._fields(
                    {k: v for k, v in vars(value).items() if k in _MODULE_FIELDS or k not in blank}
                )
            case Enum():
                return "enum", [_name_of(kind), value.name]
        if name := next((name for name, function in _FUNCTIONS.items() if function is value), None):
            return "function", name
        if hasattr(value, "free_symbols"):
            return "formula", _encoded_formula(value)
        if isinstance(value, tuple) and hasattr(value, "_asdict"):
            return "namedtuple", [_name_of(kind), self._fields(value._asdict())]
        if isinstance(value, tuple) and hasattr(value, "n_sequence_fields"):  # such as the result of `topk`
            return "namedtuple", [_name_of(kind), self._fields(dict(zip(kind.__match_args__, value, strict=True)))]
        if is_dataclass(value):
            return "dataclass", [_name_of(kind), self._fields(vars(value)), isinstance(value, Mapping)]
        raise InputError(f"the model cannot be saved, since it holds a {kind.__module__}.{kind.__name__}; pickle it")

    def _fields(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self(value) for name, value in fields.items()}

    def _number_of(self, tensor: torch.Tensor) -> int:
        if not has_bytes(tensor) or tensor.is_conj() or tensor.is_neg():
            raise InputError(
                "the model cannot be saved, since it holds a tensor that is not plain and dense; pickle it"
            )
        if id(tensor) not in self._tensors:
            if (block := self._storages.setdefault(storage_id(tensor), len(self.blocks))) == len(self.blocks):
                self.blocks.append(bytes_of(tensor))
            self._tensors[id(tensor)], is_parameter = len(self.tensors), isinstance(tensor, torch.nn.Parameter)
            self.tensors.append([block, tensor.storage_offset(), self(TensorSpec.like(tensor)), is_parameter])
        return self._tensors[id(tensor)]


class Decoder:
    def __init__(self, tensors: list[Any], read_block: Callable[[int, torch.device], torch.Tensor]) -> None:
        block_on = cache(read_block)
        self._tensors = []
        for block, offset, encoded, is_parameter in tensors:
            spec = self(encoded)
            tensor = spec.view_of(block_on(block, spec.device), offset)
            self._tensors.append(torch.nn.Parameter(tensor, requires_grad=False) if is_parameter else tensor)

    def __call__(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return list(map(self, value)) if isinstance(value, list) else value
        ((tag, content),) = value.items()
        if tag in _RECORDS:
            record = _RECORDS[tag](**self._fields(content))
            for node in record.nodes if isinstance(record, PlainGraph) else ():
                _check_node(*node)
            return record
        if kind := (_CONTAINERS | _MAPPINGS | _TEXTS).get(tag):
            return kind(self(content))
        match tag:
            case "tensor":
                return _HOLE if content is None else self._tensors[content]
            case "torch" if isinstance(setting := vars(torch).get(content), _SETTINGS):
                return setting
            case "bytes":
                return bytes.fromhex(content)
            case "slice":
                return slice(*self(content))
            case "structure":
                return Structure.of(self(content), [])
            case "parameters":
                return inspect.Signature([_parameter(*fields) for fields in content])
            case "capture":
                captured = object.__new__(Capture)
                captured.__setstate__(self._fields(content))
                return captured
            case "module":
                vars(module := Skeleton()).update(self._fields(content))
                return module
            case "function":
                return _FUNCTIONS[content]
            case "formula":
                return _decoded_formula(content)
            case "enum" | "namedtuple" | "dataclass":
                return self._users_object(tag, *content)
        raise unknown("kind of value", tag, ())

    def _fields(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self(value) for name, value in fields.items()}

    def _users_object(self, tag: str, name: str, content: Any, is_mapping: bool = False) -> Any:
        """Rebuilds an object of the user's class. If that has not been imported, it makes one with the same fields."""
        module, _, path = name.partition(":")
        kind: Any = sys.modules.get(module)
        for part in path.split("."):
            kind = inspect.getattr_static(kind, part, None)  # `getattr` could make a lazy module import something.
        if tag == "enum":
            return kind[content] if isinstance(kind, type) and issubclass(kind, Enum) else content
        fields = self._fields(content)
        if tag == "namedtuple":
            is_known = isinstance(kind, type) and issubclass(kind, tuple) and getattr(kind, "_fields", ()) == (*fields,)
            return (kind if is_known else _stand_in(path, tuple(fields), tuple))._make(fields.values())
        is_known = isinstance(kind, type) and is_dataclass(kind)
        if not is_known or (is_mapping and kind not in internals.pytree.SUPPORTED_NODES):
            kind = _stand_in(path, tuple(fields), _Outputs if is_mapping else object)
        elif is_mapping:
            return kind(**fields)
        vars(instance := object.__new__(kind)).update(fields)
        return instance


def _check_node(name: str, op: str, target: Any, args: Any, kwargs: Mapping[str, Any]) -> None:
    words = [name, *kwargs]
    if op == "call_function":
        is_allowed = _is_operator(target) or any(target is function for function in _FUNCTIONS.values())
    else:
        is_allowed = op in ("placeholder", "get_attr", "output")
        words += target.split(".")
    if not (is_allowed and all(map(str.isidentifier, words)) and _is_literal([args, kwargs])):
        raise ValueError(f"the node {name!r} is not one that `save` writes")


def _is_operator(value: Any) -> bool:
    if not isinstance(value, OperatorName) or value.count(".") > 2:
        return False
    try:
        return isinstance(operator.attrgetter(value)(torch.ops), internals.OpOverload | internals.HigherOrderOperator)
    except AttributeError:
        raise MissingOperator(value) from None


def _is_literal(value: Any) -> bool:
    if type(value) is dict:
        value = list(value.items())
    elif type(value) is slice:
        value = [value.start, value.stop, value.step]
    if type(value) in (list, tuple, torch.Size):
        return all(map(_is_literal, value))
    return type(value) in _LITERALS or _is_operator(value)


class _Outputs(Mapping[Any, Any]):
    """The results of a Hugging Face model, which are found by attribute, by name or by position."""

    def __iter__(self) -> Any:
        return (name for name, value in vars(self).items() if value is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, key: Any) -> Any:
        return vars(self)[key] if isinstance(key, str) else [vars(self)[name] for name in self][key]


@cache
def _stand_in(path: str, fields: tuple[str, ...], base: type) -> Any:
    name = path.rpartition(".")[2]
    kind = namedtuple(name, fields) if base is tuple else make_dataclass(name, fields, bases=(base,))
    kind.__module__ = __name__
    return kind


def _name_of(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def _parameter(name: str, kind: str, has_default: bool) -> inspect.Parameter:
    default = None if has_default else inspect.Parameter.empty
    return inspect.Parameter(name, getattr(inspect.Parameter, kind), default=default)


def _encoded_formula(formula: Any) -> Any:
    """A SymPy expression becomes its function's name and its arguments. SymPy would read its text with `eval`."""
    if formula.is_Symbol:
        return str(formula)
    if formula.is_Integer or formula.is_Float:
        return int(formula) if formula.is_Integer else float(formula)
    if formula.is_Rational:
        return ["Rational", formula.p, formula.q]
    return [type(formula).__name__, *map(_encoded_formula, formula.args)]


def _decoded_formula(encoded: Any) -> Any:
    """SymPy takes half a second to import, and only a model that looks at its sizes needs it."""
    sympy = import_module("sympy")
    if not isinstance(encoded, list):
        return sympy.Symbol(encoded, integer=True) if isinstance(encoded, str) else sympy.Number(encoded)
    name, *arguments = encoded
    function = getattr(internals.sympy_functions(), name, None) or getattr(sympy, name)
    if not (isinstance(function, type) and issubclass(function, sympy.Basic)):
        raise unknown("function of sizes", name, ())
    return function(*map(_decoded_formula, arguments))
