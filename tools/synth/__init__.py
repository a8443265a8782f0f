"""The synthesiser behind every sound in the game; `python -m tools.make_sounds` runs it."""
