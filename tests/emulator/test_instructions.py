"""Instructions against answers worked out in Python, from the definitions in the PTX manual."""

import itertools
import math
import operator
import random
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from tests.emulator.harness import cuda_program, run, small_integers

COUNT = 1024
C_TYPES = {16: ("short", "h"), 32: ("int", "r"), 64: ("long long", "l")}
INTEGERS = ["s16", "u16", "s32", "u32", "s64", "u64"]


def execute(opcode, result_bits, *operands, arch="sm_80"):
    """The bits that one instruction gives in each thread. An operand is its width and its values."""
    widths = [result_bits, *(bits for bits, _ in operands)]
    parameters = ", ".join(f"{C_TYPES[bits][0]}* p{index}" for index, bits in enumerate(widths))
    result, *inputs = (f'{C_TYPES[bits][1]}"(p{index}[t])' for index, bits in enumerate(widths))
    text = opcode if ";" in opcode else f"{opcode} {', '.join(f'%{i}' for i in range(len(widths)))};"
    sources = ", ".join(f'"{each}' for each in inputs)
    program = cuda_program(parameters, f'asm volatile("{text}" : "={result} : {sources});', arch)
    arrays = [np.array([int(v) % 2**bits for v in values], f"uint{bits}") for bits, values in operands]
    out = np.zeros(COUNT, f"uint{result_bits}")
    run(program, out, *(np.resize(array, COUNT) for array in arrays), threads=COUNT)
    return out[: len(arrays[0])].tolist()


def check(opcode, result_bits, answer, *operands):
    results = execute(opcode, result_bits, *operands)
    for result, *values in zip(results, *(values for _, values in operands), strict=True):
        assert result == answer(*values) % 2**result_bits, values


def width(type_name):
    return int(type_name[1:])


def wrap(value, type_name):
    size = 2 ** width(type_name)
    return (value + size // 2) % size - size // 2 if type_name[0] == "s" else value % size


def integers(type_name, operands):
    """Every pair of edge values, then random ones of every magnitude."""
    bits, generator = width(type_name), random.Random(0)
    edges = [0, 1, 2, -1, -2, 2 ** (bits - 1), 2 ** (bits - 1) - 1, 2 ** (bits // 2), 2 ** (bits // 2) - 1]
    rows = [[a, b, a][:operands] for a, b in itertools.product(edges, repeat=2)]
    while len(rows) < COUNT:
        lengths = [generator.choice([bits, generator.randint(1, bits)]) for _ in range(operands)]
        rows.append([generator.getrandbits(length) * generator.choice([1, -1]) for length in lengths])
    return [(bits, [wrap(value, type_name) for value in column]) for column in zip(*rows, strict=True)]


def counts(seed):
    """Shift counts and bit positions, in range and beyond it."""
    return 32, random.Random(seed).choices([*range(67), 255, 256, 260, 2**16, 2**31, 2**32 - 1], k=COUNT)


@pytest.mark.parametrize("type_name", INTEGERS)
def test_shift_right(type_name):
    check(f"shr.{type_name}", width(type_name), operator.rshift, *integers(type_name, 1), counts(1))


@pytest.mark.parametrize("bits", [16, 32, 64])
def test_shift_left(bits):
    check(f"shl.b{bits}", bits, lambda a, count: a << min(count, 99), *integers(f"b{bits}", 1), counts(1))


@pytest.mark.parametrize("type_name", INTEGERS)
def test_multiply(type_name):
    bits = width(type_name)
    a, b, c = integers(type_name, 3)
    check(f"mul.hi.{type_name}", bits, lambda a, b: a * b >> bits, a, b)
    check(f"mad.lo.{type_name}", bits, lambda a, b, c: a * b + c, a, b, c)
    if bits < 64:
        addend = integers(f"u{2 * bits}", 3)[2]
        check(f"mad.wide.{type_name}", 2 * bits, lambda a, b, c: a * b + c, a, b, addend)


@pytest.mark.parametrize("type_name", INTEGERS)
def test_division_rounds_toward_zero(type_name):
    a, (bits, divisors) = integers(type_name, 2)
    b = bits, [divisor or 3 for divisor in divisors]
    check(f"div.{type_name}", bits, lambda a, b: int(Fraction(a, b)), a, b)
    check(f"rem.{type_name}", bits, lambda a, b: a - b * int(Fraction(a, b)), a, b)


@pytest.mark.parametrize("type_name", ["s32", "u32", "s64"])
def test_order_follows_the_sign_of_the_type(type_name):
    operands = integers(type_name, 2)
    check(f"min.{type_name}", width(type_name), min, *operands)
    text = f"{{ .reg .pred p; setp.le.{type_name} p, %1, %2; selp.b32 %0, 1, 0, p; }}"
    check(text, 32, operator.le, *operands)


@pytest.mark.parametrize("type_name", ["s32", "u32", "s64", "u64"])
def test_extract_field(type_name):
    bits = width(type_name)

    def extract(a, start, length):
        start, length = start % 256, length % 256
        sign = a >> min(start + length - 1, bits - 1) & 1 if type_name[0] == "s" and length else 0
        return sum((a >> start + i & 1 if i < length and start + i < bits else sign) << i for i in range(bits))

    check(f"bfe.{type_name}", bits, extract, *integers(type_name, 1), counts(1), counts(2))


@pytest.mark.parametrize("bits", [32, 64])
def test_insert_field(bits):
    def insert(field, into, start, length):
        start, length = start % 256, length % 256
        return sum((field >> i - start & 1 if 0 <= i - start < length else into >> i & 1) << i for i in range(bits))

    check(f"bfi.b{bits}", bits, insert, *integers(f"b{bits}", 2), counts(1), counts(2))


def test_permute_bytes():
    def permute(low, high, selectors):
        choices = list(low.to_bytes(4, "little") + high.to_bytes(4, "little"))
        choices += [255 if byte >= 128 else 0 for byte in choices]
        return int.from_bytes(bytes(choices[selectors // 16**i % 16] for i in range(4)), "little")

    check("prmt.b32", 32, permute, *integers("b32", 3))


@pytest.mark.parametrize("mode", ["wrap", "clamp"])
@pytest.mark.parametrize("direction", "lr")
def test_funnel_shift(direction, mode):
    def shift(low, high, count):
        count = count % 32 if mode == "wrap" else min(count, 32)
        return high << count | low >> 32 - count if direction == "l" else high << 32 - count | low >> count

    check(f"shf.{direction}.{mode}.b32", 32, shift, *integers("b32", 2), counts(1))


@pytest.mark.parametrize(("to", "source"), [("s64", "s32"), ("u64", "s32"), ("s64", "u32"), ("u16", "s64")])
def test_integer_conversion_extends_by_the_source_type(to, source):
    check(f"cvt.{to}.{source}", width(to), lambda a: a, *integers(source, 1))


def test_conversion_from_part_of_a_register():
    check("cvt.s32.s8", 32, lambda a: wrap(a, "s8"), *integers("b32", 1))


@pytest.mark.parametrize("kinds", ["uu", "us", "su", "ss"])
@pytest.mark.parametrize(("name", "bits", "first_byte"), [("dp4a", 8, 0), ("dp2a.lo", 16, 0), ("dp2a.hi", 16, 2)])
def test_dot_product(name, bits, first_byte, kinds):
    def dot(a, b, c):
        terms = enumerate(range(0, 32, bits), first_byte)
        return c + sum(wrap(a >> at, f"{kinds[0]}{bits}") * wrap(b >> 8 * i, f"{kinds[1]}8") for i, at in terms)

    check(f"{name}.{kinds[0]}32.{kinds[1]}32", 32, dot, *integers("b32", 3))


def float_bits(values):
    return np.array(values, np.float32).view(np.uint32).tolist()


def floats(opcode, *operands, arch="sm_80"):
    results = execute(opcode, 32, *((32, float_bits(values)) for values in operands), arch=arch)
    return np.array(results, np.uint32).view(np.float32)


def rounded(value, digits, *, lowest_exponent=-125, ties_away=False):
    """The nearest number of so many binary digits."""
    step = Fraction(2) ** (max(math.frexp(value)[1], lowest_exponent) - digits)
    steps = abs(Fraction(value)) / step
    return math.copysign((math.floor(steps + Fraction(1, 2)) if ties_away else round(steps)) * step, value)


def near_ties(digits, exponents):
    """Floats on and beside the midpoints between numbers of so many digits."""
    generator = random.Random(0)
    return [
        generator.choice([-1, 1])
        * (generator.randrange(2 ** (digits - 1), 2**digits) + 0.5 + generator.choice([-1, 0, 1]) / 2**10)
        * 2.0 ** (generator.choice(exponents) - digits)
        for _ in range(COUNT)
    ]


@pytest.mark.parametrize(("type_name", "digits", "lowest"), [("f16", 11, -13), ("bf16", 8, -125)])
def test_narrowing_rounds_ties_to_even(type_name, digits, lowest):
    values = near_ties(digits, range(-20, 15))
    expected = [rounded(value, digits, lowest_exponent=lowest) for value in values]
    narrow = execute(f"cvt.rn.{type_name}.f32", 16, (32, float_bits(values)))
    decoded = np.uint16(narrow).view(np.float16) if type_name == "f16" else (np.uint32(narrow) << 16).view("f4")
    assert decoded.tolist() == expected

    pairs = execute(f"cvt.rn.{type_name}x2.f32", 32, (32, float_bits(values)), (32, float_bits(values[::-1])))
    assert pairs == [high << 16 | low for high, low in zip(narrow, narrow[::-1], strict=True)]


def test_float16_overflows_to_infinity():
    values = [65519.0, 65520.0, -1e9, math.nan]
    there_and_back = "{ .reg .b16 h; cvt.rn.f16.f32 h, %1; cvt.f32.f16 %0, h; }"
    np.testing.assert_array_equal(floats(there_and_back, values), [65504, math.inf, -math.inf, math.nan])


@pytest.mark.parametrize("type_name", ["s32", "u32", "s64"])
def test_integer_to_float(type_name):
    check(f"cvt.rn.f32.{type_name}", 32, lambda a: float_bits([rounded(a, 24)])[0], *integers(type_name, 1))


@pytest.mark.parametrize(("mode", "arch"), [("rna", "sm_80"), ("rn", "sm_90")])
def test_conversion_to_tf32_rounds_ties_away_or_to_even(mode, arch):
    values, special = near_ties(11, range(-30, 30))[3:], [math.inf, -math.inf, math.nan]
    expected = [rounded(value, 11, ties_away=mode == "rna") for value in values]
    np.testing.assert_array_equal(floats(f"cvt.{mode}.tf32.f32", values + special, arch=arch), expected + special)


def test_fma_rounds_once():
    a, b = np.random.default_rng(0).standard_normal((2, COUNT), np.float32)
    c = -(a * b)
    exact = [Fraction(x) * Fraction(y) + Fraction(z) for x, y, z in np.transpose([a, b, c]).tolist()]
    assert floats("fma.rn.f32", a, b, c).tolist() == [rounded(value, 24) for value in exact]


@pytest.mark.parametrize(
    ("opcode", "expected"),
    [
        ("min.f32", [1, 2, math.nan, -3]),
        ("max.f32", [1, 2, math.nan, 4]),
        ("min.NaN.f32", [math.nan, math.nan, math.nan, -3]),
        ("max.NaN.f32", [math.nan, math.nan, math.nan, 4]),
    ],
)
def test_nan_in_min_and_max(opcode, expected):
    np.testing.assert_array_equal(floats(opcode, [1, math.nan, math.nan, -3], [math.nan, 2, math.nan, 4]), expected)


@pytest.mark.parametrize(("type_name", "dtype"), [("f16x2", np.float16), ("bf16x2", ml_dtypes.bfloat16)])
@pytest.mark.parametrize("extreme", [min, max])
def test_min_and_max_of_pairs(extreme, type_name, dtype):
    pairs = list(itertools.product([math.nan, -math.inf, -3, -0.0, 0.0, 2**-24, 2.5, math.inf], repeat=2))
    operands = [(32, np.array(each, dtype).view(np.uint32)) for each in zip(*pairs, strict=True)]
    results = np.uint32(execute(f"{extreme.__name__}.NaN.{type_name}", 32, *operands)).view(dtype)
    ordered = [extreme(pair, key=lambda x: (x, math.copysign(1, x))) for pair in pairs]  # -0 is less than 0
    assert str(results.astype(float).tolist()) == str(np.where(np.isnan(pairs).any(axis=1), np.nan, ordered).tolist())


@pytest.mark.parametrize(
    ("comparison", "expected"),
    [
        ("ne", [0, 1, 0]),
        ("neu", [0, 1, 1]),
        ("lt", [0, 1, 0]),
        ("geu", [1, 0, 1]),
        ("num", [1, 1, 0]),
        ("nan", [0, 0, 1]),
    ],
)
def test_nan_in_comparisons(comparison, expected):
    text = f"{{ .reg .pred p; setp.{comparison}.f32 p, %1, %2; selp.f32 %0, 0f3F800000, 0f00000000, p; }}"
    assert floats(text, [1, 1, math.nan], [1, 2, 1]).tolist() == expected


@pytest.mark.parametrize("group", [32, 8])
@pytest.mark.parametrize(
    ("function", "source_lane"),
    [("__shfl_sync", lambda lane, n, group: n % group), ("__shfl_xor_sync", lambda lane, n, group: lane ^ n)],
    ids=["index", "xor"],
)
def test_shuffle(function, source_lane, group):
    operands = np.random.default_rng(0).integers(0, 32 if function == "__shfl_sync" else group, 256, np.int32)
    out = np.zeros(256, np.int32)
    program = cuda_program("int* out, int* n", f"out[t] = {function}(~0u, t, n[t], {group});")
    run(program, out, operands, threads=256)
    assert out.tolist() == [t - t % group + source_lane(t % group, n, group) for t, n in enumerate(operands)]


def test_shuffle_says_whether_its_source_was_in_range():
    text = "{ .reg .pred p; .reg .b32 x; shfl.sync.bfly.b32 x|p, %1, 5, 15, -1; selp.b32 %0, x, 99, p; }"
    check(text, 32, lambda t: t ^ 5 if t < 16 else 99, (32, range(32)))


def test_divergent_loops():
    body = """
        int i = blockIdx.x * blockDim.x + t, steps = 0, peak = 0;
        for (int n = starts[i]; n != 1; steps++) {
            if (n == 40) { steps = -steps; break; }
            if (n % 2) n = 3 * n + 1;
            else while (n % 2 == 0) n /= 2;
            peak = max(peak, n);
        }
        out[i] = 1000 * peak + steps + __shfl_xor_sync(~0u, steps, 1);"""

    def walk(n):
        steps = peak = 0
        while n not in (1, 40):
            n = 3 * n + 1 if n % 2 else n // (n & -n)
            steps, peak = steps + 1, max(peak, n)
        return -steps if n == 40 else steps, peak

    starts, out = np.random.default_rng(0).integers(1, 500, 192, np.int32), np.zeros(192, np.int32)
    run(cuda_program("int* starts, int* out", body), starts, out, grid=(3, 1, 1), threads=64)
    walks = [walk(n) for n in starts.tolist()]
    assert out.tolist() == [1000 * peak + steps + walks[i ^ 1][0] for i, (steps, peak) in enumerate(walks)]


def multiply(depth, type_name, a, b, c):
    """One mma of 32-byte or 16-byte rows, with its fragments gathered as the manual draws them."""
    words = depth * a.itemsize // 4
    operands = "{%4, %5, %6, %7}, {%8, %9}" if words == 8 else "{%4, %5}, {%8}"
    body = f"""
        int row = t / 4, word = t % 4, far = {words - 4} + word;
        float *top = c + 8 * row + 2 * word, *bottom = top + 64;
        asm("mma.sync.aligned.m16n8k{depth}.row.col.f32.{type_name}.{type_name}.f32 "
            "{{%0, %1, %2, %3}}, {operands}, {{%0, %1, %2, %3}};"
            : "+f"(top[0]), "+f"(top[1]), "+f"(bottom[0]), "+f"(bottom[1])
            : "r"(a[row][word]), "r"(a[row + 8][word]), "r"(a[row][far]), "r"(a[row + 8][far]),
              "r"(b[row][word]), "r"(b[row][far]));"""
    result = c.copy()
    run(cuda_program(f"int a[][{words}], int b[][{words}], float* c", body), a, b.T.copy(), result)
    return result


@pytest.mark.parametrize(
    ("depth", "type_name", "dtype"),
    [(8, "f16", np.float16), (16, "f16", np.float16), (4, "tf32", np.float32), (8, "tf32", np.float32)],
)
def test_mma(depth, type_name, dtype):
    a, b = small_integers((16, depth), dtype, seed=1), small_integers((depth, 8), dtype, seed=2)
    c = small_integers((16, 8), np.float32, seed=3) + 2**20  # beyond float16, to show the accumulator's type
    np.testing.assert_array_equal(multiply(depth, type_name, a, b, c), a @ b + c)


def test_mma_truncates_both_operands_to_tf32():
    values = np.float32(near_ties(11, range(-5, 5))[:128]).reshape(16, 8)
    fractions, exponents = np.frexp(values)
    truncated = np.ldexp(np.trunc(fractions * 2**11), exponents - 11)
    zeros = np.zeros((16, 8), np.float32)
    np.testing.assert_array_equal(multiply(8, "tf32", values, np.eye(8, dtype="f4"), zeros), truncated)
    np.testing.assert_array_equal(multiply(8, "tf32", np.eye(16, 8, dtype="f4"), values[:8], zeros)[:8], truncated[:8])


@pytest.mark.parametrize("transposed", ["", ".trans"])
def test_stmatrix(transposed):
    body = f"""
        __shared__ int4 rows[16];
        asm volatile("stmatrix.sync.aligned.m8n8.x2{transposed}.shared.b16 [%0], {{%1, %2}};"
                     :: "r"(shared_address(rows + t)), "r"(in[t]), "r"(in[32 + t]) : "memory");
        __syncwarp();
        if (t < 16) out[t] = rows[t];"""
    matrices, out = np.arange(128, dtype=np.int16).reshape(2, 8, 8), np.zeros((2, 8, 8), np.int16)
    run(cuda_program("int* in, int4* out", body, "sm_90"), matrices, out)
    np.testing.assert_array_equal(out, matrices.swapaxes(1, 2) if transposed else matrices)
