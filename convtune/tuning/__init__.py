"""This package searches for a problem's best config, validates it, and stores the trials."""
