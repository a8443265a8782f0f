"""A port's table."""
