"""`python build.py bench`: the measurements behind docs/performance.md."""
