"""A maintainer's tools. Each runs from the root of a checkout, as in `python -m tools.rebuild_tables`."""
