"""The filter size from which SciPy's FFT convolution beats convtune's untuned kernels, on one thread of this CPU.

OMP_NUM_THREADS=1 python benchmarks/fft_crossover.py
"""

import timeit
from functools import partial

import numpy as np
from scipy import signal

import convtune

CASES = {
    "one signal of 2^20 samples": ((2**20,), (3, 7, 15, 31, 63, 127, 255, 511, 1023, 2047)),
    "one image of 1024x1024": ((1024, 1024), (3, 5, 7, 11, 15, 21, 31, 45)),
}


def least_ms(call):
    call()
    return 1e3 * min(timeit.repeat(call, number=1, repeat=5))


def main():
    rng = np.random.default_rng(0)
    for name, (dims, sides) in CASES.items():
        print(name)
        convolve = getattr(convtune, f"conv{len(dims)}d")
        for side in sides:
            x, h = (rng.standard_normal(shape, np.float32) for shape in (dims, (side,) * len(dims)))
            ours = partial(convolve, x[None], np.flip(h).copy()[None, None], padding="full")
            theirs = [partial(function, x, h) for function in (signal.fftconvolve, signal.oaconvolve)]
            np.testing.assert_allclose(ours()[0], theirs[0](), atol=1e-2)
            direct_ms, fft_ms = least_ms(ours), min(map(least_ms, theirs))
            print(f"  side {side:4}: convtune {direct_ms:7.2f} ms, the faster FFT {fft_ms:7.2f} ms")


if __name__ == "__main__":
    main()
