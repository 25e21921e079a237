"""Roundsmith beside its peers. Run `python -m benchmarks --help`, and see docs/benchmark-method.md."""
