"""The cache of compiled kernels: with no compiler, damaged, and full."""

import os

import numpy as np
import pytest

import convtune
from convtune.compiler import cache, cc
from convtune.errors import InputError, Unavailable
from tests import answers

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("CONVTUNE_CACHE", str(tmp_path / "cache"))


def test_cached_kernels_run_with_no_compiler(lose_compilers, tmp_path, caplog):
    conv, x, w, _ = answers.operands("1x8x7x7:8x8x3x3")

    def run_on_both():
        convtune.use_tables()  # which forgets the calls so far
        answers.assert_equal(convtune.conv2d(x, w), answers.fprop(conv, x, w))
        with convtune.emulate("a100"):
            answers.assert_equal(convtune.conv2d(x, w), answers.fprop(conv, x, w))

    run_on_both()
    lose_compilers(tmp_path / "cache")
    run_on_both()
    assert not caplog.text


def test_another_compiler_compiles_again():
    made = [cache.cached(("key",), lambda: {"by": name.encode()}, lambda: name[0]) for name in ("a1", "b1", "a2")]  # noqa: B023
    assert [each["by"] for each in made] == [b"a1", b"b1", b"a1"]


def test_no_flipped_bit_goes_unnoticed():
    files = {"kernel.so": b"code", "log": b"text"}
    cache.cached(("key",), lambda: files)
    (path,) = cache.entries()
    whole = path.read_bytes()
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :])
        assert cache.cached(("key",), lambda: files) == files
        assert path.read_bytes() == whole


def test_a_file_under_another_keys_name_is_not_used():
    def no_compiler():
        raise Unavailable("no compiler")

    cache.cached(("first",), lambda: {"code": b"first"})
    (first,) = cache.entries()
    cache.cached(("second",), lambda: {"code": b"second"})
    (second,) = set(cache.entries()) - {first}
    second.write_bytes(first.read_bytes())
    with pytest.raises(Unavailable):
        cache.cached(("second",), dict, no_compiler)
    assert cache.cached(("second",), lambda: {"code": b"second"}) == {"code": b"second"}


def test_it_keeps_to_its_limit_and_loses_what_has_gone_unused_longest(monkeypatch):
    monkeypatch.setenv("CONVTUNE_CACHE_MB", "1")
    rng, built = np.random.default_rng(0), []
    for age, key in enumerate(each for number in range(30) for each in ("often", str(number))):
        for path in cache.entries():  # so that the order does not depend on the clock's grain
            os.utime(path, (0, min(path.stat().st_mtime, age)))
        cache.cached((key,), lambda: built.append(key) or {"noise": rng.bytes(100_000)})  # noqa: B023
        assert cache.usage()[1] <= 10**6
    assert built.count("often") == 1
    assert cache.usage()[0] == 9
    monkeypatch.setenv("CONVTUNE_CACHE_MB", "1 GB")
    with pytest.raises(InputError, match="CONVTUNE_CACHE_MB is a whole number"):
        cache.limit()


def test_each_library_is_itself_and_holds_no_file_open():
    cc.version()
    before = len(os.listdir("/proc/self/fd"))  # noqa: PTH208
    libraries = [cc.load(f"int answer(void) {{ return {number}; }}") for number in range(6)]
    assert [library.answer() for library in libraries] == list(range(6))
    assert len(os.listdir("/proc/self/fd")) <= before  # noqa: PTH208
