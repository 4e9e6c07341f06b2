"""Gathers what a reader finds, and gives each refusal its place."""

from collections.abc import Iterator
from contextlib import contextmanager

from convtune.errors import InputError
from convtune.shapes.layer import Layer, Listing

MAX_SHAPES = 100_000


class UnsupportedLayer(Exception):
    """A well-formed layer that convtune cannot run. It is skipped, and reading goes on."""


class Collector:
    def __init__(self) -> None:
        self.listing = Listing()
        self._place = ""

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        outer, self._place = self._place, place
        try:
            yield
        except UnsupportedLayer as reason:
            self.skip(str(reason))
        except InputError as error:
            raise InputError(self._placed(str(error))) from None
        finally:
            self._place = outer

    def add(self, *layers: Layer) -> None:
        self.listing.layers += layers
        self._check_size()

    def skip(self, reason: str) -> None:
        self.listing.skipped.append(self._placed(reason))
        self._check_size()

    def expect(self, shapes: int, origin: str) -> None:
        """Refuses a source that is too long before any time goes into parsing it."""
        with self.at(origin):
            self._check_size(shapes)

    def _check_size(self, coming: int = 0) -> None:
        if len(self.listing.layers) + len(self.listing.skipped) + coming > MAX_SHAPES:
            raise InputError(f"more than the limit of {MAX_SHAPES:,} shapes; split the file")

    def _placed(self, message: str) -> str:
        return f"{self._place}: {message}" if self._place else message


def three_dimensional() -> UnsupportedLayer:
    return UnsupportedLayer("a 3-D convolution; convtune runs 1-D and 2-D ones")


def unsupported_dtype(name: str) -> UnsupportedLayer:
    return UnsupportedLayer(f"{name} data; convtune runs float16, bfloat16 and float32")


Unsupported = UnsupportedLayer  # its released name
