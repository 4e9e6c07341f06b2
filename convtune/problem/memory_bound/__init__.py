"""The operators that stand between convolutions. Memory bounds their speed, so they have no tiles to tune."""
