"""Scripts for developers; run them from the project root as `python -m tools.NAME`."""
