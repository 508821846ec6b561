"""Benchmarks. Run them from the top of the repository, as `python -m benchmarks.NAME`."""
