"""convtune cache"""

from convtune.commands.terminal import counted
from convtune.compiler import cache


def run(clear: bool) -> None:
    kernels, size = cache.usage()
    most = f"{cache.limit() / 1e6:,.0f} MB"
    line = f"{cache.folder()}: {counted(kernels, 'kernel')}, {size / 1e6:,.1f} MB of at most {most}"
    if clear:
        cache.clear()
        line += ", deleted"
    print(line)
