"""Writes a plan as a Python module that needs only CuPy."""

from pathlib import Path

from convtune.backends.cuda import encode_map
from convtune.commands.standalone.host import scalars_of, template, tensor_names
from convtune.compiler.nvrtc import options
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.plan import Argument, Launch, Plan
from convtune.problem import Problem, epilogue

_LAYOUTS = {"nhwc": "NHWC, and KRSC for weights", "nchw": "NCHW, and KCRS for weights"}


def python_module(plan: Plan, problem: Problem, description: str) -> str:
    names = tensor_names(problem)
    inputs = [names[name] for name in problem.inputs]
    parameters = list(inputs)
    body = [f'_check("{names[name]}", {names[name]}, {problem.stored_dims(name)})' for name in problem.inputs]
    names |= dict.fromkeys(epilogue.POINTERS, "None") | dict.fromkeys(epilogue.SCALARS, "cupy.float32(0)")
    if problem.fused.residual:
        parameters.append("residual")
        body.append(f'_check("residual", residual, {problem.stored_dims("residual")})')
        names["residual"] = "residual"
    if problem.has_epilogue:
        scalars = scalars_of(problem)
        parameters += ["bias=None", *(f'{name}=float("{getattr(epilogue.Activation(), name)}")' for name in scalars)]
        body += ["if bias is not None:", f'    _check("bias", bias, ({plan.operands["bias"].elements},))']
        names |= {"bias": "bias"} | {name: f"cupy.float32({name})" for name in scalars}
    dtype = f"cupy.{problem.out_dtype}" if problem.out_dtype else f"{inputs[0]}.dtype"
    body.append(f"{names[problem.output]} = cupy.empty({problem.stored_dims(problem.output)}, {dtype})")
    body += [f"{name} = cupy.empty({extent.bytes}, cupy.uint8)" for name, extent in plan.workspace.items()]
    body += [_launch_line(launch, names) for launch in plan.launches]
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
        helpers=_map_encoder() if plan.uses_tma else "",
    )


def _map_encoder() -> str:
    _docstring, _, code = Path(encode_map.__file__).read_text(encoding="utf-8").partition("\n")
    return code


def _launch_line(launch: Launch, names: dict[str, str]) -> str:
    def text(argument: Argument) -> str:
        if isinstance(argument, TensorMap):
            return f"encode_map({names[argument.tensor]}.data.ptr, *{argument.fields})"
        return names.get(argument, argument) if isinstance(argument, str) else str(argument)

    arguments = ", ".join(map(text, launch.arguments))
    return f'_launch("{launch.kernel}", {launch.grid}, {launch.threads}, {launch.shared_bytes}, {arguments})'
