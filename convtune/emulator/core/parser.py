"""PTX text to kernels: parameters, registers, shared variables, labels and instructions."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from convtune.emulator.core.values import TYPES, NumpyDtype, Unsupported, raw

_COMMENT = re.compile(r"//.*|^\s*\.loc\s.*", re.MULTILINE)
_ENTRY = re.compile(r"\.entry\s+(\w+)\s*\(([^)]*)\)[^{]*\{")
_STATEMENT = re.compile(r"\s*(?:(?P<brace>[{}])|(?P<label>[\w$]+):(?!:)|(?P<text>[^;]+);)")
_INSTRUCTION = re.compile(r"(?:@(!?)(\S+)\s+)?([\w.:]+)\s*(.*)", re.DOTALL)
_OPERAND = re.compile(r"\[[^\]]*\]|\{[^}]*\}|[^,]+")
_NAME = re.compile(r"[%\w$]+")
_VARIABLE = re.compile(r"(?:\.align\s+(\d+)\s+)?\.([bsuf]\d+)\s[^;]*?([\w$]+)\s*(?:\[(\d*)\])?\s*$")
_MODULE_SHARED = re.compile(r"^(?:\.extern |\.visible )?\.shared\s[^;]*", re.MULTILINE)


class Variable(NamedTuple):
    name: str
    size: int  # 0 for dynamic shared memory
    alignment: int


class Instruction(NamedTuple):
    opcode: str
    operands: list[str]
    guard: str | None
    negated: bool
    text: str


@dataclass
class Kernel:
    name: str
    parameters: list[Variable]
    shared: list[Variable]
    instructions: list[Instruction] = field(default_factory=list)
    labels: dict[str, int] = field(default_factory=dict)
    jump_tables: dict[str, list[str]] = field(default_factory=dict)
    registers: dict[str, NumpyDtype] = field(default_factory=dict)  # by name, or by the prefix of a numbered set

    def register_type(self, name: str) -> NumpyDtype | None:
        return self.registers.get(name, self.registers.get(name.rstrip("0123456789")))


def parse(ptx: str, name: str) -> Kernel:
    ptx = _COMMENT.sub("", ptx)
    entry = next((match for match in _ENTRY.finditer(ptx) if match[1] == name), None)
    if entry is None:
        raise Unsupported(f"the PTX has no kernel named {name}")
    parameters = [_variable(text) for text in entry[2].split(",") if text.strip()]
    kernel = Kernel(name, parameters, [_variable(text) for text in _MODULE_SHARED.findall(ptx)])
    for text, scopes in _read_body(kernel, ptx, entry.end()):
        kernel.instructions.append(_instruction(text, scopes))
    return kernel


def split_operands(text: str) -> list[str]:
    return _OPERAND.findall("".join(text.split()))


def _read_body(kernel: Kernel, ptx: str, start: int) -> list[tuple[str, list[dict[str, str]]]]:
    """Records the declarations, and returns each instruction with the renamings in force around it.

    Inline assembly declares labels and registers inside braces, so those get names of their own.
    """
    pending: list[tuple[str, list[dict[str, str]]]] = []
    scopes: list[dict[str, str]] = []
    label = ""

    def declare(name: str, position: int) -> str:
        return scopes[-1].setdefault(name, f"{name}${position}$") if scopes else name

    for statement in _STATEMENT.finditer(ptx, start):
        text = statement["text"]
        if statement["brace"] == "{":
            scopes = [*scopes, {}]
        elif statement["brace"]:
            if not scopes:
                break
            scopes = scopes[:-1]
        elif statement["label"]:
            label = declare(statement["label"], statement.start())
            kernel.labels[label] = len(pending)
        elif text.startswith(".reg"):
            type_name, names = text.removeprefix(".reg").split(None, 1)
            for name in split_operands(names):
                declared = name.split("<")[0] if "<" in name else declare(name, statement.start())
                kernel.registers[declared] = raw(TYPES[type_name[1:]])
        elif text.startswith(".shared"):
            kernel.shared.append(_variable(text))
        elif text.startswith(".branchtargets"):
            kernel.jump_tables[label] = split_operands(text.removeprefix(".branchtargets"))
        elif text.startswith(".") and not text.startswith(".pragma"):
            raise Unsupported(f"unknown declaration `{' '.join(text.split())}`")
        elif not text.startswith("."):
            pending.append((text, scopes))
    return pending


def _instruction(text: str, scopes: list[dict[str, str]]) -> Instruction:
    renamed = {name: unique for scope in scopes for name, unique in scope.items()}
    match = _INSTRUCTION.fullmatch(text)
    if match is None:
        raise Unsupported(f"cannot read `{text}`")
    negated, guard, opcode, operands = match.groups()
    if renamed:
        guard = renamed.get(guard, guard)
        operands = _NAME.sub(lambda name: renamed.get(name[0], name[0]), operands)
    return Instruction(opcode, split_operands(operands), guard, bool(negated), " ".join(text.split()))


def _variable(text: str) -> Variable:
    match = _VARIABLE.search(text)
    if match is None:
        raise Unsupported(f"unknown declaration `{text.strip()}`")
    alignment, type_name, name, length = match.groups()
    itemsize = TYPES[type_name].itemsize
    count = 1 if length is None else int(length or 0)
    return Variable(name, itemsize * count, int(alignment or itemsize))
