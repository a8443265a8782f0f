"""The map of islands, and the one runner that plays every lesson."""
