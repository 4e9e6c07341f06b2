"""The packages that a run needs. This module imports none of them, so that it can name all that are missing."""

from importlib.util import find_spec

# Each maps a module to its name for pip. Optuna's own needs are listed too, since a machine with no network is given
# its wheels one by one.
EVERYWHERE = {
    "alembic": "alembic",
    "click": "click",
    "colorlog": "colorlog",
    "filelock": "filelock",
    "mako": "mako",
    "markupsafe": "markupsafe",
    "ml_dtypes": "ml-dtypes",
    "msgspec": "msgspec",
    "numpy": "numpy",
    "optuna": "optuna",
    "packaging": "packaging",
    "platformdirs": "platformdirs",
    "pytest": "pytest",
    "rich": "rich",
    "sqlalchemy": "sqlalchemy",
    "torch": "torch",
    "tqdm": "tqdm",
    "typing_extensions": "typing-extensions",
    "yaml": "pyyaml",
}
ON_A_GPU = {"cuda.bindings": "cuda-bindings", "cuda.pathfinder": "cuda-pathfinder", "cupy": "cupy-cuda13x"}


def missing(*, on_gpu):
    needed = EVERYWHERE | (ON_A_GPU if on_gpu else {})
    return sorted(package for module, package in needed.items() if not _is_installed(module))


def _is_installed(module):
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # The package that would hold it is missing too.
        return False
