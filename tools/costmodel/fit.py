"""Fits the GPU model's constants to every other problem of some published timing files, and scores the rest.

    python -m tools.costmodel.fit FILE...        (needs SciPy)

It prints values for `GpuConstants` in convtune/costmodel/gpu.py and for `LIBRARIES` in timings.py. For trials of
convtune's own kernels, see refit.py.
"""

import sys
from dataclasses import asdict, replace
from pathlib import Path

from convtune.costmodel import gpu
from tools.costmodel import fitting, timings

MOST_PROBLEMS = 120  # of one file, for speed
# The files cannot tell a launch from their timers' own cost, and L2's bandwidth was measured on its own.
FIXED = ("launch_us", "cold_start_us", "dependent_launch_us", "l2_efficiency")


def main() -> None:
    files = {}
    for path in map(Path, sys.argv[1:]):
        rows, groups = timings.read(path)
        files[path.name] = [(group, timings.measured(rows, group)) for group in groups]
    training = [problems[::2][:: len(problems) // (2 * MOST_PROBLEMS) + 1] for problems in files.values()]

    start = {name: value for name, value in asdict(gpu.GpuConstants()).items() if name not in FIXED}
    for key, library in timings.LIBRARIES.items():
        start |= {f"{key}.{name}": value for name, value in asdict(library).items()}

    def unpack(values):
        owners = {key: {} for key in ("", *timings.LIBRARIES)}
        for label, value in values.items():
            owner, _, name = label.rpartition(".")
            owners[owner][name] = value
        constants = replace(gpu.GpuConstants(), **owners.pop(""))
        return constants, {key: timings.Library(**figures) for key, figures in owners.items()}

    def misses(values):
        constants, libraries = unpack(values)
        for problems in training:
            for group, times in problems:
                yield fitting.misses(timings.predict(group, constants, libraries), times, weight=1 / len(problems))

    constants, libraries = unpack(fitting.fit(start, misses))
    for name, values in {"model": constants, **libraries}.items():
        print(name, ", ".join(f"{key}={value:.3g}" for key, value in asdict(values).items()))
    for name, problems in files.items():
        for label, part in (("fitted on some of", problems[::2]), ("held out", problems[1::2])):
            predicted = [timings.predict(group, constants, libraries) for group, _ in part]
            print(f"{name}, {label} {timings.scores([times for _, times in part], predicted)}")
    for shape, measured_us in timings.SMALL_LAYERS.items():
        print(f"{shape}: {measured_us} us measured by others, {timings.predict_small_layer(shape):.2f} predicted")


if __name__ == "__main__":
    main()
