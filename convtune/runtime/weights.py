"""A layer's prepared weights, which its executables share wherever they want the same bytes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

import numpy as np

from convtune.backends.host import HostMemory
from convtune.kernels.config import Config
from convtune.kernels.plan import Launch
from convtune.runtime.arrays import Adapter
from convtune.runtime.executable import Executable, Scope
from convtune.util.concurrency import in_turn


@dataclass(eq=False)
class PreparedWeights:
    addresses: Scope  # of every buffer that a call reads and that does not change
    owners: list[object]
    made_by: set[tuple[Config, tuple[Launch, ...]]]  # each way that is known to give these bytes
    key: object  # only weights with equal keys can have equal bytes
    base: int


class WeightCache:
    """The cache keeps nothing alive, so weights are freed with the last executable that uses them."""

    def __init__(self) -> None:
        self._known = WeakSet[PreparedWeights]()

    def prepared_for(
        self,
        executable: Executable,
        config: Config,
        plain: Callable[[], tuple[Scope, object]],
        adapter: Adapter,
        like: Any,
        layout: Hashable = None,
    ) -> PreparedWeights:
        """`plain` gives the addresses of the weights and bias, with their owner. `layout` says how they are read."""
        backend, size = executable.backend, executable.kept.size
        key = backend, layout, tuple(executable.kept.offsets), size, executable.reads("w")
        made_by = config, executable.preparing
        with in_turn(self):
            alike = [known for known in self._known if known.key == key]
            if same := next((known for known in alike if made_by in known.made_by), None):
                return same
            weights, weights_owner = plain()
            is_on_host = isinstance(backend, HostMemory)
            base, owner = backend.allocate(size) if is_on_host else adapter.scratch(size, like)
            if is_on_host:
                backend.fill(base, 0, size)  # so that gaps compare equal
            _alive = executable.prepare(weights, base, lambda size: adapter.scratch(size, like), adapter.stream(like))
            adapter.synchronize(like)  # later calls may come on other streams
            for known in alike:
                if not size or np.array_equal(backend.read(known.base, size), backend.read(base, size)):
                    known.made_by.add(made_by)
                    return known
            owners = [owner, weights_owner] if executable.reads("w") else [owner]
            fresh = PreparedWeights(weights | executable.kept.at(base), owners, {made_by}, key, base)
            self._known.add(fresh)
            return fresh
