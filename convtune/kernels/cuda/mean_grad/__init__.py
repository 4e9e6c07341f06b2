"""The gradient of a mean."""
