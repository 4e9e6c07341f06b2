"""One reader for each format of shapes. `workloads.sources` chooses among them."""
