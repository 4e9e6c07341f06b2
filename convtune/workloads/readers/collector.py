"""Gathers what a reader finds, and gives each refusal its place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from convtune.errors import InputError
from convtune.workloads.layer import Layer, Listing

MAX_SHAPES = 100_000
_MAX_ALIKE = 3  # skips for one reason that each get a line


class UnsupportedLayer(Exception):
    """A well-formed layer that convtune cannot run. It is skipped, and reading goes on."""


class Collector:
    def __init__(self) -> None:
        self._found = Listing()
        self._skips: defaultdict[str, list[str]] = defaultdict(list)  # the places of each reason
        self._remarks: defaultdict[str, list[str]] = defaultdict(list)
        self._place, self._size = "", 0

    @property
    def listing(self) -> Listing:
        skipped = []
        for reason, places in self._skips.items():
            groups = [places] if len(places) > _MAX_ALIKE else [[place] for place in places]
            skipped += [_placed(group, reason) for group in groups]
        remarks = [_placed(places, remark) for remark, places in self._remarks.items()]
        return Listing(self._found.layers, skipped, self._found.left_out, remarks)

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        outer, self._place = self._place, place
        try:
            yield
        except UnsupportedLayer as reason:
            self.skip(str(reason), layers=1)
        except InputError as error:
            raise InputError(_placed([place], str(error))) from None
        finally:
            self._place = outer

    def add(self, *layers: Layer) -> None:
        self._found.layers += layers
        self._grow(len(layers))

    def skip(self, reason: str, layers: int = 0) -> None:
        """`layers` is the number of layers that a total will lack because of this skip."""
        self._skips[reason].append(self._place)
        self._found.left_out += layers
        self._grow(1)

    def remark(self, text: str) -> None:
        """Notes that something was read, but perhaps not as it was meant."""
        self._remarks[text].append(self._place)

    def expect(self, shapes: int, origin: str) -> None:
        """Refuses a source that is too long before any time goes into parsing it."""
        with self.at(origin):
            _check_size(self._size + shapes)

    def _grow(self, shapes: int) -> None:
        self._size += shapes
        _check_size(self._size)


def _check_size(shapes: int) -> None:
    if shapes > MAX_SHAPES:
        raise InputError(f"more than the limit of {MAX_SHAPES:,} shapes; split the file")


def _placed(places: Sequence[str], message: str) -> str:
    others = f" and {len(places) - 1:,} more" if len(places) > 1 else ""
    return f"{places[0]}{others}: {message}" if places[0] else message


def unsupported_dtype(name: str) -> UnsupportedLayer:
    return UnsupportedLayer(f"{name} data; convtune runs float16, bfloat16 and float32")
