"""Writes a plan as a Python module that needs only CuPy."""

from collections.abc import Iterable
from pathlib import Path

from convtune.backends.cuda import encode_map
from convtune.commands.standalone.any_size import AnySize
from convtune.commands.standalone.host import scalars_of, tensor_names
from convtune.commands.standalone.sizes import template
from convtune.compiler.nvrtc import options
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.plan import Argument, Launch, Plan
from convtune.problem import Problem, epilogue
from convtune.util.expressions import Formulas, Size, is_known

_LAYOUTS = {"nhwc": "NHWC, and KRSC for weights", "nchw": "NCHW, and KCRS for weights"}
_OPERATIONS = {
    "//": "{0} // {1} if {1} else 0",
    "<=": "int({0} <= {1})",
    "min": "min({0}, {1})",
    "max": "max({0}, {1})",
}


class _Numbers:
    """Writes each size as a number, or as an element of the list that the module works out at each call."""

    def __init__(self) -> None:
        self._places: dict[Size, int] = {}

    def of(self, size: Size) -> str:
        return str(size) if is_known(size) else f"numbers[{self._places.setdefault(size, len(self._places))}]"

    def of_each(self, sizes: Iterable[Size]) -> str:
        texts = list(map(self.of, sizes))
        return f"({', '.join(texts)}{',' * (len(texts) == 1)})"

    def function(self, sizes: AnySize) -> str:
        """Returns the code that works out the list. It comes after the last call of `of`."""
        conditions = sizes.plan.conditions
        formulas = Formulas([*(condition.holds for condition in conditions), *self._places])
        lines, values = list[str](), list[str]()
        for operation, left, right in formulas.steps:
            values.append(str(left) if right is None else f"size_{len(lines)}")
            if right is not None:
                form = _OPERATIONS.get(operation, f"{{0}} {operation} {{1}}")
                lines.append(f"{values[-1]} = {form.format(values[left], values[right])}")
        results = [values[place] for place in formulas.results]
        for condition, holds in zip(conditions, results, strict=False):
            lines += [f"if not {holds}:", f"    raise ValueError({condition.message!r})"]
        lines.append(f"return [{', '.join(results[len(conditions) :])}]")
        body = "\n    ".join(lines)
        return template("numbers.py.in").substitute(sizes=", ".join(sizes.parameters), body=body)


def python_module(sizes: AnySize | Plan, problem: Problem, description: str) -> str:
    """Given a plan in its exact form, the module takes just the problem's own sizes."""
    plan, layer = (sizes, problem) if isinstance(sizes, Plan) else (sizes.plan, sizes.layer)
    names, numbers = tensor_names(problem), _Numbers()
    inputs = [names[name] for name in problem.inputs]
    parameters = list(inputs)
    dims = {name: numbers.of_each(layer.stored_dims(name)) for name in problem.tensors}
    body = [f'_check("{names[name]}", {names[name]}, {dims[name]})' for name in problem.inputs]
    names |= dict.fromkeys(epilogue.POINTERS, "None") | dict.fromkeys(epilogue.SCALARS, "cupy.float32(0)")
    if problem.fused.residual:
        parameters.append("residual")
        body.append(f'_check("residual", residual, {dims["residual"]})')
        names["residual"] = "residual"
    if problem.has_epilogue:
        scalars = scalars_of(problem)
        parameters += ["bias=None", *(f'{name}=float("{getattr(epilogue.Activation(), name)}")' for name in scalars)]
        body += ["if bias is not None:", f'    _check("bias", bias, ({plan.operands["bias"].elements},))']
        names |= {"bias": "bias"} | {name: f"cupy.float32({name})" for name in scalars}
    dtype = f"cupy.{problem.out_dtype}" if problem.out_dtype else f"{inputs[0]}.dtype"
    body.append(f"{names[problem.output]} = cupy.empty({dims[problem.output]}, {dtype})")
    body += [f"{name} = cupy.empty({numbers.of(extent.bytes)}, cupy.uint8)" for name, extent in plan.workspace.items()]
    body += [_launch_line(launch, names, numbers) for launch in plan.launches]
    helpers = _map_encoder() if plan.uses_tma else ""
    if isinstance(sizes, AnySize):
        keywords, reading = _reading_of_sizes(sizes, inputs[0] if problem.op == "dgrad" else "x")
        parameters += ["*", *keywords] if keywords else []
        body = [*reading, f"numbers = _numbers({', '.join(sizes.parameters)})", *body]
        helpers = numbers.function(sizes)
    arch, *flags = options(plan.target)
    if plan.target.endswith("a"):  # CuPy never picks sm_90a by itself
        flags.insert(0, arch)
    return template("module.py.in").substitute(
        description=description,
        dtype=problem.storage,
        options=tuple(flags),
        layout=_LAYOUTS[problem.layout],
        kernels=", ".join(f'"{launch.kernel}"' for launch in plan.launches),
        parameters=", ".join(parameters),
        body="\n    ".join(body),
        result=names[problem.output],
        source=plan.source,
        helpers=helpers,
    )


def _map_encoder() -> str:
    _docstring, _, code = Path(encode_map.__file__).read_text(encoding="utf-8").partition("\n")
    return code


def _reading_of_sizes(sizes: AnySize, array: str) -> tuple[list[str], list[str]]:
    """Returns the keywords of `run`, and the statements that find the other sizes in an array's shape."""
    tensor = "y" if sizes.problem.op == "dgrad" else "x"
    axes = {str(size): axis for axis, size in enumerate(sizes.layer.stored_dims(tensor))}
    # The image of dy does not fix that of dx, so the caller gives that.
    read = {name: axes[name] for name in sizes.parameters if name in axes and (tensor == "x" or name == "batch")}
    keywords = [name for name in sizes.parameters if name not in read and name not in sizes.paddings]
    keywords += [f"{name}={sizes.parameters[name]}" for name in sizes.paddings]
    statements = [
        f"if len({array}.shape) != {len(sizes.problem.tensors[tensor])}:",
        f'    raise ValueError("{array} must have {len(sizes.problem.tensors[tensor])} dimensions")',
        *(f"{name} = {array}.shape[{axis}]" for name, axis in read.items()),
    ]
    return keywords, statements


def _launch_line(launch: Launch, names: dict[str, str], numbers: _Numbers) -> str:
    def text(argument: Argument) -> str:
        if isinstance(argument, TensorMap):
            return f"encode_map({names[argument.tensor]}.data.ptr, *{argument.fields})"
        return names.get(argument, argument) if isinstance(argument, str) else numbers.of(argument)

    arguments = list(map(text, launch.arguments))
    if count := launch.struct_length:
        arguments[-count:] = [f"_struct({', '.join(arguments[-count:])})"]
    shape = numbers.of_each(launch.grid), numbers.of(launch.threads), numbers.of(launch.shared_bytes)
    return f'_launch("{launch.kernel}", {", ".join([*shape, *arguments])})'
