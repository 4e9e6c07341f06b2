"""This package defines tiling tables: their format, how they merge, and how a config is found in them."""
