"""These are the processes and machines that compile, validate and time a search's candidates."""
