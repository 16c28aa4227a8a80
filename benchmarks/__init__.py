"""Measurements to repeat: run each with `python -m benchmarks.NAME`."""
