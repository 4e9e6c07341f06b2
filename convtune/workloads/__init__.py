"""Where shapes come from: built-in networks, the command line and files."""

from convtune.workloads.layer import Layer, Listing, Sizing
from convtune.workloads.selection import Job, Selection, distinct_layers
from convtune.workloads.sources import read_source

__all__ = ["Job", "Layer", "Listing", "Selection", "Sizing", "distinct_layers", "read_source"]
