"""Compiles C to object files, through the kernel cache, and links them into a library that needs only libc."""

import hashlib
import platform
import shlex
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from convtune.commands.terminal import progress_bar
from convtune.compiler import cc
from convtune.compiler.cache import Files, cached
from convtune.devices import available_cores, this_cpu
from convtune.devices.cpu import cpu_features
from convtune.kernels.plan import Plan
from convtune.kernels.source import FOLDER as KERNELS

NATIVE = Path(__file__).parent / "native"
_OBJECT = "kernel.o"
_BASELINES = {"x86_64": "-march=x86-64", "aarch64": "-march=armv8-a"}


def symbol_of(plan: Plan, kernel: str) -> str:
    """Many plans have a kernel of the same name, and C has no namespaces."""
    return f"{kernel}_{hashlib.sha256(plan.source.encode()).hexdigest()[:16]}"


def compile_kernels(plans: Iterable[Plan], folder: Path) -> dict[str, Path]:
    """Returns an object file for each source."""

    def compile_one(plan: Plan) -> Path:
        names = dict.fromkeys(launch.kernel for launch in plan.launches)
        labels = (f'void {name}(const void*, long, long, void*) __asm__("{symbol_of(plan, name)}");' for name in names)
        path = folder / f"{symbol_of(plan, 'kernels')}.o"
        path.write_bytes(_cached_object("\n".join([*labels, plan.source]), [*_command(), "-ffunction-sections"]))
        return path

    # The longest sources go first, so that the cores finish together. Threads are enough, as cc is another process.
    distinct = sorted({plan.source: plan for plan in plans}.values(), key=lambda plan: -len(plan.source))
    pool = ThreadPoolExecutor(available_cores(), "convtune")
    try:
        with progress_bar() as bar:
            paths = bar.track(pool.map(compile_one, distinct), len(distinct), description="compiling")
            return dict(zip((plan.source for plan in distinct), paths, strict=True))
    finally:
        pool.shutdown(cancel_futures=True)


def link_kernels(objects: Iterable[Path], path: Path) -> None:
    """Makes a library that exports every kernel, so that this process can prepare the weights."""
    cc.run_compiler([*_command(), "-shared", *map(str, objects), "-o", str(path)])


def link_operators(tables: str, weights: Path, objects: Iterable[Path], path: Path) -> None:
    """`tables` is the C that describes the regions. It runs once for each call, so it is not worth optimising."""
    folder, includes = weights.parent, [f"-I{NATIVE}", f"-I{KERNELS}"]
    headers = [file.read_text() for file in sorted([*NATIVE.glob("*.h"), *KERNELS.glob("cpu/include/*.h")])]
    (operator := folder / "operator.o").write_bytes(
        _cached_object((NATIVE / "operator.c").read_text(), [*_baseline_command(), *includes], headers)
    )
    (exports := folder / "exports.map").write_text("{ global: RegisterCustomOps; local: *; };\n")
    # The weights come last and have a section for large data, so that the code can reach its own however many they are.
    section = ".lrodata" if platform.machine() == "x86_64" else ".rodata.weights"
    (data := folder / "weights.s").write_text(
        f'.section {section},"a",%progbits\n.balign 4096\n.globl kWeights\nkWeights:\n'
        f'.incbin "{_octal(weights)}"\n.zero 64\n.section .note.GNU-stack,"",%progbits\n'
    )
    options = ["-Xlinker", f"--version-script={exports}", "-Wl,--gc-sections", "-Wl,--no-undefined"]
    files = ["-x", "c", "-", "-x", "none", *map(str, [operator, *objects, data])]
    cc.run_compiler([*_baseline_command(), *includes, "-O0", "-shared", *options, *files, "-o", str(path)], tables)


def _octal(path: Path) -> str:
    """Returns the path as the text of a string for the assembler, whatever letters it has."""
    return "".join(f"\\{byte:03o}" for byte in bytes(path))


def _command() -> list[str]:
    return [word for word in cc.compiler_command() if word not in ("-fopenmp", "-shared")]


def _baseline_command() -> list[str]:
    """This code must run on any CPU, if only to say that the kernels cannot."""
    baseline = _BASELINES.get(platform.machine())
    return [*(word for word in _command() if not word.startswith("-m")), *([baseline] if baseline else [])]


def _cached_object(source: str, command: list[str], headers: Sequence[str] = ()) -> bytes:
    def build() -> Files:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, _OBJECT)
            cc.run_compiler([*command, "-c", "-x", "c", "-", "-o", str(path)], source, TMPDIR=folder)
            return {"kernel.c": source.encode(), _OBJECT: path.read_bytes()}

    key = (_OBJECT, *command, this_cpu().model, *cpu_features(), *headers, source)
    return cached(key, build, lambda: shlex.join([cc.version(), *command]))[_OBJECT]
