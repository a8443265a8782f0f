"""Practice with the coach, and Sprint."""
