"""This package does the work of each verb of the command line."""
