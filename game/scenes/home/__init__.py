"""The home game: its set-up screen, and its parts of the table."""
